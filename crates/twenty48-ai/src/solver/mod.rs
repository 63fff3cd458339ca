//! Solves small boards exactly.
//!
//! Every move adds 2 or 4 to the sum of the tiles, so positions fall into layers by that sum and
//! play never returns to a layer. The solver lists the layers forward from the opening, then values
//! them backward from the last. Only three layers are worked on at a time, and they fit in the
//! processor's cache.
//!
//! ```
//! use twenty48_ai::solver::{Goal, Solver};
//!
//! let solution = Solver::new("2x2".parse()?, Goal::Score)?.solve();
//! assert_eq!(format!("{:.4}", solution.value()), "66.9641");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod geometry;
mod sweep;
mod table;

use twenty48::{Board, Direction, Size, Tile};

use self::geometry::Geometry;
use self::sweep::{Layer, Rules};
use crate::Cancel;

/// What best play is to make the most of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The mean score of playing to the end.
    Score,
    /// The chance of making this tile.
    Tile(Tile),
}

/// Why a board is not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The positions would not fit in memory.
    #[error("a {size} board has too many positions to solve in 2 GB of memory{}", advice(*largest_target))]
    TooLarge {
        /// The board that was asked for.
        size: Size,
        /// The largest target that can be solved on it, if there is one.
        largest_target: Option<Tile>,
    },
    /// The target is a tile that appears by itself.
    #[error("the target must be 8 or more, since 2s and 4s appear by themselves")]
    TargetTooSmall,
}

fn advice(largest_target: Option<Tile>) -> String {
    largest_target.map_or_else(String::new, |tile| format!("; a target of up to {tile} would fit"))
}

/// A board and a goal that are known to be within reach.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    size: Size,
    goal: Goal,
}

/// The exact value of every position that a game can reach.
pub struct Solution {
    rules: Rules,
    layers: Vec<Layer>,
    value: f64,
}

const SMALLEST_TARGET: u8 = 3;

impl Solver {
    /// Accepts the task, or refuses it at once.
    pub fn new(size: Size, goal: Goal) -> Result<Self, SolveError> {
        let limit = match goal {
            Goal::Tile(tile) if tile.exponent() < SMALLEST_TARGET => {
                return Err(SolveError::TargetTooSmall);
            }
            Goal::Tile(tile) => tile.exponent().min(unreachable_exponent(size)),
            Goal::Score => unreachable_exponent(size),
        };
        if fits(size, limit) {
            return Ok(Self { size, goal });
        }
        let largest = (SMALLEST_TARGET..limit).rev().find(|&exponent| fits(size, exponent));
        Err(SolveError::TooLarge { size, largest_target: largest.and_then(Tile::from_exponent) })
    }

    /// Solves the board, on the threads of the current `rayon` pool.
    #[expect(clippy::missing_panics_doc, reason = "nothing can set the flag")]
    pub fn solve(&self) -> Solution {
        self.solve_watched(&Cancel::new(), |_| ()).expect("the work is never cancelled")
    }

    /// As [`solve`](Self::solve), telling `progress` the share done, from 0 to 1. Gives `None`
    /// soon after `cancel` is set.
    pub fn solve_watched(
        &self,
        cancel: &Cancel,
        mut progress: impl FnMut(f64),
    ) -> Option<Solution> {
        let rules = Rules::new(Geometry::new(self.size), self.goal);
        let mut layers = sweep::list(&rules, cancel, &mut |share| progress(share / 2.0))?;
        let second_half = &mut |share| progress(f64::midpoint(1.0, share));
        let value = sweep::value(&rules, &mut layers, cancel, second_half)?;
        Some(Solution { rules, layers, value })
    }
}

impl Solution {
    /// The goal's value under best play, from two ordinary new tiles on an empty board.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// How many positions were valued. A position is a board after a slide and before the new
    /// tile, and mirror images count once.
    pub fn positions(&self) -> usize {
        self.layers.iter().map(Layer::len).sum()
    }

    /// The points still to come (the slide's own included) or the chance of the target, if
    /// `direction` is played on `board` and the best moves after it. `None` if the move is not
    /// legal, or no game of the solved kind reaches its result.
    pub fn value_of(&self, board: &Board, direction: Direction) -> Option<f64> {
        let key = self.rules.geometry.key_of(board)?;
        let after = self.rules.geometry.slide(key, direction)?;
        let worth = self.rules.worth_if_won(after).or_else(|| {
            self.layers.get(usize::try_from(board.tile_sum() / 2).ok()?)?.worth_of(after)
        })?;
        Some((worth - self.rules.worth_at_end(key)).max(0.0))
    }
}

/// The first tile that `size` has no room to build.
fn unreachable_exponent(size: Size) -> u8 {
    size.cells() as u8 + 2
}

/// Whether the boards whose cells are all below the exponent `limit` are few enough.
fn fits(size: Size, limit: u8) -> bool {
    // A little above the count for 3x3. Games reach only a part of these layouts.
    const MOST_LAYOUTS: f64 = 3e8;
    let symmetries = if size.rows() == size.columns() { 8.0 } else { 4.0 };
    let layouts = f64::from(limit).powi(size.cells() as i32) / symmetries;
    size.cells() <= geometry::MOST_CELLS && layouts <= MOST_LAYOUTS
}
