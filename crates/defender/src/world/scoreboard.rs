//! Points, and the ships and bombs that they earn.

use crate::tuning::Stock;
use crate::{AlienKind, Event, Loss, NextShip, Tally, Tuning};

/// The score, the ships and bombs in stock, and the tally of the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scoreboard {
    score: i64,
    levels_cleared: i64,
    for_points: Prizes,
    for_levels: Prizes,
    /// What baiters have taken out of this level's bonus.
    bonus_spent: i32,
    ships: u32,
    bombs: u32,
    last_loss: Option<Loss>,
    tally: Tally,
}

/// The prizes that have been earned by one count, of points or of levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prizes {
    earned: i64,
    /// The count at which the last was, so that points lost and won again earn nothing twice.
    last_at: i64,
}

impl Prizes {
    /// What the count must gain from the last prize to the next.
    fn wait(self, first: u16, stock: &Stock) -> i64 {
        let longer = stock.thinning.as_ref().map_or(0, |thinning| {
            (self.earned + 1 - i64::from(thinning.after)).max(0) * i64::from(thinning.percent)
        });
        i64::from(first) * (100 + longer) / 100
    }

    /// Earns the next prize, if `count` has reached it.
    fn earn(&mut self, count: i64, first: Option<u16>, stock: &Stock) -> bool {
        let due_at = first.map(|first| self.last_at + self.wait(first, stock));
        let Some(last_at) = due_at.filter(|&due_at| due_at <= count) else { return false };
        *self = Self { earned: self.earned + 1, last_at };
        true
    }

    /// How far `count` has come from the last prize, and how far the next is from that.
    fn progress(self, count: i64, first: Option<u16>, stock: &Stock) -> Option<(i64, i64)> {
        Some(((count - self.last_at).max(0), self.wait(first?, stock)))
    }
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

    pub fn next_ship(&self, stock: &Stock) -> Option<NextShip> {
        let points = self.for_points.progress(self.score, stock.points_per_prize, stock);
        let levels = self.for_levels.progress(self.levels_cleared, stock.levels_per_ship, stock);
        (points.map(|(done, needed)| NextShip::Points { done, needed }))
            .or(levels.map(|(done, needed)| NextShip::Levels { done, needed }))
    }

    pub fn start_tally(&mut self, level: u32, landers: u32, people: u32) {
        self.tally = Tally { level, landers, people, ..Tally::default() };
        self.bonus_spent = 0;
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

    /// The points for an alien that is destroyed now. A baiter's may come out of the bonus.
    pub fn price_alien(&mut self, kind: AlienKind, survivors: u32, tuning: &Tuning) -> i32 {
        let points = i32::from(tuning.breed(kind).points);
        let from_bonus = tuning.baiting.as_ref().is_some_and(|baiting| baiting.paid_from_bonus);
        if kind != AlienKind::Baiter || !from_bonus {
            return points;
        }
        let points = points.min(self.bonus(survivors, tuning));
        self.bonus_spent += points;
        points
    }

    /// Pays for a cleared level: a ship if one is due, and the bonus for its survivors.
    pub fn pay_for_level(&mut self, survivors: u32, tuning: &Tuning, events: &mut Vec<Event>) {
        self.levels_cleared += 1;
        if self.for_levels.earn(self.levels_cleared, tuning.stock.levels_per_ship, &tuning.stock) {
            self.gain_ship(events);
        }
        self.tally.bonus = self.bonus(survivors, tuning);
        self.pay(self.tally.bonus, &tuning.stock, events);
    }

    pub fn pay(&mut self, points: i32, stock: &Stock, events: &mut Vec<Event>) {
        self.score += i64::from(points);
        self.tally.points += i64::from(points);
        while self.for_points.earn(self.score, stock.points_per_prize, stock) {
            self.gain_ship(events);
            self.bombs = self.bombs.saturating_add(1);
            events.push(Event::BombGained);
        }
    }

    /// What the level would pay if it were cleared with so many `survivors`.
    fn bonus(&self, survivors: u32, tuning: &Tuning) -> i32 {
        let each = tuning.points.survivor.at(self.tally.level);
        (i32::from(each) * survivors as i32 - self.bonus_spent).max(0)
    }

    fn gain_ship(&mut self, events: &mut Vec<Event>) {
        self.ships = self.ships.saturating_add(1);
        self.tally.ships_gained = self.tally.ships_gained.saturating_add(1);
        events.push(Event::ShipGained);
    }
}
