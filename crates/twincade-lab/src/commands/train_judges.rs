//! `train-judges`: makes the coach's judges of people.

use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use serde::Serialize;
use storage::{Disk, Storage};
use twenty48_ai::Cancel;
use twenty48_ai::coach::Judges;

use crate::failure::Failure;
use crate::output::Output;
use crate::{count, progress};

const EXAMPLES: &str = "\
Examples:
  twincade-lab train-judges --out my.judges       Makes the built-in judges again
  twincade-lab hint board.txt --for beginner --judges my.judges";

/// Beginner, intermediate and expert.
const JUDGES: u64 = 3;

/// How long to train.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to write the judges
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many moves of model players each judge watches
    #[arg(long, value_name = "N", default_value_t = 25_000_000, value_parser = count::any::<u64>)]
    moves: u64,
    /// The same seed gives the same judges
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

/// What was written.
#[derive(Serialize)]
struct Trained {
    bytes: usize,
}

impl fmt::Display for Trained {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wrote the judges, {} kB.", self.bytes / 1000)
    }
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let (interrupted, cancel) = (progress::interrupt(), Cancel::new());
    let bar = progress::bar(args.moves.saturating_mul(JUDGES), "Training");
    let judges = Judges::train(args.moves, args.seed, &cancel, &|moves| {
        bar.inc(moves);
        if interrupted.load(Ordering::Relaxed) {
            cancel.cancel();
        }
    });
    drop(bar);
    let file =
        judges.ok_or_else(|| Failure::refused("stopped, and nothing was written"))?.to_bytes();
    Disk::default().write(&args.out, &file).map_err(Failure::refused)?;
    output.report(&Trained { bytes: file.len() })
}
