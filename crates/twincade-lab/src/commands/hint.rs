//! `hint`: the AI's opinion of one board. Its flags and its answer serve `engine` and `play` too.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;
use twenty48::{Board, Direction};
use twenty48_ai::{Advisor, Depth, Effort, Kernel, Model, Strength};

use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  echo '2 2 0 0/0 4 4 8/0 0 0 0/2 0 0 2' | twincade-lab hint -
  twincade-lab hint board.txt --strength max --json

A higher value is better. On 4x4 it is a safety score from 0 to 1, which compares moves and is not
a chance of winning. On other boards it is an estimate of the points still to come.";

/// Which board, and how hard to think.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file with one board, as typed or pasted, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    thinking: Thinking,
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
}

impl Hint {
    pub fn new(board: Board, advisor: &mut Advisor) -> Self {
        let advice = advisor.advise(&board);
        let values = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, advice.value(direction)?)));
        Self { board, best: advice.best(), values: values.collect(), is_safety: advice.is_safety() }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.board)?;
        let Some(best) = self.best else { return write!(f, "No move is left.") };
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
    let mut advisor = args.thinking.advisor(&args.thinking.model()?).with_threads();
    output.report(&Hint::new(board, &mut advisor))
}
