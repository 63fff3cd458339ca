//! One player: flying, jumping, losing a ship and getting the next.

use super::battlefield::Battlefield;
use super::context::Context;
use super::gun::Gun;
use crate::controls::Input;
use crate::tuning::Millis;
use crate::{
    Camera, Control, Controls, Event, Fixed, Loss, Point, Ship, ShipState, Side, Timer, VIEW_WIDTH,
    WORLD_WIDTH,
};

/// Where the first ship appears. Later ones appear at the same height.
const START: Point = Point { x: Fixed::ZERO, y: Fixed::units(380) };
/// A new ship appears with no alien this near, if there is such a place.
const SAFE_DISTANCE: Fixed = Fixed::units(700);
/// A jump ends with no alien this near, so that only its stated risk can make it fatal.
const JUMP_CLEARANCE: Fixed = Fixed::units(200);

/// All that belongs to one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    ship: Ship,
    camera: Camera,
    input: Input,
    /// While this runs the ship is shielded and no jump goes wrong.
    opening: Timer,
    pub gun: Gun,
}

impl Player {
    pub fn new(cx: &mut Context) -> Self {
        let opening = cx.tuning.levels.opening.filter(|_| cx.level() == 1);
        let opening = opening.map(Millis::timer).unwrap_or_default();
        let mut ship = Ship::new(cx.ids.fresh(), START, Side::Right);
        ship.shield = opening;
        let camera = Camera::on(&ship, cx.tuning.framing);
        Self { ship, camera, input: Input::default(), opening, gun: Gun::default() }
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Takes the controls of a new tick.
    pub fn hold(&mut self, controls: Controls) {
        self.input = self.input.followed_by(controls);
    }

    pub fn has_pressed(&self, control: Control) -> bool {
        self.input.pressed.holds(control)
    }

    pub fn fly_and_fire(&mut self, cx: &mut Context) {
        self.opening.tick();
        if self.ship.is_flying() {
            self.ship.shield.tick();
            self.ship.recharge.tick();
            self.ship.fly(self.input, &cx.tuning.flight);
            self.camera.follow(&self.ship, cx.tuning.framing);
        }
        self.gun.move_lasers(self.camera, &cx.tuning);
        if self.ship.is_flying() {
            self.gun.fire(&self.ship, self.input, cx);
        }
    }

    /// Starts a jump or goes on with one, and tells if it has gone wrong.
    pub fn step_hyperspace(&mut self, field: &Battlefield, cx: &mut Context) -> Option<Loss> {
        if let ShipState::Hyperspace(transit) = &mut self.ship.state {
            return transit.tick().then(|| self.end_jump(field, cx)).flatten();
        }
        if self.has_pressed(Control::Jump) && !self.ship.recharge.is_running() {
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

    pub fn lose_ship(&mut self, cause: Loss, cx: &mut Context) {
        self.ship.vanish(ShipState::Destroyed);
        self.gun.reset();
        cx.report(Event::ShipLost { position: self.ship.position, cause });
    }

    pub fn launch_next_ship(&mut self, field: &Battlefield, cx: &mut Context) {
        let position = field.clear_place(Point { x: self.ship.position.x, ..START }, SAFE_DISTANCE);
        self.place_ship(position, cx);
        self.ship.shield = cx.tuning.flight.shield.timer();
        cx.report(Event::ShipAppeared { position });
    }

    fn place_ship(&mut self, position: Point, cx: &mut Context) {
        self.ship = Ship::new(cx.ids.fresh(), position, self.ship.facing);
        self.camera = Camera::on(&self.ship, cx.tuning.framing);
        self.gun.reset();
    }

    #[cfg(test)]
    pub fn parts_mut(&mut self) -> (&mut Ship, &mut Camera) {
        (&mut self.ship, &mut self.camera)
    }

    #[cfg(test)]
    pub fn skip_opening(&mut self) {
        (self.opening, self.ship.shield) = Default::default();
    }
}
