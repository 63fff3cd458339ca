//! `review`: grades the moves of a 2048 replay.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use serde::Serialize;
use twenty48::{Board, Direction, Game, Pace};
use twenty48_ai::Cancel;
use twenty48_ai::review::{Grade, MoveReview, Review, Reviewer};

use crate::failure::Failure;
use crate::output::Output;
use crate::{input, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab review game.replay         Accuracy, grades and the turning points
  twincade-lab review game.replay --json  The same, with every inaccuracy, mistake and blunder
  twincade-lab review game.vrs            A game from 2048verse

The window exports replays, and `twincade-lab play --record DIR` writes them.";

/// The flags of `review`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game of 2048, from Twincade or another program, or - for standard input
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
    /// The median, if the file has move times.
    usual_move_seconds: Option<f64>,
    /// Set if mistakes gather in the hurried moves.
    hurrying: Option<Hurrying>,
}

/// How many of the timed mistakes were hurried, and what share of all moves was.
#[derive(Serialize)]
struct Hurrying {
    hurried: usize,
    mistakes: usize,
    share_of_moves: f32,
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
    seconds: Option<f64>,
    hurried: bool,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let game = input::read_2048(&args.file)?;
    let model = super::hint::model(args.model.as_deref())?;
    let review = review(&Reviewer::new(&model), &game)?;
    output.report(&Report::new(&game, &review))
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
        let pace = Pace::of(game);
        let mistakes = |moves: &[MoveReview]| {
            moves.iter().filter_map(|judged| Mistake::new(game, pace, judged)).collect()
        };
        Self {
            accuracy: review.accuracy().unwrap_or(100.0),
            moves: review.total(),
            score: game.score(),
            grades: Grade::ALL.map(|grade| (grade.name(), review.count(grade))).into(),
            turning_points: mistakes(review.turning_points()),
            mistakes: mistakes(review.moves()),
            usual_move_seconds: pace.map(|pace| pace.usual.as_secs_f64()),
            hurrying: pace.and_then(|pace| Hurrying::new(game, pace, review)),
        }
    }
}

impl Hurrying {
    fn new(game: &Game, pace: Pace, review: &Review) -> Option<Self> {
        let flagged = review.moves().iter().filter(|judged| judged.is_flagged());
        let found = pace.hurrying(flagged.filter_map(|judged| game.move_time(judged.turn)))?;
        Some(Self {
            hurried: found.hurried,
            mistakes: found.mistakes,
            share_of_moves: pace.hurried_share,
        })
    }
}

impl Mistake {
    fn new(game: &Game, pace: Option<Pace>, judged: &MoveReview) -> Option<Self> {
        let (grade, reason) = (judged.grade()?, judged.reason?);
        let time = game.move_time(judged.turn);
        Some(Self {
            number: judged.number,
            played: judged.played,
            best: judged.best,
            grade: grade.name(),
            loss: judged.loss,
            reason: reason.to_string(),
            board: game.position_after(judged.turn).board,
            seconds: time.map(|time| time.as_secs_f64()),
            hurried: pace.zip(time).is_some_and(|(pace, time)| pace.is_hurried(time)),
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
        if let Some(seconds) = self.usual_move_seconds {
            write!(f, "\n\nA move usually took {seconds} s.")?;
        }
        if let Some(Hurrying { hurried, mistakes, share_of_moves }) = self.hurrying {
            let percent = 100.0 * share_of_moves;
            write!(f, " Hurrying cost: {hurried} of {mistakes} errors came in the {percent:.0}%")?;
            write!(f, " of moves that took under half of that.")?;
        }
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
        write!(f, "  Moving {played} {reason}. Moving {best} was best.")?;
        let hurried = if self.hurried { "a hurried " } else { "" };
        self.seconds.map_or(Ok(()), |seconds| write!(f, " It took {hurried}{seconds} s."))
    }
}
