//! Points, and the ships and bombs that they earn.

use super::World;
use crate::Event;

impl World {
    /// Reports an event that is worth points, and pays them.
    pub(super) fn report(&mut self, event: Event) {
        self.events.push(event);
        self.pay(event.points());
    }

    pub(super) fn pay(&mut self, points: i32) {
        self.score += i64::from(points);
        self.tally.points += i64::from(points);

        let earlier_best = self.best_score;
        self.best_score = earlier_best.max(self.score);
        if let Some(step) = self.tuning.stock.points_per_prize.map(i64::from) {
            for _ in earlier_best / step..self.best_score / step {
                self.gain_ship();
                self.bombs = self.bombs.saturating_add(1);
                self.events.push(Event::BombGained);
            }
        }
    }

    pub(super) fn gain_ship(&mut self) {
        self.ships = self.ships.saturating_add(1);
        self.tally.ships_gained = self.tally.ships_gained.saturating_add(1);
        self.events.push(Event::ShipGained);
    }
}
