//! From a command line to the screens that the app opens with.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use profiles::{DataFolder, Disk};
use twenty48::{Game, Mode, Seed, Settings};
use twenty48_ai::Model;

use crate::cli::{self, Call, Command};
use crate::game_2048;
use crate::screen::{Calendar, Route};
use crate::store::Store;
use crate::text::Language;
use crate::{accounts, game_defender};

/// What the app takes from the world around it. Tests hand in their own.
pub struct Surroundings {
    /// The seed from which games get theirs.
    pub seed: u64,
    /// Tells the date and time.
    pub calendar: Calendar,
    /// The system's language.
    pub language: Language,
    /// The AI's network.
    pub model: Model,
    /// Whether to open the sound device.
    pub speakers: bool,
    /// Writes the files.
    pub disk: Disk,
}

impl Surroundings {
    pub(crate) fn of_this_computer() -> Self {
        Self {
            // The standard library keys each `RandomState` from the system's randomness.
            seed: RandomState::new().hash_one(()),
            calendar: Timestamp::now,
            language: Language::of_system(),
            model: Model::built_in(),
            speakers: true,
            disk: Disk::default(),
        }
    }
}

/// Why the app cannot open.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// The flags ask for a game that cannot be.
    #[error("{0}")]
    WrongCall(String),
    /// A file or the data folder cannot be used.
    #[error("{0}")]
    Refused(String),
}

impl LaunchError {
    fn wrong_call(cause: impl std::fmt::Display) -> Self {
        Self::WrongCall(cause.to_string())
    }
}

/// A checked command line, with all that the app needs to open.
pub struct Launch {
    pub(crate) store: Store,
    /// The screens to open, with the shown one last.
    pub(crate) routes: Vec<Route>,
    pub(crate) language: Option<Language>,
    pub(crate) surroundings: Surroundings,
}

impl Launch {
    /// Checks `call` and opens its data folder.
    pub fn new(call: &Call, surroundings: Surroundings) -> Result<Self, LaunchError> {
        let seed = dice::Dice::stream(surroundings.seed, 1).seed();
        let routes = match &call.command {
            None => vec![Route::Accounts(accounts::Page::Welcome)],
            Some(Command::Twenty48(flags)) => {
                let game = game_of(flags, seed, (surroundings.calendar)())?;
                let play = game_2048::play::Entry::FromCommandLine(Box::new(game));
                vec![Route::Home, Route::Start2048, Route::Play2048(play)]
            }
            Some(Command::Defender(flags)) => defender_routes(flags, seed)?,
            Some(Command::Replay { file }) => vec![Route::Home, replay_route(file)?],
        };
        let folder = DataFolder::new(data_folder(call)?).with_disk(surroundings.disk.clone());
        let store = Store::open(folder, surroundings.calendar);
        Ok(Self { store, routes, language: call.lang, surroundings })
    }
}

/// The folder of `--data-dir`, or else the system's place for the app's data.
pub fn data_folder(call: &Call) -> Result<PathBuf, LaunchError> {
    let usual = || Some(directories::ProjectDirs::from("", "", "Twincade")?.data_dir().to_owned());
    let homeless =
        || LaunchError::Refused("there is no home folder: name one with --data-dir".into());
    call.data_dir.clone().or_else(usual).ok_or_else(homeless)
}

fn game_of(flags: &cli::Twenty48, seed: u64, now: Timestamp) -> Result<Game, LaunchError> {
    let settings = match (flags.board, flags.mode) {
        (Some(board), None | Some(Mode::Custom)) => Settings::from_layout(board),
        (Some(_), Some(mode)) => {
            let cause = format!(
                "--board starts a custom game, so it cannot go with --mode {}",
                mode.name()
            );
            return Err(LaunchError::WrongCall(cause));
        }
        (None, mode) => Settings::usual(mode.unwrap_or(Mode::Classic), game_2048::utc_date(now)),
    };
    Game::new(settings, flags.seed.map_or(Seed::Random(seed), Seed::Chosen))
        .map_err(LaunchError::wrong_call)
}

fn defender_routes(flags: &cli::Defender, seed: u64) -> Result<Vec<Route>, LaunchError> {
    let mut routes = vec![Route::Home, Route::Defender(game_defender::Entry::Menu(flags.mode))];
    if flags.seed.is_some() || flags.level.is_some() {
        let mode = flags.mode.unwrap_or(defender::Mode::Standard);
        let setup = defender::Setup::new(mode, flags.seed.unwrap_or(seed));
        let setup = setup.with_level(flags.level.unwrap_or(1)).map_err(LaunchError::wrong_call)?;
        routes.push(Route::Defender(game_defender::Entry::Unranked(Box::new(setup))));
    }
    Ok(routes)
}

fn replay_route(file: &Path) -> Result<Route, LaunchError> {
    let refused = |cause| LaunchError::Refused(format!("{}: {cause}", file.display()));
    Ok(Route::watching(records::Replay::read(file).map_err(refused)?, None))
}
