//! Results with the luck of the new tiles taken out.
//!
//! Luck averages 0 in the long run. So a straight line is fitted to the results against the luck of
//! their games, and read off where the luck is 0.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use twenty48::Tile;
use twenty48_ai::Outcome;

/// The games whose luck is known, by their number.
#[derive(Default)]
pub struct JudgedGames(BTreeMap<u64, JudgedGame>);

/// What a game came to, and how lucky it was.
struct JudgedGame {
    luck: f64,
    score: u128,
    largest: Option<Tile>,
}

/// What is printed.
#[derive(Serialize)]
pub struct WithoutLuck {
    score: Estimate,
    /// The share of games that make each tile, for those that some games made and some did not.
    reached: BTreeMap<u128, Estimate>,
}

/// A mean and its standard error.
#[derive(Debug, PartialEq, Serialize)]
struct Estimate {
    mean: f64,
    std_error: f64,
}

impl JudgedGames {
    pub fn add(&mut self, outcome: &Outcome, luck: f64) {
        let game = JudgedGame { luck, score: outcome.score, largest: outcome.largest_tile() };
        self.0.insert(outcome.game, game);
    }

    /// `None` with fewer than three games, which any line would fit.
    pub fn without_luck(&self) -> Option<WithoutLuck> {
        let estimate = |result: &dyn Fn(&JudgedGame) -> f64| {
            at_no_luck(&self.0.values().map(|game| (game.luck, result(game))).collect::<Vec<_>>())
        };
        let largest = || self.0.values().filter_map(|game| game.largest);
        let (least, most) = (largest().min()?, largest().max()?);
        let tiles = std::iter::successors(least.doubled(), |tile| tile.doubled());
        let reached = tiles.take_while(|&tile| tile <= most).filter_map(|tile| {
            Some((tile.value(), estimate(&|game| f64::from(game.largest >= Some(tile)))?))
        });
        Some(WithoutLuck {
            score: estimate(&|game| game.score as f64)?,
            reached: reached.collect(),
        })
    }
}

/// The intercept of the least-squares line through pairs of a luck and a result.
fn at_no_luck(pairs: &[(f64, f64)]) -> Option<Estimate> {
    let count = Some(pairs.len() as f64).filter(|&count| count > 2.0)?;
    let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
        pairs.iter().map(|&(luck, result)| term(luck, result)).sum()
    };
    let (mean_luck, mean) = (sum(&|luck, _| luck) / count, sum(&|_, result| result) / count);
    let spread = sum(&|luck, _| (luck - mean_luck).powi(2));
    let over_spread = |value: f64| if spread > 0.0 { value / spread } else { 0.0 };
    let slope = over_spread(sum(&|luck, result| (luck - mean_luck) * (result - mean)));
    let intercept = mean - slope * mean_luck;
    let variance = sum(&|luck, result| (result - intercept - slope * luck).powi(2)) / (count - 2.0);
    let std_error = (variance * (1.0 / count + over_spread(mean_luck.powi(2)))).sqrt();
    Some(Estimate { mean: intercept, std_error })
}

impl fmt::Display for WithoutLuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Estimate { mean, std_error } = self.score;
        write!(f, "Without luck\nMean score  {mean:.0} ± {std_error:.0}")?;
        self.reached.iter().try_for_each(|(tile, Estimate { mean, std_error })| {
            write!(f, "\n{tile:>8}  {:>6.1}% ± {:.1}", 100.0 * mean, 100.0 * std_error)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Estimate, at_no_luck};

    #[test]
    fn results_that_luck_explains_wholly_have_no_error() {
        let exact = Estimate { mean: 10.0, std_error: 0.0 };
        assert_eq!(at_no_luck(&[(1.0, 12.0), (2.0, 14.0), (3.0, 16.0)]), Some(exact));
    }

    #[test]
    fn games_of_one_luck_give_their_plain_mean_and_two_games_give_nothing() {
        let plain = Estimate { mean: 2.0, std_error: 0.5_f64.sqrt() };
        assert_eq!(at_no_luck(&[(0.0, 1.0), (0.0, 3.0), (0.0, 1.0), (0.0, 3.0)]), Some(plain));
        assert_eq!(at_no_luck(&[(0.0, 1.0), (1.0, 3.0)]), None);
    }
}
