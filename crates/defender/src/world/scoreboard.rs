//! Points, and the ships and bombs that they earn.

use crate::tuning::Stock;
use crate::{Event, Loss, Tally, Tuning};

/// The score, the ships and bombs in stock, and the tally of the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scoreboard {
    score: i64,
    /// The highest score so far, so that no prize is earned twice.
    best_score: i64,
    levels_cleared: u32,
    ships: u32,
    bombs: u32,
    last_loss: Option<Loss>,
    tally: Tally,
}

impl Scoreboard {
    pub fn new(stock: &Stock) -> Self {
        Self { ships: stock.ships.into(), bombs: stock.bombs.into(), ..Self::default() }
    }

    pub fn score(&self) -> i64 {
        self.score
    }

    pub fn ships(&self) -> u32 {
        self.ships
    }

    pub fn bombs(&self) -> u32 {
        self.bombs
    }

    pub fn last_loss(&self) -> Option<Loss> {
        self.last_loss
    }

    pub fn tally(&self, survivors: u32) -> Tally {
        Tally { survivors, ..self.tally }
    }

    pub fn start_tally(&mut self, level: u32, landers: u32, people: u32) {
        self.tally = Tally { level, landers, people, ..Tally::default() };
    }

    pub fn count_tick(&mut self) {
        self.tally.ticks += 1;
    }

    /// Takes account of `event`, and adds any prize that it earns to `events`.
    pub fn count(&mut self, event: Event, stock: &Stock, events: &mut Vec<Event>) {
        match event {
            Event::AlienDestroyed { .. } => self.tally.destroyed += 1,
            Event::PersonSaved { .. } => self.tally.saved += 1,
            Event::BombDetonated { .. } => self.bombs -= 1,
            Event::ShipLost { cause, .. } => {
                self.ships -= 1;
                self.last_loss = Some(cause);
            }
            _ => {}
        }
        self.pay(event.points(), stock, events);
    }

    /// Pays for a cleared level: a ship if one is due, and the bonus for its survivors.
    pub fn pay_for_level(&mut self, survivors: u32, tuning: &Tuning, events: &mut Vec<Event>) {
        self.levels_cleared += 1;
        let earns_ship = |every: u16| self.levels_cleared.is_multiple_of(every.into());
        if tuning.stock.levels_per_ship.is_some_and(earns_ship) {
            self.gain_ship(events);
        }
        let each = tuning.points.survivor.at(self.tally.level);
        self.tally.bonus = i32::from(each) * survivors as i32;
        self.pay(self.tally.bonus, &tuning.stock, events);
    }

    pub fn pay(&mut self, points: i32, stock: &Stock, events: &mut Vec<Event>) {
        self.score += i64::from(points);
        self.tally.points += i64::from(points);

        let earlier_best = self.best_score;
        self.best_score = earlier_best.max(self.score);
        if let Some(step) = stock.points_per_prize.map(i64::from) {
            for _ in earlier_best / step..self.best_score / step {
                self.gain_ship(events);
                self.bombs = self.bombs.saturating_add(1);
                events.push(Event::BombGained);
            }
        }
    }

    fn gain_ship(&mut self, events: &mut Vec<Event>) {
        self.ships = self.ships.saturating_add(1);
        self.tally.ships_gained = self.tally.ships_gained.saturating_add(1);
        events.push(Event::ShipGained);
    }
}
