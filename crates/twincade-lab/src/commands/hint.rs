//! `hint`: the AI's opinion of one board. Its flags and its answer serve `engine` and `play` too.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;
use twenty48::{Board, Direction};
use twenty48_ai::coach::Coach;
use twenty48_ai::review::{Basis, Purpose};
use twenty48_ai::{Advisor, Cancel, Depth, Effort, Kernel, Level, Model, Strength};

use super::judging::{self, JudgesFile};
use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  echo '2 2 0 0/0 4 4 8/0 0 0 0/2 0 0 2' | twincade-lab hint -
  twincade-lab hint board.txt --strength max --json
  twincade-lab hint board.txt --for beginner

A higher value is better. On 4x4 with no walls it is a safety score from 0 to 1, which compares moves
and is not a chance of winning. On other boards it is an estimate of the points still to come.";

/// Which board, and how hard to think.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file with one board, as typed or pasted, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    asking: Asking,
}

/// The flags of `hint` and `engine`.
#[derive(clap::Args)]
pub(super) struct Asking {
    #[command(flatten)]
    thinking: Thinking,
    /// Judge for a player of this level: beginner, intermediate, expert or ai. Only ai thinks as
    /// --strength and --depth say
    #[arg(long = "for", value_name = "LEVEL", value_parser = judging::level)]
    level: Option<Level>,
    #[command(flatten)]
    judges: JudgesFile,
}

/// Whoever answers.
pub(super) enum Asked {
    Advisor(Advisor),
    Coach(Coach),
}

impl Asking {
    pub fn asked(&self) -> Result<Asked, Failure> {
        let model = self.thinking.model()?;
        let advisor = self.thinking.advisor(&model).with_threads();
        Ok(match self.level {
            Some(level) => Asked::Coach(self.judges.coach(&model, level)?.with_advisor(advisor)),
            None => Asked::Advisor(advisor),
        })
    }
}

/// The flags that choose an advisor.
#[derive(clap::Args)]
pub(super) struct Thinking {
    /// The work for each move: instant, fast, strong or max [default: strong]
    #[arg(long, value_parser = strength)]
    strength: Option<Strength>,
    /// Plain search of 1 to 6 plies on the network alone, for comparison with other programs
    #[arg(long, value_name = "N", value_parser = depth, conflicts_with = "strength")]
    depth: Option<Depth>,
    /// A packed model or a checkpoint to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// The vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
    #[arg(long, value_parser = kernel)]
    kernel: Option<Kernel>,
}

impl Thinking {
    pub fn effort(&self) -> Effort {
        self.depth.map_or(self.strength.unwrap_or_default().into(), Effort::from)
    }

    pub fn model(&self) -> Result<Model, Failure> {
        model(self.model.as_deref())
    }

    pub fn advisor(&self, model: &Model) -> Advisor {
        Advisor::new(model, self.effort()).with_kernel(self.kernel.unwrap_or_else(Kernel::fastest))
    }
}

/// The model in `file`, or else the built-in one.
pub(super) fn model(file: Option<&Path>) -> Result<Model, Failure> {
    let Some(path) = file else { return Ok(Model::built_in()) };
    Model::read(input::open(path)?).map_err(|error| Failure::about(input::name_of(path), error))
}

fn strength(text: &str) -> Result<Strength, &'static str> {
    Strength::from_name(text).ok_or("a strength is one of instant, fast, strong and max")
}

fn depth(text: &str) -> Result<Depth, String> {
    text.parse()
        .ok()
        .and_then(Depth::new)
        .ok_or(format!("a depth is 1 to {} plies", Depth::MAX.plies()))
}

pub(super) fn kernel(text: &str) -> Result<Kernel, String> {
    Kernel::available().find(|kernel| kernel.to_string().eq_ignore_ascii_case(text)).ok_or_else(
        || {
            let names: Vec<_> = Kernel::available().map(|kernel| kernel.to_string()).collect();
            format!("this processor runs {}", names.join(", "))
        },
    )
}

/// The advice on a board.
#[derive(Serialize)]
pub(super) struct Hint {
    board: Board,
    best: Option<Direction>,
    values: BTreeMap<Direction, f64>,
    #[serde(skip)]
    is_safety: bool,
    #[serde(flatten)]
    for_level: Option<ForLevel>,
}

/// What `--for` adds.
#[derive(Default, Serialize)]
struct ForLevel {
    losses: BTreeMap<Direction, f32>,
    grades: BTreeMap<Direction, &'static str>,
    reason: Option<String>,
    basis: Option<Basis>,
}

impl Hint {
    pub fn new(board: Board, asked: &mut Asked) -> Self {
        match asked {
            Asked::Advisor(advisor) => Self::by_advisor(board, advisor),
            Asked::Coach(coach) => Self::by_coach(board, coach),
        }
    }

    fn by_coach(board: Board, coach: &mut Coach) -> Self {
        let opinion = coach.opinion(&board, &Cancel::new());
        let for_level = opinion.map(|opinion| ForLevel {
            losses: by_direction(|way| opinion.loss(way)),
            grades: by_direction(|way| Some(opinion.grade(way)?.name())),
            reason: Some(Purpose::of(&board, &opinion).to_string()),
            basis: Some(opinion.basis),
        });
        Self {
            board,
            best: opinion.map(|opinion| opinion.best),
            values: by_direction(|way| opinion?.value(way).map(f64::from)),
            is_safety: false,
            for_level: Some(for_level.unwrap_or_default()),
        }
    }

    fn by_advisor(board: Board, advisor: &mut Advisor) -> Self {
        let advice = advisor.advise(&board);
        let (best, values) = (advice.best(), by_direction(|way| advice.value(way)));
        Self { board, best, values, is_safety: advice.is_safety(), for_level: None }
    }
}

fn by_direction<T>(of: impl Fn(Direction) -> Option<T>) -> BTreeMap<Direction, T> {
    Direction::ALL.into_iter().filter_map(|way| Some((way, of(way)?))).collect()
}

impl ForLevel {
    fn write(&self, f: &mut fmt::Formatter<'_>, best: Direction) -> fmt::Result {
        writeln!(f, "Move     Loss  Grade")?;
        for (direction, loss) in &self.losses {
            writeln!(f, "{direction:<6} {:>5.1}%  {}", 100.0 * loss, self.grades[direction])?;
        }
        if self.basis == Some(Basis::RuleOfThumb) {
            writeln!(f, "On this board the judge is a rule of thumb.")?;
        }
        write!(f, "\nBest: {best}, since {}", self.reason.as_deref().unwrap_or_default())
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.board)?;
        let Some(best) = self.best else { return write!(f, "No move is left.") };
        if let Some(for_level) = &self.for_level {
            return for_level.write(f, best);
        }
        let is_safety = self.is_safety;
        writeln!(f, "Move   {}", if is_safety { "Safety, out of 100" } else { "Points to come" })?;
        for (direction, value) in &self.values {
            let value =
                if is_safety { format!("{:.3}", 100.0 * value) } else { format!("{value:.1}") };
            writeln!(f, "{direction:<6} {value:>8}")?;
        }
        write!(f, "\nBest: {best}")
    }
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let text = input::read(&args.file, Board::MAX_INPUT_BYTES)?;
    let board = Board::read_bytes(&text)
        .map_err(|error| Failure::about(input::name_of(&args.file), error))?;
    output.report(&Hint::new(board, &mut args.asking.asked()?))
}
