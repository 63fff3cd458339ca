//! One player: flying, jumping, losing a ship and getting the next.

use super::battlefield::Battlefield;
use super::context::Context;
use super::gun::Gun;
use super::rewards::Rewards;
use crate::controls::Input;
use crate::tuning::Millis;
use crate::{
    Camera, Control, Controls, Event, Fixed, Laser, Loss, Person, Point, Seat, Ship, ShipState,
    Side, Timer, VIEW_WIDTH, WORLD_WIDTH,
};

/// The height at which each seat's ships appear.
const START_HEIGHTS: [Fixed; 2] = [Fixed::units(380), Fixed::units(470)];
/// A new ship appears with no alien this near, if there is such a place.
const SAFE_DISTANCE: Fixed = Fixed::units(700);
/// A jump ends with no alien this near, so that only its stated risk can make it fatal.
const JUMP_CLEARANCE: Fixed = Fixed::units(200);

/// All that belongs to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    seat: Seat,
    ship: Ship,
    camera: Camera,
    input: Input,
    /// While this runs the ship is shielded and no jump goes wrong.
    opening: Timer,
    /// What brought down the ship whose pilot is falling.
    downed_by: Option<Loss>,
    relaunch: Timer,
    rewards: Rewards,
    pub(super) gun: Gun,
}

/// The player whom an alien at `place` goes for: the nearest of those who are flying.
pub(super) fn nearest(players: &[Player], place: Point) -> &Player {
    let remoteness =
        |player: &Player| (!player.ship.is_flying(), place.to(player.ship.position).x.abs());
    match players {
        [first, second] if remoteness(second) < remoteness(first) => second,
        _ => &players[0],
    }
}

impl Player {
    /// Their seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Their ship, or where they are falling without it.
    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// Their view. It is the partner's while there is no ship for them.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Their lasers, in order of id.
    pub fn lasers(&self) -> &[Laser] {
        self.gun.lasers()
    }

    /// The [grade](Laser::grade) of the lasers that their gun fires.
    pub fn gun_grade(&self) -> u8 {
        self.gun.grade
    }

    /// What brought their ship down, while they are falling.
    pub fn downed_by(&self) -> Option<Loss> {
        self.downed_by
    }

    pub(super) fn new(seat: Seat, cx: &mut Context) -> Self {
        let opening = cx.tuning.levels.opening.filter(|_| cx.level() == 1);
        let opening = opening.map(Millis::timer).unwrap_or_default();
        let start = Point::new(Fixed::ZERO, START_HEIGHTS[seat.index()]);
        let mut ship = Ship::new(cx.ids.fresh(), start, Side::Right);
        ship.shield = opening;
        Self {
            seat,
            ship,
            camera: Camera::on(&ship, &cx.tuning),
            input: Input::default(),
            opening,
            downed_by: None,
            relaunch: Timer::default(),
            rewards: Rewards::default(),
            gun: Gun::default(),
        }
    }

    /// Takes the controls of a new tick.
    pub(super) fn hold(&mut self, controls: Controls) {
        self.input = self.input.followed_by(controls);
    }

    pub(super) fn has_pressed(&self, control: Control) -> bool {
        self.input.pressed.holds(control)
    }

    pub(super) fn fly_and_fire(&mut self, cx: &mut Context) {
        self.opening.tick();
        if self.ship.is_flying() {
            self.ship.shield.tick();
            self.ship.recharge.tick();
            self.ship.fly(self.input, &cx.tuning.flight);
            self.camera.follow(&self.ship, cx.tuning.framing);
        }
        self.gun.move_lasers(self.camera, &cx.tuning);
        if self.ship.is_flying() {
            self.gun.fire(self.seat, &self.ship, self.input, cx);
        }
    }

    pub(super) fn collect_reward(&mut self, cx: &mut Context) {
        self.rewards.collect(self.seat, &mut self.ship, &mut self.gun, cx);
    }

    /// Starts a jump or goes on with one, and tells if it has gone wrong.
    pub(super) fn step_hyperspace(
        &mut self,
        field: &Battlefield,
        cx: &mut Context,
    ) -> Option<Loss> {
        if let ShipState::Hyperspace(transit) = &mut self.ship.state {
            return transit.tick().then(|| self.end_jump(field, cx)).flatten();
        }
        let can_jump = self.ship.is_flying() && !self.ship.recharge.is_running();
        if self.has_pressed(Control::Jump) && can_jump {
            self.ship.vanish(ShipState::Hyperspace(cx.tuning.hyperspace.transit.timer()));
            cx.report(Event::JumpStarted { position: self.ship.position });
        }
        None
    }

    fn end_jump(&mut self, field: &Battlefield, cx: &mut Context) -> Option<Loss> {
        let way = Fixed::random(&mut cx.dice, VIEW_WIDTH, WORLD_WIDTH - VIEW_WIDTH);
        let y = Fixed::random(&mut cx.dice, Ship::SIZE.ceiling(), Ship::SIZE.floor());
        let position = field.clear_place(Point::new(self.ship.position.x + way, y), JUMP_CLEARANCE);
        let shield = self.ship.shield;
        self.place_ship(position, cx);
        self.ship.shield = shield;
        self.ship.recharge = cx.tuning.hyperspace.recharge.timer();
        cx.report(Event::JumpEnded { position });
        let goes_wrong = cx.dice.chance(cx.tuning.hyperspace.fatal_percent.into(), 100);
        (goes_wrong && !self.opening.is_running()).then_some(Loss::Hyperspace)
    }

    /// Takes a ship from the pool, and with it the gun's improvements.
    pub(super) fn lose_ship(&mut self, cause: Loss, cx: &mut Context) {
        self.leave(ShipState::Destroyed);
        self.gun.grade = 0;
        self.relaunch =
            cx.tuning.pairing.as_ref().map(|pair| pair.relaunch.timer()).unwrap_or_default();
        cx.report_for(self.seat, Event::ShipLost { position: self.ship.position, cause });
    }

    /// Takes the ship out of play at no cost.
    pub(super) fn stand_down(&mut self, cx: &mut Context) {
        if self.ship.is_flying() {
            cx.report(Event::ShipRecalled { seat: self.seat, position: self.ship.position });
        }
        self.leave(ShipState::Destroyed);
    }

    pub(super) fn eject(&mut self, cause: Loss, cx: &mut Context) {
        self.leave(ShipState::Ejected);
        self.ship.throw_pilot();
        self.downed_by = Some(cause);
        cx.report(Event::PilotEjected { seat: self.seat, position: self.ship.position, cause });
    }

    /// Sinks for a tick, into the `partner`'s reach or onto the ground.
    pub(super) fn fall(&mut self, partner: &Self, cx: &mut Context) {
        let Some(pairing) = &cx.tuning.pairing else { return };
        self.ship.parachute(self.input.held, pairing.parachute.per_tick());
        self.camera.follow(&self.ship, cx.tuning.framing);
        let (seat, position) = (self.seat, self.ship.position);
        if partner.ship.is_flying() && partner.ship.reach().touches(self.ship.pilot()) {
            cx.report_for(partner.seat, Event::PilotCaught { seat, position });
            let camera = self.camera;
            self.launch_at(position, cx);
            self.camera = camera;
        } else if position.y >= Person::standing_at(position.x, &cx.terrain).y {
            self.give_up_fall(cx);
        }
    }

    /// Loses the ship of a pilot who is falling, if they are.
    pub(super) fn give_up_fall(&mut self, cx: &mut Context) {
        if let Some(cause) = self.downed_by {
            cx.report(Event::PilotFell { seat: self.seat, position: self.ship.position });
            self.lose_ship(cause, cx);
        }
    }

    /// Waits a tick for the next ship, and tells whether the wait is over.
    pub(super) fn is_ready_for_next_ship(&mut self) -> bool {
        self.relaunch.tick()
    }

    /// Follows the `partner`, beside whom any next ship will then appear.
    pub(super) fn watch(&mut self, partner: &Self) {
        (self.camera, self.ship.position.x) = (partner.camera, partner.ship.position.x);
    }

    pub(super) fn launch_next_ship(&mut self, field: &Battlefield, cx: &mut Context) {
        let wanted = Point { x: self.ship.position.x, y: START_HEIGHTS[self.seat.index()] };
        self.launch_at(field.clear_place(wanted, SAFE_DISTANCE), cx);
    }

    fn launch_at(&mut self, position: Point, cx: &mut Context) {
        self.place_ship(position, cx);
        self.ship.shield = cx.tuning.flight.shield.timer();
        cx.report(Event::ShipAppeared { position });
    }

    fn leave(&mut self, state: ShipState) {
        self.ship.vanish(state);
        self.gun.reset();
        self.downed_by = None;
    }

    fn place_ship(&mut self, position: Point, cx: &mut Context) {
        self.ship = Ship::new(cx.ids.fresh(), position, self.ship.facing);
        self.camera = Camera::on(&self.ship, &cx.tuning);
        self.gun.reset();
        self.downed_by = None;
    }

    #[cfg(test)]
    pub(super) fn parts_mut(&mut self) -> (&mut Ship, &mut Camera) {
        (&mut self.ship, &mut self.camera)
    }

    #[cfg(test)]
    pub(super) fn skip_opening(&mut self) {
        (self.opening, self.ship.shield) = Default::default();
    }
}
