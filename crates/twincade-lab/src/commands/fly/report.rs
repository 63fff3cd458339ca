//! What a batch of flights came to.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use defender::{Outcome, TICKS_PER_SECOND, Tally};
use serde::Serialize;

use super::Args;

/// How one level went, over any number of games.
#[derive(Clone, Copy, Serialize)]
pub struct LevelRow {
    pub level: u32,
    landers: u32,
    /// The most that it began with. In Arcade that depends on the levels before.
    humans: u32,
    /// The games that reached it.
    games: u64,
    /// One for each of those, and one more each time that it was lost and began again.
    pub attempts: u64,
    pub ships_lost: u64,
}

impl LevelRow {
    pub fn first_attempt(Tally { level, landers, people, .. }: Tally) -> Self {
        Self { level, landers, humans: people, games: 1, attempts: 1, ships_lost: 0 }
    }

    fn add(&mut self, other: &Self) {
        self.humans = self.humans.max(other.humans);
        self.games += other.games;
        self.attempts += other.attempts;
        self.ships_lost += other.ships_lost;
    }
}

/// Whole-number sums, which come out the same in whatever order the games end.
#[derive(Default)]
pub struct Totals {
    score: i128,
    ticks: u64,
    levels: BTreeMap<u32, LevelRow>,
}

impl Totals {
    pub fn of_game(outcome: Outcome, levels: Vec<LevelRow>) -> Self {
        let levels = levels.into_iter().map(|row| (row.level, row)).collect();
        Self { score: outcome.score.into(), ticks: outcome.ticks.into(), levels }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.score += other.score;
        self.ticks += other.ticks;
        for (level, row) in other.levels {
            self.levels.entry(level).and_modify(|own| own.add(&row)).or_insert(row);
        }
        self
    }
}

/// The result of `fly`.
#[derive(Serialize)]
pub struct Report {
    mode: &'static str,
    pilot: &'static str,
    games: u64,
    mean_score: f64,
    /// The highest level that at least half of the games reached.
    median_level: u32,
    ticks_per_second: f64,
    levels: Vec<LevelRow>,
}

impl Report {
    /// There is no report of no games.
    pub fn new(args: &Args, totals: Totals, elapsed: Duration) -> Option<Self> {
        let levels: Vec<LevelRow> = totals.levels.into_values().collect();
        let games = levels.first()?.games;
        Some(Self {
            mode: args.mode.name(),
            pilot: args.pilot.name(),
            games,
            mean_score: totals.score as f64 / games as f64,
            median_level: levels.iter().rfind(|row| 2 * row.games >= games)?.level,
            ticks_per_second: (totals.ticks as f64 / elapsed.as_secs_f64().max(1e-9)).round(),
            levels,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Level  Landers  People   Games  Attempts  Ships lost  Per game")?;
        for &LevelRow { level, landers, humans, games, attempts, ships_lost } in &self.levels {
            let mean = ships_lost as f64 / games as f64;
            write!(out, "{level:>5}  {landers:>7}  {humans:>6}  {games:>6}  {attempts:>8}")?;
            writeln!(out, "  {ships_lost:>10}  {mean:>8.2}")?;
        }
        let times_real = self.ticks_per_second / f64::from(TICKS_PER_SECOND);
        writeln!(out)?;
        writeln!(out, "Games         {} ({}, {} pilot)", self.games, self.mode, self.pilot)?;
        writeln!(out, "Mean score    {:.0}", self.mean_score)?;
        writeln!(out, "Median level  {}", self.median_level)?;
        write!(out, "Speed         {times_real:.0} times real time")
    }
}
