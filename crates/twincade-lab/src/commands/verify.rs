//! `verify`: plays a replay of either game again, and checks its claimed result.

use std::fmt;
use std::path::PathBuf;

use defender::Tuning;
use records::{GameKind, Replay};
use serde::Serialize;

use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  twincade-lab verify game.replay
  twincade-lab verify --json - < game.replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A replay of either game, or - for standard input
    file: PathBuf,
}

/// The verdict. A refused file has no score, since its claim is all that there is.
#[derive(Serialize)]
struct Report {
    valid: bool,
    game: Option<GameKind>,
    score: Option<i128>,
    /// False for a game of Defender that brings a tuning table of its own.
    shipped_rules: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let bytes = input::read(&args.file, Replay::MAX_BYTES);
    let claimed = bytes.as_deref().ok().and_then(Replay::claimed_kind);
    let verdict = bytes.and_then(|bytes| {
        Replay::decode(&bytes).map_err(|error| Failure::about(input::name_of(&args.file), error))
    });
    output.report(&Report {
        valid: verdict.is_ok(),
        game: claimed,
        score: verdict.as_ref().ok().map(Replay::score),
        shipped_rules: verdict.as_ref().ok().map(has_shipped_rules),
        error: verdict.as_ref().err().map(Failure::to_string),
    })?;
    verdict.map(drop)
}

fn has_shipped_rules(replay: &Replay) -> bool {
    let Replay::Defender(flight) = replay else { return true };
    let setup = flight.recording.setup();
    *setup.tuning() == Tuning::of(setup.mode())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game.zip(self.score) {
            Some((GameKind::Twenty48, score)) => {
                write!(f, "Valid: a game of 2048 that scores {score}")
            }
            Some((GameKind::Defender, score)) if self.shipped_rules == Some(false) => write!(
                f,
                "Valid, but not by the shipped rules: a retuned game of Defender that scores {score}"
            ),
            Some((GameKind::Defender, score)) => {
                write!(f, "Valid: a game of Defender that scores {score}")
            }
            None => f.write_str("Not valid"),
        }
    }
}
