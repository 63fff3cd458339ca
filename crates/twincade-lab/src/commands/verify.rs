//! `verify`: plays a replay of either game again, and checks its claimed result.

use std::fmt;
use std::path::PathBuf;

use records::{GameKind, OpenError, Replay};
use serde::Serialize;
use twenty48::{Board, Game, Source};

use crate::failure::Failure;
use crate::input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  twincade-lab verify game.replay
  twincade-lab verify game.vrs
  twincade-lab verify --json - < game.replay";

/// The `source` of a game that Twincade dealt itself.
const OWN_SOURCE: &str = "twincade";

/// The file to verify.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A replay of either game, another program's game of 2048, or - for standard input
    file: PathBuf,
}

/// The verdict. A refused file has no score, since its claim is all that there is.
#[derive(Serialize)]
struct Report {
    valid: bool,
    game: Option<GameKind>,
    score: Option<i128>,
    /// These two are for 2048 only.
    moves: Option<u64>,
    board: Option<Board>,
    /// Where the game was played.
    source: Option<&'static str>,
    /// False for a game of Defender that brings a tuning table of its own.
    shipped_rules: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args, output: &Output) -> Result<(), Failure> {
    let mut kind = None;
    let verdict = input::read(&args.file, Replay::MAX_BYTES).and_then(|bytes| {
        let opened = Replay::open(&bytes);
        kind = match &opened {
            Ok(replay) => Some(replay.kind()),
            Err(OpenError::Outside { .. }) => Some(GameKind::Twenty48),
            Err(_) => Replay::claimed_kind(&bytes),
        };
        opened.map_err(|error| Failure::about(input::name_of(&args.file), error))
    });
    let game = match &verdict {
        Ok(Replay::Twenty48(game)) => Some(&**game),
        _ => None,
    };
    let source = game.and_then(Game::source).map_or(OWN_SOURCE, Source::name);
    output.report(&Report {
        valid: verdict.is_ok(),
        game: kind,
        score: verdict.as_ref().ok().map(Replay::score),
        moves: game.map(Game::moves),
        board: game.map(|game| *game.board()),
        source: verdict.is_ok().then_some(source),
        shipped_rules: verdict.as_ref().ok().map(has_shipped_rules),
        error: verdict.as_ref().err().map(Failure::to_string),
    })?;
    verdict.map(drop)
}

fn has_shipped_rules(replay: &Replay) -> bool {
    let Replay::Defender(flight) = replay else { return true };
    let setup = flight.recording.setup();
    setup.has_shipped_tuning()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game.zip(self.score) {
            Some((GameKind::Twenty48, score)) => {
                match self.source.filter(|&name| name != OWN_SOURCE) {
                    Some(name) => write!(
                        f,
                        "Legal, with tiles given by {name}: a game of 2048 that scores {score}"
                    ),
                    None => write!(f, "Valid: a game of 2048 that scores {score}"),
                }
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
