//! The results of many games.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::Serialize;
use twenty48::Tile;
use twenty48_ai::Outcome;

use super::luck::{JudgedGames, WithoutLuck};

/// The games so far. It comes out the same in whatever order they are added.
#[derive(Default)]
pub struct Tally {
    /// How many games ended with each score.
    scores: BTreeMap<u128, u64>,
    /// How many games ended with each largest tile.
    largest: BTreeMap<Tile, u64>,
    games: u64,
    moves: u64,
    signature: u64,
    judged: JudgedGames,
}

/// What is printed.
#[derive(Serialize)]
pub struct Report {
    games: u64,
    mean_score: f64,
    std_error: f64,
    max_score: u128,
    /// The share of games that made each tile, from 2 up to the largest made.
    reached: BTreeMap<u128, f64>,
    moves: u64,
    moves_per_second: f64,
    /// A hash of every decision.
    signature: String,
    interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    without_luck: Option<WithoutLuck>,
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome, luck: Option<f64>) {
        if let Some(luck) = luck {
            self.judged.add(outcome, luck);
        }
        *self.scores.entry(outcome.score).or_default() += 1;
        if let Some(tile) = outcome.largest_tile() {
            *self.largest.entry(tile).or_default() += 1;
        }
        self.games += 1;
        self.moves += outcome.directions.len() as u64;
        self.signature = self.signature.wrapping_add(outcome.signature());
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// The results, once a game has ended.
    pub fn report(&self, elapsed: Duration, interrupted: bool) -> Option<Report> {
        let (games, &max_score) = (self.games as f64, self.scores.keys().next_back()?);
        let sum = |term: &dyn Fn(f64) -> f64| {
            self.scores
                .iter()
                .fold(0.0, |sum, (&score, &count)| sum + term(score as f64) * count as f64)
        };
        let mean_score = sum(&|score| score) / games;
        let variance = sum(&|score| (score - mean_score).powi(2)) / (games - 1.0).max(1.0);
        let tiles = std::iter::successors(Some(Tile::TWO), |tile| tile.doubled());
        let shares = tiles.map(|tile| {
            (
                tile.value(),
                self.largest.range(tile..).map(|(_, count)| count).sum::<u64>() as f64 / games,
            )
        });
        Some(Report {
            games: self.games,
            mean_score,
            std_error: (variance / games).sqrt(),
            max_score,
            reached: shares.take_while(|&(_, share)| share > 0.0).collect(),
            moves: self.moves,
            moves_per_second: self.moves as f64 / elapsed.as_secs_f64().max(1e-9),
            signature: format!("{:016x}", self.signature),
            interrupted,
            without_luck: self.judged.without_luck(),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Games       {}{}",
            self.games,
            if self.interrupted { " (stopped early)" } else { "" }
        )?;
        writeln!(f, "Mean score  {:.0} ± {:.0}", self.mean_score, self.std_error)?;
        writeln!(f, "Best score  {}", self.max_score)?;
        writeln!(f, "Moves       {}, {:.0} a second", self.moves, self.moves_per_second)?;
        writeln!(f, "Signature   {}\n", self.signature)?;
        write!(f, "    Tile  Reached")?;
        // Of the tiles that every game made, only the largest is news.
        let made_by_all = self.reached.values().filter(|&&share| share >= 1.0).count();
        for (tile, share) in self.reached.iter().skip(made_by_all.saturating_sub(1)) {
            let error = (share * (1.0 - share) / self.games as f64).sqrt();
            write!(f, "\n{tile:>8}  {:>6.1}% ± {:.1}", 100.0 * share, 100.0 * error)?;
        }
        self.without_luck.iter().try_for_each(|results| write!(f, "\n\n{results}"))
    }
}
