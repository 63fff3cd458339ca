//! Points, and the ships and bombs that they earn.

use crate::tuning::Stock;
use crate::{
    AlienKind, Event, Loss, Medal, Medals, Multiplier, NextShip, Reward, Seat, Share,
    TICKS_PER_SECOND, Tally, Tuning,
};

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
    shares: [Share; 2],
    multiplier: Multiplier,
    medals: Medals,
    wave: WaveRecord,
}

/// What the medals of a level depend on, over all attempts at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct WaveRecord {
    ticks: u32,
    has_lost_person: bool,
    has_lost_ship: bool,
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

    pub fn share(&self, seat: Seat) -> Share {
        self.shares[seat.index()]
    }

    pub fn multiplier(&self) -> Multiplier {
        self.multiplier
    }

    pub fn medals(&self) -> Medals {
        self.medals
    }

    /// The ticks until the level's par time has passed, if it has one.
    pub fn par_left(&self, tuning: &Tuning) -> Option<u32> {
        let level = self.tally.level;
        let par = tuning.campaign.as_ref().filter(|all| level <= all.levels())?.par.at(level);
        Some((u32::from(par) * TICKS_PER_SECOND).saturating_sub(self.wave.ticks))
    }

    /// Whether the level would give `medal` if it were cleared now.
    pub fn deserves(&self, medal: Medal, tuning: &Tuning) -> bool {
        self.par_left(tuning).is_some_and(|par_left| match medal {
            Medal::EveryoneAlive => !self.wave.has_lost_person,
            Medal::NoShipLost => !self.wave.has_lost_ship,
            Medal::UnderPar => par_left > 0,
        })
    }

    pub fn multiplied(&self, points: u16) -> i32 {
        i32::from(points) * i32::from(self.multiplier.factor)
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
        if level != self.tally.level {
            self.wave = WaveRecord::default();
        }
        self.tally = Tally { level, landers, people, ..Tally::default() };
        self.bonus_spent = 0;
    }

    pub fn count_tick(&mut self) {
        self.tally.ticks += 1;
        self.wave.ticks += 1;
        self.multiplier.tick();
    }

    pub fn credit(&mut self, seat: Seat, event: Event) {
        self.shares[seat.index()].count(event);
    }

    pub fn count_laser_hit(&mut self, seat: Seat) {
        self.shares[seat.index()].laser_hits += 1;
    }

    /// Takes account of `event`, and adds to `events` any prize or change of the multiplier.
    pub fn count(&mut self, event: Event, tuning: &Tuning, events: &mut Vec<Event>) {
        match event {
            Event::AlienDestroyed { .. } => self.count_kill(tuning, events),
            Event::PersonSaved { .. } => self.tally.saved += 1,
            Event::BombDetonated { .. } => self.bombs -= 1,
            Event::RewardGiven { reward: Reward::Bomb, .. } => self.bombs += 1,
            Event::PersonLost { .. } => {
                self.wave.has_lost_person = true;
                self.lose_multiplier(events);
            }
            Event::ShipLost { cause, .. } => {
                self.ships -= 1;
                self.last_loss = Some(cause);
                self.wave.has_lost_ship = true;
                self.lose_multiplier(events);
            }
            _ => {}
        }
        self.pay(event.points(), &tuning.stock, events);
    }

    fn count_kill(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        self.tally.destroyed += 1;
        let chain = tuning.campaign.as_ref().map(|campaign| &campaign.chain);
        if chain.is_some_and(|chain| self.multiplier.count_kill(chain)) {
            events.push(Event::MultiplierRaised { factor: self.multiplier.factor });
        }
    }

    fn lose_multiplier(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.multiplier).factor > 1 {
            events.push(Event::MultiplierLost);
        }
    }

    /// The points for an alien that is destroyed now. A baiter's may come out of the bonus.
    pub fn price_alien(&mut self, kind: AlienKind, survivors: u32, tuning: &Tuning) -> i32 {
        let points = self.multiplied(tuning.breed(kind).points);
        let from_bonus = tuning.baiting.as_ref().is_some_and(|baiting| baiting.paid_from_bonus);
        if kind != AlienKind::Baiter || !from_bonus {
            return points;
        }
        let points = points.min(self.bonus(survivors, tuning));
        self.bonus_spent += points;
        points
    }

    /// Pays for a cleared level: its medals, a ship if one is due, and the bonus for its survivors.
    pub fn pay_for_level(&mut self, survivors: u32, tuning: &Tuning, events: &mut Vec<Event>) {
        let won = Medal::ALL.into_iter().filter(|&medal| self.deserves(medal, tuning));
        self.medals = won.fold(self.medals, |medals, medal| medals.with(self.tally.level, medal));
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
