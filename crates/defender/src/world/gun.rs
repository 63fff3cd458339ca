//! A ship's gun.

use super::context::Context;
use crate::controls::Input;
use crate::{Camera, Control, Event, Laser, Seat, Ship, Timer, Tuning};

/// What each grade takes off the reload, in percent.
const QUICKER: u32 = 15;

/// A gun, and its lasers in flight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Gun {
    lasers: Vec<Laser>,
    reload: Timer,
    /// A press of fire that waits for the reload, so that no tap is lost.
    trigger_pulled: bool,
    /// The grade of its lasers. Each also reloads it sooner, and allows one more in flight.
    pub grade: u8,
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
    pub fn fire(&mut self, seat: Seat, ship: &Ship, input: Input, cx: &mut Context) {
        self.trigger_pulled |= input.pressed.holds(Control::Fire);
        let wanted = self.trigger_pulled || input.held.holds(Control::Fire);
        let loaded = self.reload.tick();
        let limit = usize::from(cx.tuning.gun.limit) + usize::from(self.grade);
        if wanted && loaded && self.lasers.len() < limit {
            let laser =
                Laser::new(cx.ids.fresh(), ship, cx.tuning.gun.speed.per_tick(), self.grade);
            self.lasers.push(laser);
            self.trigger_pulled = false;
            let percent = 100 - QUICKER * u32::from(self.grade);
            self.reload = Timer::new(cx.tuning.gun.reload.ticks() * percent / 100);
            cx.report_for(
                seat,
                Event::LaserFired { position: laser.head, direction: laser.direction },
            );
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
