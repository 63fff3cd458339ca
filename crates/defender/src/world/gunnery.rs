//! Firing: the ship's gun and bombs, and the aliens' shots and mines.

use super::World;
use crate::{
    Alien, AlienKind, Control, Event, Fixed, Laser, Mine, PLAYFIELD_TOP, Shot, VIEW_HEIGHT, Vector,
};

/// The slope of ten degrees, in thousandths. It is a little under, so aim stays within its spread.
const SLOPE_OF_TEN_DEGREES: i32 = 174;

impl World {
    pub(super) fn work_gun(&mut self) {
        let (speed, camera) = (self.tuning.gun.speed.per_tick(), self.camera);
        self.lasers.retain_mut(|laser| laser.advance(speed, camera));
        if !self.ship.is_flying() {
            return;
        }
        self.ship.trigger_pulled |= self.input.pressed.holds(Control::Fire);
        let wanted = self.ship.trigger_pulled || self.input.held.holds(Control::Fire);
        let loaded = self.ship.reload.tick();
        if wanted && loaded && self.lasers.len() < self.tuning.gun.limit.into() {
            let laser = Laser::new(self.ids.fresh(), &self.ship, speed);
            self.lasers.push(laser);
            self.ship.trigger_pulled = false;
            self.ship.reload = self.tuning.gun.reload.timer();
            self.events
                .push(Event::LaserFired { position: laser.head, direction: laser.direction });
        }
    }

    pub(super) fn work_bombs(&mut self) {
        if !(self.input.pressed.holds(Control::Bomb) && self.bombs > 0 && self.ship.is_flying()) {
            return;
        }
        self.bombs -= 1;
        self.events.push(Event::BombDetonated { position: self.ship.position });
        // Going backwards spares the swarmers that bursting pods add at the end.
        for index in (0..self.aliens.len()).rev() {
            let alien = &self.aliens[index];
            if self.camera.shows(alien.position, alien.kind.size().width) {
                self.destroy_alien(index);
            }
        }
    }

    /// An alien reloads all the time and lets pass any turn at which it may not fire, so that
    /// aliens which come on screen together do not fire together.
    pub(super) fn work_alien_gun(&mut self, alien: &mut Alien) {
        let on_screen = self.camera.beyond(alien.position).is_none();
        alien.seen_for = if on_screen { alien.seen_for + 1 } else { 0 };
        let Some(reload) = self.tuning.breed(alien.kind).reload else { return };
        if !alien.reload.tick() {
            return;
        }
        alien.reload = reload.at(self.grade).timer();
        if alien.seen_for > self.tuning.shots.warning.ticks() && self.ship.is_flying() {
            let way = alien.position.to(self.ship.position);
            match alien.kind {
                AlienKind::Bomber => self.lay_mine(alien),
                AlienKind::Swarmer if way.x * alien.facing < way.y.abs() => {}
                _ => self.shoot(alien, way),
            }
        }
    }

    fn shoot(&mut self, alien: &Alien, way: Vector) {
        let shots = &self.tuning.shots;
        if self.shots.len() >= shots.limit.into() || way.length() < shots.point_blank.length() {
            return;
        }
        let spread = i32::from(shots.spread.at(self.grade)) * SLOPE_OF_TEN_DEGREES / 100;
        let aim = way.skewed(self.dice.between(-spread, spread));
        let velocity = aim.resized(shots.speed.at(self.grade).per_tick());
        let Alien { kind, position, .. } = *alien;
        self.shots.push(Shot { id: self.ids.fresh(), position, velocity, source: kind });
        self.events.push(Event::AlienFired { kind, position });
    }

    fn lay_mine(&mut self, &Alien { position, .. }: &Alien) {
        if self.mines.len() < self.tuning.shots.mine_limit.into() {
            let life = self.tuning.shots.mine_life.timer();
            self.mines.push(Mine { id: self.ids.fresh(), position, life });
            self.events.push(Event::MineLaid { position });
        }
    }

    /// A shot ends when it leaves the view, so the ship is never hit by one that it could not see.
    pub(super) fn move_shots(&mut self) {
        let camera = self.camera;
        self.shots.retain(|shot| {
            camera.shows(shot.position, Fixed::ZERO)
                && (PLAYFIELD_TOP..=VIEW_HEIGHT).contains(&shot.position.y)
        });
        for shot in &mut self.shots {
            shot.position = shot.position + shot.velocity;
        }
        self.mines.retain_mut(|mine| !mine.life.tick());
    }
}
