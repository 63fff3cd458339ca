//! `review`: grades the moves of a 2048 replay.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use serde::Serialize;
use twenty48::{Board, Direction, Game, Pace};
use twenty48_ai::coach::{self, Story};
use twenty48_ai::review::{Basis, Grade, MoveReview, Review, Reviewer};
use twenty48_ai::{Cancel, Level};

use super::judging::JudgesFile;
use crate::failure::Failure;
use crate::output::Output;
use crate::{input, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab review game.replay         Accuracy, grades and the turning points
  twincade-lab review game.replay --json  The same, with every inaccuracy, mistake and blunder
  twincade-lab review game.vrs --for auto As the window reviews it, at the player's level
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
    /// Judge for a player of this level: beginner, intermediate, expert, ai, or auto to go by the
    /// game's largest tile
    #[arg(long = "for", value_name = "LEVEL", value_parser = wanted_level)]
    level: Option<WantedLevel>,
    #[command(flatten)]
    judges: JudgesFile,
}

/// A level, or none for `auto`.
#[derive(Clone, Copy)]
struct WantedLevel(Option<Level>);

fn wanted_level(text: &str) -> Result<WantedLevel, &'static str> {
    match Level::from_name(text) {
        None if !text.eq_ignore_ascii_case("auto") => {
            Err("a level is one of beginner, intermediate, expert, ai and auto")
        }
        level => Ok(WantedLevel(level)),
    }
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
    #[serde(flatten)]
    for_level: Option<ForLevel>,
}

/// What `--for` adds.
#[derive(Serialize)]
struct ForLevel {
    level: Level,
    basis: Option<Basis>,
    /// Whether too little was at stake for the accuracy to say anything.
    accuracy_withheld: bool,
    summary: String,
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
    let cancel = Cancel::new();
    let Some(WantedLevel(level)) = args.level else {
        let mut review = Review::new(&game);
        review.extend(judged(&game, Reviewer::new(&model).batches(&*game, cancel))?);
        let (accuracy, points) = (review.accuracy().unwrap_or(100.0), review.turning_points());
        return output.report(&Report::new(&game, review.moves(), accuracy, points));
    };
    let level = level.or_else(|| Level::of_game(&game)).unwrap_or_default();
    let mut report = coach::Report::new(&game);
    report.extend(judged(&game, args.judges.coach(&model, level)?.batches(&*game, cancel))?);
    output.report(&Report::for_level(&game, &report, level))
}

/// The moves of all `batches`, unless the caller stops the work.
fn judged(
    game: &Game,
    batches: impl Iterator<Item = Vec<MoveReview>>,
) -> Result<Vec<MoveReview>, Failure> {
    let (interrupted, bar) = (progress::interrupt(), progress::bar(game.moves(), "Reviewing"));
    let batches = batches.take_while(|_| !interrupted.load(Ordering::Relaxed));
    let moves: Vec<_> = batches.inspect(|batch| bar.inc(batch.len() as u64)).flatten().collect();
    if moves.len() as u64 >= game.moves() {
        return Ok(moves);
    }
    Err(Failure::refused(format!("stopped after {} of {} moves", moves.len(), game.moves())))
}

impl Report {
    fn new(
        game: &Game,
        moves: &[MoveReview],
        accuracy: f64,
        turning_points: &[MoveReview],
    ) -> Self {
        let pace = Pace::of(game);
        let mistakes = |moves: &[MoveReview]| {
            moves.iter().filter_map(|judged| Mistake::new(game, pace, judged)).collect()
        };
        let count = |grade| moves.iter().filter(|judged| judged.grade() == Some(grade)).count();
        Self {
            accuracy,
            moves: moves.len(),
            score: game.score(),
            grades: Grade::ALL.map(|grade| (grade.name(), count(grade))).into(),
            turning_points: mistakes(turning_points),
            mistakes: mistakes(moves),
            usual_move_seconds: pace.map(|pace| pace.usual.as_secs_f64()),
            hurrying: pace.and_then(|pace| Hurrying::new(game, pace, moves)),
            for_level: None,
        }
    }

    fn for_level(game: &Game, report: &coach::Report, level: Level) -> Self {
        let points: Vec<_> = report.turning_points().iter().map(|episode| episode.first).collect();
        let for_level = Some(ForLevel {
            level,
            basis: report.basis(),
            accuracy_withheld: report.accuracy().is_none(),
            summary: Story::of(game, report).to_string(),
        });
        Self { for_level, ..Self::new(game, report.moves(), report.raw_accuracy(), &points) }
    }
}

impl Hurrying {
    fn new(game: &Game, pace: Pace, moves: &[MoveReview]) -> Option<Self> {
        let flagged = moves.iter().filter(|judged| judged.is_flagged());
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

impl ForLevel {
    fn write(&self, f: &mut fmt::Formatter, accuracy: f64) -> fmt::Result {
        if self.accuracy_withheld {
            write!(f, ", too little at stake for an accuracy")?;
        } else {
            write!(f, ", accuracy {accuracy:.1}%")?;
        }
        let by = if self.basis == Some(Basis::RuleOfThumb) { ", by a rule of thumb" } else { "" };
        writeln!(f, " (judge: {}{by})\n\n{}\n", self.level.name(), self.summary)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let graded: usize = self.grades.values().sum();
        write!(f, "Score {}, moves {}", self.score, self.moves)?;
        if graded == 0 {
            return write!(f, ". There is no move to grade.");
        }
        match &self.for_level {
            Some(for_level) => for_level.write(f, self.accuracy)?,
            None => writeln!(f, ", accuracy {:.1}%\n", self.accuracy)?,
        }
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
