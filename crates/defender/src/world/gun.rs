//! A ship's gun.

use super::context::Context;
use crate::controls::Input;
use crate::{Camera, Control, Event, Laser, Ship, Timer, Tuning};

/// A gun, and its lasers in flight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Gun {
    lasers: Vec<Laser>,
    reload: Timer,
    /// A press of fire that waits for the reload, so that no tap is lost.
    trigger_pulled: bool,
    /// The lasers that have destroyed an alien in the whole game.
    pub hits: u32,
}

impl Gun {
    pub fn lasers(&self) -> &[Laser] {
        &self.lasers
    }

    pub fn move_lasers(&mut self, camera: Camera, tuning: &Tuning) {
        let speed = tuning.gun.speed.per_tick();
        self.lasers.retain_mut(|laser| laser.advance(speed, camera));
    }

    /// Reloads for a tick, and fires if it is asked to and can.
    pub fn fire(&mut self, ship: &Ship, input: Input, cx: &mut Context) {
        self.trigger_pulled |= input.pressed.holds(Control::Fire);
        let wanted = self.trigger_pulled || input.held.holds(Control::Fire);
        let loaded = self.reload.tick();
        if wanted && loaded && self.lasers.len() < cx.tuning.gun.limit.into() {
            let laser = Laser::new(cx.ids.fresh(), ship, cx.tuning.gun.speed.per_tick());
            self.lasers.push(laser);
            self.trigger_pulled = false;
            self.reload = cx.tuning.gun.reload.timer();
            cx.report(Event::LaserFired { position: laser.head, direction: laser.direction });
        }
    }

    /// Takes away each laser that `strikes` something.
    pub fn spend_lasers(&mut self, mut strikes: impl FnMut(&Laser) -> bool) {
        self.lasers.retain(|laser| !strikes(laser));
    }

    pub fn clear_lasers(&mut self) {
        self.lasers.clear();
    }

    /// Makes it the gun of a ship that has just appeared.
    pub fn reset(&mut self) {
        self.clear_lasers();
        self.reload = Timer::default();
        self.trigger_pulled = false;
    }
}
