//! `solve`: the exact value of a small board.

use std::fmt;
use std::sync::atomic::Ordering;

use serde::Serialize;
use twenty48::{Size, Tile};
use twenty48_ai::Cancel;
use twenty48_ai::solver::{Goal, Solution, SolveError, Solver};

use crate::failure::Failure;
use crate::output::Output;
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  twincade-lab solve --size 2x3               The mean score of best play
  twincade-lab solve --size 3x3 --target 512  The best chance of making a 512

Games start from two ordinary new tiles. 2x2, 2x3, 2x4 and 3x3 can be solved to the end,
and boards of up to 16 cells for a small target.";

/// The flags of `solve`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows and columns, such as 3x3
    #[arg(long, value_name = "RxC")]
    size: Size,
    /// Find the best chance of this tile, instead of the best mean score
    #[arg(long, value_name = "TILE")]
    target: Option<Tile>,
}

/// What was solved, and its value.
#[derive(Serialize)]
struct Report {
    size: Size,
    target: Option<u128>,
    value: f64,
    positions: usize,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let goal = args.target.map_or(Goal::Score, Goal::Tile);
    let solver = Solver::new(args.size, goal).map_err(|error| match error {
        SolveError::TargetTooSmall => Failure::wrong_call(error),
        _ => Failure::refused(error),
    })?;
    let solution = solve(solver).ok_or(Failure::refused("stopped before the board was solved"))?;
    output.report(&Report {
        size: args.size,
        target: args.target.map(Tile::value),
        value: solution.value(),
        positions: solution.positions(),
    })
}

fn solve(solver: Solver) -> Option<Solution> {
    const STEPS: u64 = 1000;
    let (interrupted, cancel) = (progress::interrupt(), Cancel::new());
    let bar = progress::bar(STEPS, "Solving");
    solver.solve_watched(&cancel, |share| {
        bar.set_position((share * STEPS as f64) as u64);
        if interrupted.load(Ordering::Relaxed) {
            cancel.cancel();
        }
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { size, value, positions, .. } = self;
        match self.target {
            Some(tile) => write!(f, "Best play on {size} makes a {tile} with chance {value:.8}")?,
            None => write!(f, "Best play on {size} scores {value:.6} on average")?,
        }
        write!(f, " ({positions} positions).")
    }
}
