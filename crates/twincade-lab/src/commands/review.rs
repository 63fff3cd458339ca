//! `review`: grades the moves of a 2048 replay.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use records::Replay;
use serde::Serialize;
use twenty48::{Board, Direction, Game};
use twenty48_ai::Cancel;
use twenty48_ai::review::{Grade, MoveReview, Review, Reviewer};

use crate::failure::Failure;
use crate::output::Output;
use crate::{input, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab review game.replay         Accuracy, grades and the turning points
  twincade-lab review game.replay --json  The same, with every inaccuracy, mistake and blunder

The window exports replays, and `twincade-lab play --record DIR` writes them.";

/// The flags of `review`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A 2048 replay, or - for standard input
    file: PathBuf,
    /// Judge 4x4 games by this model instead of the built-in one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

/// A finished review.
#[derive(Serialize)]
struct Report {
    /// 100 if no move had a grade, since nothing was given away.
    accuracy: f64,
    moves: usize,
    score: u128,
    grades: BTreeMap<&'static str, usize>,
    turning_points: Vec<Mistake>,
    mistakes: Vec<Mistake>,
}

/// An inaccuracy or worse.
#[derive(Serialize)]
struct Mistake {
    #[serde(rename = "move")]
    number: u64,
    played: Direction,
    best: Direction,
    grade: &'static str,
    loss: f32,
    reason: String,
    board: Board,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let game = read_game(&args.file)?;
    let model = super::hint::model(args.model.as_deref())?;
    let review = review(&Reviewer::new(&model), &game)?;
    output.report(&Report::new(&game, &review))
}

fn read_game(path: &Path) -> Result<Box<Game>, Failure> {
    let name = input::name_of(path);
    match Replay::decode(&input::read(path, Replay::MAX_BYTES)?) {
        Ok(Replay::Twenty48(game)) => Ok(game),
        Ok(Replay::Defender(_)) => {
            Err(Failure::about(name, "this is a Defender replay, and only 2048 can be reviewed"))
        }
        Err(error) => Err(Failure::about(name, error)),
    }
}

fn review(reviewer: &Reviewer, game: &Game) -> Result<Review, Failure> {
    let (interrupted, cancel) = (progress::interrupt(), Cancel::new());
    let bar = progress::bar(game.moves(), "Reviewing");
    let mut review = Review::new(game);
    reviewer.review_in_batches(game, &cancel, &mut |batch| {
        bar.inc(batch.len() as u64);
        review.extend(batch);
        if interrupted.load(Ordering::Relaxed) {
            cancel.cancel();
        }
    });
    if review.is_complete() {
        return Ok(review);
    }
    let (done, total) = (review.moves().len(), review.total());
    Err(Failure::refused(format!("stopped after {done} of {total} moves")))
}

impl Report {
    fn new(game: &Game, review: &Review) -> Self {
        let mistakes = |moves: &[MoveReview]| {
            moves.iter().filter_map(|judged| Mistake::new(game, judged)).collect()
        };
        Self {
            accuracy: review.accuracy().unwrap_or(100.0),
            moves: review.total(),
            score: game.score(),
            grades: Grade::ALL.map(|grade| (grade.name(), review.count(grade))).into(),
            turning_points: mistakes(review.turning_points()),
            mistakes: mistakes(review.moves()),
        }
    }
}

impl Mistake {
    fn new(game: &Game, judged: &MoveReview) -> Option<Self> {
        let (grade, reason) = (judged.grade()?, judged.reason?);
        Some(Self {
            number: judged.number,
            played: judged.played,
            best: judged.best,
            grade: grade.name(),
            loss: judged.loss,
            reason: reason.to_string(),
            board: game.position_after(judged.turn).board,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let graded: usize = self.grades.values().sum();
        write!(f, "Score {}, moves {}", self.score, self.moves)?;
        if graded == 0 {
            return write!(f, ". There is no move to grade.");
        }
        writeln!(f, ", accuracy {:.1}%\n", self.accuracy)?;
        for name in Grade::ALL.map(Grade::name) {
            writeln!(f, "  {name:<14} {:>7}", self.grades[name])?;
        }
        write!(f, "  {:<14} {:>7}", "forced or lost", self.moves - graded)?;
        if !self.turning_points.is_empty() {
            write!(f, "\n\nTurning points, the costliest first:")?;
        }
        self.turning_points.iter().try_for_each(|point| write!(f, "\n\n{point}"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { number, played, best, grade, reason, board, .. } = self;
        writeln!(f, "  Move {number}, {grade} (gave away {:.1}%): {board}", 100.0 * self.loss)?;
        write!(f, "  Moving {played} {reason}. Moving {best} was best.")
    }
}
