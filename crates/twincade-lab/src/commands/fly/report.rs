//! What a batch of flights came to.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use defender::{LevelSummary, Mode, TICKS_PER_SECOND};
use serde::Serialize;

use super::Args;
use super::game::FlownGame;

/// How one level went, over any number of games.
#[derive(Clone, Copy, Serialize)]
struct LevelRow {
    level: u32,
    landers: u32,
    /// The most that it began with. In Arcade that depends on the levels before.
    humans: u32,
    /// The games that reached it.
    games: u64,
    /// One for each of those, and one more each time that it was lost and began again.
    attempts: u64,
    ships_lost: u64,
}

impl LevelRow {
    fn of_game(summary: &LevelSummary) -> Self {
        let LevelSummary { start, landers, people, attempts, ships_lost, .. } = *summary;
        let (attempts, ships_lost) = (attempts.into(), ships_lost.into());
        Self { level: start.level, landers, humans: people, games: 1, attempts, ships_lost }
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
    won: u64,
    ticks: u64,
    ticks_fought: u64,
    ticks_in_view: u64,
    levels: BTreeMap<u32, LevelRow>,
}

impl Totals {
    pub fn of_game(game: &FlownGame) -> Self {
        let rows = game.debrief.levels.iter().map(LevelRow::of_game);
        Self {
            score: game.outcome.score.into(),
            won: game.outcome.won.into(),
            ticks: game.outcome.ticks.into(),
            ticks_fought: game.ticks_fought.into(),
            ticks_in_view: game.ticks_in_view.into(),
            levels: rows.map(|row| (row.level, row)).collect(),
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.score += other.score;
        self.won += other.won;
        self.ticks += other.ticks;
        self.ticks_fought += other.ticks_fought;
        self.ticks_in_view += other.ticks_in_view;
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
    players: u8,
    rules: u32,
    games: u64,
    mean_score: f64,
    mean_seconds: f64,
    /// The share of games that reached the campaign's ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<f64>,
    /// The highest level that at least half of the games reached.
    median_level: u32,
    /// The share of the time spent fighting in which an alien was in view.
    alien_in_view: f64,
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
            players: args.players,
            rules: args.rules,
            games,
            mean_score: totals.score as f64 / games as f64,
            mean_seconds: totals.ticks as f64 / f64::from(TICKS_PER_SECOND) / games as f64,
            finished: (args.mode == Mode::Campaign).then(|| totals.won as f64 / games as f64),
            median_level: levels.iter().rfind(|row| 2 * row.games >= games)?.level,
            alien_in_view: totals.ticks_in_view as f64 / totals.ticks_fought.max(1) as f64,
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
        let (two, pilots) = if self.players == 2 { ("two ", "pilots") } else { ("", "pilot") };
        writeln!(
            out,
            "Games         {} ({}, {two}{} {pilots})",
            self.games, self.mode, self.pilot
        )?;
        writeln!(out, "Mean score    {:.0}", self.mean_score)?;
        writeln!(out, "Mean length   {:.1} minutes", self.mean_seconds / 60.0)?;
        if let Some(finished) = self.finished {
            writeln!(out, "Finished      {:.1}%", 100.0 * finished)?;
        }
        writeln!(out, "Median level  {}", self.median_level)?;
        writeln!(out, "Alien in view {:.0}% of the fight", 100.0 * self.alien_in_view)?;
        write!(out, "Speed         {times_real:.0} times real time")
    }
}
