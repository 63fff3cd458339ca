//! `convert`: writes a game of 2048 in another format.

use std::fmt;
use std::path::PathBuf;

use records::{Replay, write_vrs};
use serde::Serialize;
use storage::{Disk, Storage};

use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  twincade-lab convert game.replay --to vrs --out game.vrs
  twincade-lab convert shared.game2048.json --to replay --out game.replay";

/// What to convert, and to what.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game of 2048, from Twincade or another program, or - for standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// Where to write it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// A format that can be written.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Twincade's own, which holds any game
    Replay,
    /// 2048verse's, which holds a game from two small tiles, with no walls or props
    Vrs,
}

/// What was written.
#[derive(Serialize)]
struct Converted {
    moves: u64,
}

impl fmt::Display for Converted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves written: {}", self.moves)
    }
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    if input::is_stdin(&args.out) || input::is_same_file(&args.out, &args.file) {
        return Err(Failure::wrong_call("--out must name a file, and not the one that is read"));
    }
    let (game, name) = (input::read_2048(&args.file)?, input::name_of(&args.file));
    let moves = game.moves();
    let bytes = match args.to {
        Format::Replay => {
            Replay::Twenty48(game).encode().map_err(|e| Failure::about(name, e))?.into()
        }
        Format::Vrs => write_vrs(&game).map_err(|error| Failure::about(name, error))?,
    };
    Disk::default().write(&args.out, &bytes).map_err(Failure::refused)?;
    output.report(&Converted { moves })
}
