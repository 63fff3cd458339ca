//! The player's ship and how it flies.

use crate::body::Body;
use crate::controls::Input;
use crate::tuning::{Acceleration, Flight, Speed};
use crate::{
    Control, Controls, Fixed, Id, Person, Point, Side, Size, TICKS_PER_SECOND, Timer, Vector,
};

/// The part of the ship that can be hurt: 70% of what is drawn, so that a graze is a miss.
const HULL: Size = Size::units(42, 14);
/// The space within which it catches a falling person.
const REACH: Size = Size::units(90, 60);
/// How fast a pilot is thrown clear, which leaves time for a catch even near the ground.
const THROW: Speed = Speed(420);
/// How fast the throw is spent.
const THROW_DECAY: Acceleration = Acceleration(520);
/// How fast a pilot can steer the parachute sideways.
const GLIDE: Speed = Speed(150);

/// The player's ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    /// A new id is given with each new ship and after each jump, when the view jumps too.
    pub id: Id,
    /// Its centre.
    pub position: Point,
    /// The way that it moved in the last tick.
    pub velocity: Vector,
    /// The way that it points and fires.
    pub facing: Side,
    /// What its engine did in the last tick.
    pub engine: Engine,
    /// Whether it is there at all.
    pub state: ShipState,
    /// Nothing hurts it while this runs.
    pub shield: Timer,
    /// It cannot jump while this runs.
    pub recharge: Timer,
    /// The ticks for which it has climbed (negative) or dived without a break.
    vertical_run: i32,
}

/// What the ship's engine is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Nothing.
    Off,
    /// Pushing the way that the ship faces.
    Thrust,
    /// Pushing against the ship's motion.
    Brake,
}

/// Whether the ship is in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShipState {
    /// It is.
    Flying,
    /// It is in transit, with its passengers, and its position is where it left.
    Hyperspace(Timer),
    /// It was lost at its position.
    Destroyed,
    /// It was brought down, and its position is that of its falling pilot.
    Ejected,
}

impl Ship {
    /// The size to draw it.
    pub const SIZE: Size = Size::units(60, 20);

    pub(crate) fn new(id: Id, position: Point, facing: Side) -> Self {
        Self {
            id,
            position,
            velocity: Vector::ZERO,
            facing,
            engine: Engine::Off,
            state: ShipState::Flying,
            shield: Timer::default(),
            recharge: Timer::default(),
            vertical_run: 0,
        }
    }

    /// Whether it is in the world.
    pub fn is_flying(&self) -> bool {
        self.state == ShipState::Flying
    }

    pub(crate) fn hull(&self) -> Body {
        Body { position: self.position, velocity: self.velocity, size: HULL }
    }

    pub(crate) fn reach(&self) -> Body {
        Body { size: REACH, ..self.hull() }
    }

    /// Takes it out of the world.
    pub(crate) fn vanish(&mut self, state: ShipState) {
        self.state = state;
        self.velocity = Vector::ZERO;
        self.engine = Engine::Off;
    }

    /// Its pilot, who has ejected.
    pub(crate) fn pilot(&self) -> Body {
        Body { size: Person::SIZE, ..self.hull() }
    }

    pub(crate) fn throw_pilot(&mut self) {
        self.velocity = Vector::downward(-THROW.per_tick());
    }

    /// Lets its pilot sink at up to `speed` for a tick, and steer.
    pub(crate) fn parachute(&mut self, held: Controls, speed: Fixed) {
        let y = self.velocity.y.toward(speed, THROW_DECAY.per_tick());
        self.velocity = Vector {
            x: only_side(held).map_or(Fixed::ZERO, |side| GLIDE.per_tick() * side),
            y: Self::SIZE.confine(self.position.y, y),
        };
        self.position = self.position + self.velocity;
    }

    /// Flies for one tick.
    pub(crate) fn fly(&mut self, input: Input, flight: &Flight) {
        self.turn(input);
        self.drive(input.held, flight);
        self.climb(input.held, flight);
        self.position = self.position + self.velocity;
    }

    fn turn(&mut self, input: Input) {
        // A finger rolls from one key to the other, so while both are down the later one wins.
        if let Some(side) = only_side(input.pressed).or(only_side(input.held)) {
            self.facing = side;
        } else if input.pressed.holds(Control::Turn) {
            self.facing = self.facing.opposite();
        }
    }

    fn drive(&mut self, held: Controls, flight: &Flight) {
        let push = flight.acceleration.per_tick();
        let speed = self.velocity.x.toward(Fixed::ZERO, drag(self.velocity.x, flight));
        (self.engine, self.velocity.x) = if held.holds(Control::Brake) {
            let engine = if speed == Fixed::ZERO { Engine::Off } else { Engine::Brake };
            (engine, speed.toward(Fixed::ZERO, push))
        } else if held.holds(Control::Left) || held.holds(Control::Right) {
            (Engine::Thrust, speed.toward(flight.top_speed.per_tick() * self.facing, push))
        } else {
            (Engine::Off, speed)
        };
    }

    fn climb(&mut self, held: Controls, flight: &Flight) {
        let way = i32::from(held.holds(Control::Dive)) - i32::from(held.holds(Control::Climb));
        let run = if self.vertical_run.signum() == way { self.vertical_run } else { 0 };
        self.vertical_run = run + way;

        let (slow, fast) = (flight.vertical_start.per_tick(), flight.vertical_top.per_tick());
        let rise = flight.vertical_rise.ticks();
        let speed = slow + (fast - slow).scaled(run.unsigned_abs().min(rise).into(), rise.into());
        self.velocity.y = Self::SIZE.confine(self.position.y, speed * way);
    }
}

/// The side that `controls` ask for, unless they ask for both or neither.
fn only_side(controls: Controls) -> Option<Side> {
    match (controls.holds(Control::Left), controls.holds(Control::Right)) {
        (true, false) => Some(Side::Left),
        (false, true) => Some(Side::Right),
        _ => None,
    }
}

/// The speed lost in a tick. It rounds up, so that a drifting ship comes to rest.
fn drag(speed: Fixed, flight: &Flight) -> Fixed {
    let lost = speed.wide().unsigned_abs() * u64::from(flight.drag_percent);
    Fixed::from_raw(lost.div_ceil(u64::from(100 * TICKS_PER_SECOND)) as i32)
}
