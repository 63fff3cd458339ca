//! The command line.

use std::path::PathBuf;

use app::Opening;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use defender::Crew;
use records::{OpenError, Replay};
use storage::{Disk, Storage};
use twenty48::Board;
use ui_kit::text::Language;

const EXAMPLES: &str = "\
Examples:
  twincade                                    Log in, register or play as a guest
  twincade 2048 --mode props                  Straight into a game of 2048
  twincade 2048 --board '2 2 0/0 # 4/0 0 8'   Play on from a board of your own
  twincade defender --mode arcade --level 3   An unranked game of Defender
  twincade replay best.replay                 Watch a replay of either game";

/// A desktop arcade with two games: 2048 and Defender.
#[derive(Debug, clap::Parser)]
#[command(name = "twincade", version, after_help = EXAMPLES)]
pub struct Call {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// Where accounts, saves and records are kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "TWINCADE_DATA_DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// The language for this run [default: as in Settings]
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(Language::ALL.map(Language::tag))
        .map(|tag| Language::from_tag(&tag).unwrap_or_default()))]
    pub lang: Option<Language>,
    /// Print when each frame begins, in microseconds from the start, for the benchmark
    #[arg(long, global = true, hide = true)]
    pub(crate) log_frames: bool,
    /// Print the icon as SVG, for the packages
    #[arg(long, hide = true)]
    pub(crate) print_icon: bool,
}

/// Why the app cannot open.
#[derive(Debug, thiserror::Error)]
pub enum CallError {
    /// The flags ask for a game that cannot be.
    #[error(transparent)]
    Wrong(#[from] app::WrongOpening),
    /// A file, the data folder or the display cannot be used.
    #[error("{0}")]
    Refused(String),
}

impl Call {
    /// What the app is to open with.
    pub fn opening(&self) -> Result<Opening, CallError> {
        Ok(match self.command {
            None => Opening::Welcome,
            Some(Command::Twenty48(Twenty48 { mode, seed, board })) => {
                Opening::Twenty48 { mode, seed, board }
            }
            Some(Command::Defender(Defender { mode, seed, level, players, wingman })) => {
                let crew = players.map(|count| if count == 2 { Crew::Pair } else { Crew::Solo });
                Opening::Defender {
                    mode,
                    seed,
                    level,
                    crew: crew.or(wingman.then_some(Crew::Wingman)),
                }
            }
            Some(Command::Replay { ref file }) => {
                let refused = |cause| CallError::Refused(format!("{}: {cause}", file.display()));
                let bytes = Disk::default().read(file, Replay::MAX_BYTES as u64);
                let bytes = bytes.map_err(|error| refused(OpenError::Replay(error.into())))?;
                Opening::Replay(Replay::open(&bytes).map_err(refused)?)
            }
        })
    }

    /// The folder of `--data-dir`, or else the system's place for the app's data.
    pub(crate) fn data_folder(&self) -> Result<PathBuf, CallError> {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Twincade")?.data_dir().to_owned());
        let homeless =
            || CallError::Refused("there is no home folder: name one with --data-dir".into());
        self.data_dir.clone().or_else(usual).ok_or_else(homeless)
    }
}

/// What to open in place of the welcome screen.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Go straight into a guest's game of 2048
    #[command(name = "2048")]
    Twenty48(Twenty48),
    /// Open Defender's menu as a guest, or with any flag but --mode an unranked game
    Defender(Defender),
    /// Watch a replay of either game
    Replay {
        /// A replay that was exported or recorded, or another program's game of 2048
        file: PathBuf,
    },
}

/// The flags of `twincade 2048`.
#[derive(Debug, clap::Args)]
pub struct Twenty48 {
    /// The mode, with its usual settings [default: classic]
    #[arg(long, value_parser = PossibleValuesParser::new(twenty48::Mode::ALL.iter().map(|mode| mode.name()))
        .try_map(|name| name.parse::<twenty48::Mode>()))]
    pub mode: Option<twenty48::Mode>,
    /// The same seed brings the same tiles. Such games have a best score of their own. A Daily
    /// keeps the day's seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start a Custom game from this board: rows between slashes, 0 for empty, # for a wall
    #[arg(long, value_parser = Board::read, allow_hyphen_values = true)]
    pub board: Option<Board>,
}

/// The flags of `twincade defender`.
#[derive(Debug, clap::Args)]
pub struct Defender {
    /// The mode [default: as last played for the menu, and standard for a game]
    #[arg(long, value_parser = PossibleValuesParser::new(defender::Mode::ALL.iter().map(|mode| mode.name()))
        .try_map(|name| name.parse::<defender::Mode>()))]
    pub mode: Option<defender::Mode>,
    /// The same seed brings the same planet and aliens
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The level to start on
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    /// 1, or 2 at one keyboard or with pads
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub players: Option<u8>,
    /// Give the second seat to the autopilot
    #[arg(long, conflicts_with = "players")]
    pub wingman: bool,
}
