//! `puzzles`: positions with one clear answer.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::Ordering;

use dice::Dice;
use serde::Serialize;
use twenty48::{Board, Direction};
use twenty48_ai::coach::{Puzzle, PuzzleRequest};
use twenty48_ai::review::{Purpose, Theme};
use twenty48_ai::{Cancel, Level, Model};

use super::judging::{self, JudgesFile};
use crate::failure::Failure;
use crate::output::Output;
use crate::{count, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab puzzles --count 5 --seed 1
  twincade-lab puzzles --for beginner --theme keep-the-corner --json";

const MOST_PUZZLES: u64 = 100_000;

/// Which puzzles to make.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count::up_to(MOST_PUZZLES))]
    count: u64,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Whom they are for: beginner, intermediate, expert or ai
    #[arg(long = "for", value_name = "LEVEL", default_value = "intermediate", value_parser = judging::level)]
    level: Level,
    /// keep-the-corner, win-it-back, avoid-the-jam, finish-the-chain, keep-the-order or make-room
    /// [default: all of them]
    #[arg(long, value_parser = theme)]
    theme: Option<Theme>,
    #[command(flatten)]
    judges: JudgesFile,
}

fn theme(text: &str) -> Result<Theme, String> {
    Theme::from_name(&text.replace([' ', '_'], "-")).ok_or_else(|| {
        let names: Vec<_> = Theme::ALL.iter().map(|theme| theme.name()).collect();
        format!("a theme is one of {}", names.join(", "))
    })
}

/// The puzzles that were made.
#[derive(Serialize)]
struct Made {
    puzzles: Vec<Entry>,
}

/// One puzzle with its answer.
#[derive(Serialize)]
struct Entry {
    board: Board,
    best: Direction,
    theme: Theme,
    rating: u16,
    losses: BTreeMap<Direction, f32>,
    reason: String,
}

impl From<Puzzle> for Entry {
    fn from(Puzzle { board, opinion, theme, rating, .. }: Puzzle) -> Self {
        let losses =
            board.legal_moves().filter_map(|way| Some((way, opinion.loss(way)?))).collect();
        let reason = Purpose::of(&board, &opinion).to_string();
        Self { board, best: opinion.best, theme, rating, losses, reason }
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rating  Theme             Best   Board")?;
        self.puzzles.iter().try_for_each(|Entry { board, best, theme, rating, .. }| {
            write!(f, "\n{rating:>6}  {:<16}  {best:<5}  {board}", theme.name())
        })
    }
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let mut coach = args.judges.coach(&Model::built_in(), args.level)?;
    let (interrupted, mut seeds) = (progress::interrupt(), Dice::new(args.seed));
    let bar = progress::bar(args.count, "Searching");
    let make = |made| {
        if interrupted.load(Ordering::Relaxed) {
            return Err(Failure::refused(format!(
                "stopped after {made} of {} puzzles",
                args.count
            )));
        }
        bar.inc(1);
        let puzzle =
            coach.puzzle(PuzzleRequest::new(seeds.seed()).of_theme(args.theme), &Cancel::new());
        puzzle
            .map(Entry::from)
            .ok_or_else(|| Failure::refused("these judges and the AI agree on no puzzle"))
    };
    let puzzles = (0..args.count).map(make).collect::<Result<_, _>>()?;
    drop(bar);
    output.report(&Made { puzzles })
}
