//! The ship in the world: flying, jumping, being lost and being replaced.

use std::cmp::Reverse;

use super::World;
use crate::{
    Camera, Control, Event, Fixed, Loss, Phase, Point, Ship, ShipState, VIEW_WIDTH, Vector,
    WORLD_WIDTH,
};

/// Where the first ship appears. Later ones appear at the same height.
pub(super) const START: Point = Point { x: Fixed::ZERO, y: Fixed::units(380) };
/// A new ship appears with no alien this near, if there is such a place.
const SAFE_DISTANCE: Fixed = Fixed::units(700);
/// A jump ends with no alien this near, so that only its stated risk can make it fatal.
const JUMP_CLEARANCE: Fixed = Fixed::units(200);
/// The number of places, evenly spread round the world, at which a ship can appear.
const BERTHS: i32 = 48;

impl World {
    pub(super) fn fly_ship(&mut self) {
        if self.ship.is_flying() {
            self.ship.shield.tick();
            self.ship.recharge.tick();
            self.ship.fly(self.input, &self.tuning.flight);
            self.camera.follow(&self.ship, self.tuning.framing);
        }
    }

    pub(super) fn work_hyperspace(&mut self) {
        if let ShipState::Hyperspace(transit) = &mut self.ship.state {
            if transit.tick() {
                self.end_jump();
            }
        } else if self.input.pressed.holds(Control::Jump) && !self.ship.recharge.is_running() {
            self.ship.vanish(ShipState::Hyperspace(self.tuning.hyperspace.transit.timer()));
            self.events.push(Event::JumpStarted { position: self.ship.position });
        }
    }

    fn end_jump(&mut self) {
        let way = Fixed::random(&mut self.dice, VIEW_WIDTH, WORLD_WIDTH - VIEW_WIDTH);
        let y = Fixed::random(&mut self.dice, Ship::SIZE.ceiling(), Ship::SIZE.floor());
        let position = self.clear_place(Point::new(self.ship.position.x + way, y), JUMP_CLEARANCE);
        let shield = self.ship.shield;
        self.place_ship(position);
        self.ship.shield = shield;
        self.ship.recharge = self.tuning.hyperspace.recharge.timer();
        self.events.push(Event::JumpEnded { position });
        if self.dice.chance(self.tuning.hyperspace.fatal_percent.into(), 100) {
            self.lose_ship(Loss::Hyperspace);
        }
    }

    pub(super) fn lose_ship(&mut self, cause: Loss) {
        self.ships -= 1;
        self.last_loss = Some(cause);
        self.phase = Phase::ShipLost(self.tuning.levels.loss_pause.timer());
        self.ship.vanish(ShipState::Destroyed);
        self.events.push(Event::ShipLost { position: self.ship.position, cause });
        self.return_passengers();
        self.lasers.clear();
        self.shots.clear();
        for alien in &mut self.aliens {
            alien.velocity = Vector::ZERO;
            alien.seen_for = 0;
        }
    }

    pub(super) fn launch_next_ship(&mut self) {
        let position = self.clear_place(Point { x: self.ship.position.x, ..START }, SAFE_DISTANCE);
        self.place_ship(position);
        self.ship.shield = self.tuning.flight.shield.timer();
        self.events.push(Event::ShipAppeared { position });
    }

    fn place_ship(&mut self, position: Point) {
        self.ship = Ship::new(self.ids.fresh(), position, self.ship.facing);
        self.camera = Camera::on(&self.ship, self.tuning.framing);
        self.lasers.clear();
    }

    /// The place nearest to `wanted` with no alien or mine within `clearance` to either side, or
    /// failing that the one with most room.
    fn clear_place(&self, wanted: Point, clearance: Fixed) -> Point {
        let room = |place: Point| {
            let aliens = self.aliens.iter().map(|alien| alien.position);
            let hazards = aliens.chain(self.mines.iter().map(|mine| mine.position));
            hazards.map(|hazard| place.to(hazard).x.abs()).fold(clearance, Fixed::min)
        };
        (0..BERTHS)
            .map(|berth| wanted + Vector::level(WORLD_WIDTH / BERTHS * berth))
            .min_by_key(|&place| (Reverse(room(place)), wanted.to(place).x.abs()))
            .unwrap_or(wanted)
    }
}
