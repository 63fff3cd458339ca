//! `pack`: shrinks a checkpoint for shipping.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;
use storage::{Disk, Storage};

use super::train::read_checkpoint;
use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  twincade-lab pack net.checkpoint --out net.model
  twincade-lab pack net.checkpoint --out small.model --max-bytes 3000000";

/// What to pack, and how small.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A checkpoint made by train, a packed model, or - for standard input
    file: PathBuf,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The largest size allowed
    #[arg(long, value_name = "N", default_value_t = 20_000_000)]
    max_bytes: usize,
}

/// What was written.
#[derive(Serialize)]
struct Packed {
    bytes: usize,
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Packed into {:.1} MB.", self.bytes as f64 / 1e6)
    }
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    if input::is_same_file(&args.out, &args.file) {
        return Err(Failure::wrong_call("--out names the checkpoint, which packing would destroy"));
    }
    let model = read_checkpoint(&args.file)?.pack(args.max_bytes).map_err(Failure::refused)?;
    Disk::default().write(&args.out, &model).map_err(Failure::refused)?;
    output.report(&Packed { bytes: model.len() })
}
