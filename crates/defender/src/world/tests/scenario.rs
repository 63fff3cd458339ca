//! Sets scenes and plays them.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::alien::Abduction;
use crate::world::abduction::BEAM_LENGTH;
pub use crate::{AlienKind::*, Control::*, *};

pub const SECOND: u32 = TICKS_PER_SECOND;
/// The height at which the ship starts, at `x` = 0 and facing right. The seam runs through it.
pub const SHIP_Y: i32 = 380;
pub const IDLE: &[Control] = &[];

/// A world, and all that has happened in it.
pub struct Scenario {
    world: World,
    pub log: Vec<Event>,
}

/// Counts the events of a game that match a pattern.
macro_rules! seen {
    ($game:expr, $pattern:pat $(if $guard:expr)?) => {
        $game.log.iter().filter(|event| matches!(event, $pattern $(if $guard)?)).count()
    };
}
pub(super) use seen;

pub fn at(x: i32, y: i32) -> Point {
    Point::new(Fixed::units(x), Fixed::units(y))
}

pub fn units(length: Fixed) -> i32 {
    length.raw() / Fixed::SCALE
}

pub fn per_second(speed: Fixed) -> i32 {
    units(speed * SECOND as i32)
}

pub fn velocity(x: i32, y: i32) -> Vector {
    Vector { x: Fixed::units(x) / SECOND as i32, y: Fixed::units(y) / SECOND as i32 }
}

pub fn standard() -> Scenario {
    Scenario::bare(Mode::Standard, 1)
}

pub fn arcade() -> Scenario {
    Scenario::bare(Mode::Arcade, 1)
}

pub fn campaign() -> Scenario {
    Scenario::bare(Mode::Campaign, 1)
}

impl Scenario {
    pub fn of(setup: &Setup) -> Self {
        Self { world: World::new(setup), log: Vec::new() }
    }

    /// A real level, in which nothing can hurt the ship.
    pub fn real(mode: Mode, level: u32, seed: u64) -> Self {
        let setup = Setup::new(mode, seed).with_level(level).unwrap();
        let mut game = Self::of(&setup);
        game.shield();
        game
    }

    /// A ship, and far from it a frozen lander and a person, who keep the level from ending.
    pub fn bare(mode: Mode, seed: u64) -> Self {
        Self::bare_for(&Setup::new(mode, seed))
    }

    pub fn bare_for(setup: &Setup) -> Self {
        let mut game = Self::of(setup);
        game.phase = Phase::Playing;
        game.players.iter_mut().for_each(Player::skip_opening);
        game.cx.events.clear();
        game.people_mut().clear();
        game.set_landers_to_come(0);
        game.frozen(Lander, 3840, 200);
        game.walker(3840);
        game
    }

    pub fn tuned(mut self, change: impl FnOnce(&mut Tuning)) -> Self {
        change(Arc::make_mut(&mut self.cx.tuning));
        self.tuning().validate().unwrap();
        self
    }

    pub fn ship_mut(&mut self) -> &mut Ship {
        self.players[0].parts_mut().0
    }

    pub fn aliens_mut(&mut self) -> &mut Vec<Alien> {
        self.field.fleet.aliens_mut()
    }

    pub fn people_mut(&mut self) -> &mut Vec<Person> {
        self.field.population.people_mut()
    }

    pub fn set_landers_to_come(&mut self, landers: u32) {
        *self.reinforcements.parts_mut().0 = landers;
        self.reinforcements.call_off_specials();
    }

    /// Keeps the next squad away for as long as any lander is alive.
    pub fn hold_back_squads(&mut self) {
        *self.reinforcements.parts_mut().1 = Timer::new(u32::MAX);
    }

    pub fn pay(&mut self, points: i32) {
        let cx = &mut self.cx;
        cx.scoreboard.pay(points, &cx.tuning.stock, &mut cx.events);
    }

    pub fn shield(&mut self) {
        self.ship_mut().shield = Timer::new(u32::MAX);
    }

    pub fn put_ship(&mut self, position: Point) {
        self.put_ship_of(Seat::First, position);
    }

    pub fn put_ship_of(&mut self, seat: Seat, position: Point) {
        let (ship, camera) = self.world.players[seat.index()].parts_mut();
        ship.position = position;
        *camera = Camera::on(ship, &self.world.cx.tuning);
    }

    pub fn add(&mut self, kind: AlienKind, x: i32, y: i32) -> Id {
        let id = self.cx.ids.fresh();
        self.aliens_mut().push(Alien::new(id, kind, at(x, y), Side::Right));
        id
    }

    /// An alien with the hits that its table gives it, which has just assembled.
    pub fn arrive(&mut self, kind: AlienKind, x: i32, y: i32) -> Id {
        let alien = self.world.field.fleet.add(kind, at(x, y), &mut self.world.cx);
        alien.assembly = Timer::default();
        alien.id
    }

    /// Takes away every alien, and plays on until the wave's mothership has arrived.
    pub fn summon_mothership(&mut self) {
        self.aliens_mut().clear();
        self.set_landers_to_come(0);
        self.until(IDLE, |game| game.mothership().is_some_and(|it| !it.arrival.is_running()));
    }

    pub fn beat_mothership(&mut self) {
        self.summon_mothership();
        let core = self.aliens().iter().find(|alien| alien.kind == Core).unwrap().id;
        self.destroy(core);
    }

    /// An alien that never finishes assembling, and so neither moves nor harms.
    pub fn frozen(&mut self, kind: AlienKind, x: i32, y: i32) -> Id {
        let id = self.add(kind, x, y);
        self.alien(id).assembly = Timer::new(u32::MAX);
        id
    }

    pub fn walker(&mut self, x: i32) -> Id {
        let person = Person::new(
            self.world.cx.ids.fresh(),
            Fixed::units(x),
            Side::Right,
            &self.world.cx.terrain,
        );
        self.people_mut().push(person);
        person.id
    }

    fn lifted(&mut self, position: Point) -> Id {
        let id = self.walker(0);
        let person = self.people_mut().last_mut().unwrap();
        (person.position, person.state) = (position, PersonState::Lifted);
        id
    }

    pub fn faller(&mut self, x: i32, y: i32) -> Id {
        let id = self.lifted(at(x, y));
        self.world.field.population.release(id, &mut self.world.cx);
        id
    }

    /// Someone dropped `height` above the ground.
    pub fn faller_above_ground(&mut self, x: i32, height: i32) -> Id {
        let standing = Person::standing_at(Fixed::units(x), &self.cx.terrain);
        self.faller(x, units(standing.y) - height)
    }

    /// A lander and the person whom it is carrying up.
    pub fn carrier(&mut self, x: i32, y: i32) -> (Id, Id) {
        let person = self.lifted(at(x, y) + Vector::downward(BEAM_LENGTH));
        let lander = self.add(Lander, x, y);
        self.alien(lander).abduction = Abduction::Holding(Beam { person, hold: Timer::default() });
        (lander, person)
    }

    pub fn passenger(&mut self) -> Id {
        let id = self.faller(units(self.ship().position.x), units(self.ship().position.y));
        self.run(1, IDLE);
        id
    }

    pub fn shot(&mut self, position: Point, velocity: Vector) {
        let id = self.cx.ids.fresh();
        self.field.fire.parts_mut().0.push(Shot {
            id,
            position,
            velocity,
            source: Lander,
            leads: false,
        });
    }

    pub fn mine(&mut self, x: i32, y: i32) -> Id {
        let id = self.cx.ids.fresh();
        self.field.fire.parts_mut().1.push(Mine {
            id,
            position: at(x, y),
            life: Timer::new(u32::MAX),
        });
        id
    }

    pub fn shoot_down_ship(&mut self) {
        self.ship_mut().shield = Timer::default();
        self.shot(self.ship().position, Vector::ZERO);
        self.run(1, IDLE);
    }

    pub fn destroy(&mut self, id: Id) {
        let index = self.aliens().iter().position(|alien| alien.id == id).unwrap();
        self.world.field.destroy_alien(index, Seat::First, &mut self.world.cx);
        self.run(1, IDLE);
    }

    /// Takes away every alien, and plays on to the start of the next level.
    pub fn win_level(&mut self) {
        let level = self.level();
        self.aliens_mut().clear();
        self.set_landers_to_come(0);
        self.until(IDLE, |game| game.level() > level);
    }

    pub fn alien(&mut self, id: Id) -> &mut Alien {
        self.aliens_mut().iter_mut().find(|alien| alien.id == id).unwrap()
    }

    pub fn has(&self, id: Id) -> bool {
        self.aliens().iter().any(|alien| alien.id == id)
    }

    pub fn count_of(&self, kind: AlienKind) -> usize {
        self.aliens().iter().filter(|alien| alien.kind == kind).count()
    }

    pub fn state_of(&self, person: Id) -> Option<PersonState> {
        self.person(person).map(|person| person.state)
    }

    /// Where the ship is across the view.
    pub fn ship_on_screen(&self) -> i32 {
        units(self.camera().project(self.ship().position).x)
    }

    pub fn run(&mut self, ticks: u32, held: &[Control]) {
        for _ in 0..ticks {
            let events = self.world.step(held.iter().copied().collect());
            self.log.extend(events);
        }
    }

    /// Presses `control` for a tick, and lets go of it for another.
    pub fn tap(&mut self, control: Control) {
        self.run(1, &[control]);
        self.run(1, IDLE);
    }

    /// Plays until `done`, and counts the ticks.
    #[track_caller]
    pub fn until(&mut self, held: &[Control], mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        for ticks in 0..120 * SECOND {
            if done(self) {
                return ticks;
            }
            self.run(1, held);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn until_playing(&mut self) -> u32 {
        self.until(IDLE, |game| game.phase == Phase::Playing)
    }
}

impl Deref for Scenario {
    type Target = World;
    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
