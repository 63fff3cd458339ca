//! What a platform hands the app, and the screens that it opens with.

use dice::Dice;
use jiff::Timestamp;
use records::Replay;
use session::{Services, Session, Settings};
use twenty48::{Board, Game, Mode, Seed};
use ui_kit::abilities::Abilities;
use ui_kit::sound::Speakers;
use ui_kit::text::Language;

use crate::appearance::Appearance;
use crate::screen::{AccountPage, DefenderPage, PlayEntry, Route};
use crate::views::twenty48::utc_date;

/// All that the app takes from the world around it. A gamepad's events go in by
/// [`App::pad_feed`](crate::App::pad_feed).
pub struct Platform {
    /// Storage, jobs, the clock and file dialogs.
    pub services: Services,
    /// Fresh randomness, from which games get their seeds.
    pub seed: u64,
    /// Where sound goes.
    pub speakers: Box<dyn Speakers>,
    /// The system's language.
    pub system_language: Language,
    /// The language that was asked for, for this run only.
    pub asked_language: Option<Language>,
    /// What it can and cannot do.
    pub abilities: Abilities,
    /// The Chinese typeface, unless it installs that itself when it is needed.
    pub chinese_font: Option<&'static [u8]>,
}

/// What to open with, as a command line or a link says it.
pub enum Opening {
    /// The welcome screen, or the game of a user who stays logged in.
    Welcome,
    /// A guest's game of 2048.
    Twenty48 {
        /// Its mode, with the usual settings.
        mode: Option<Mode>,
        /// Its seed, if the player chose one.
        seed: Option<u64>,
        /// The board that a Custom game starts from.
        board: Option<Board>,
    },
    /// Defender's menu, or with a seed, a level or a crew an unranked game.
    Defender {
        /// The mode.
        mode: Option<defender::Mode>,
        /// The seed, if the player chose one.
        seed: Option<u64>,
        /// The level to start on.
        level: Option<u32>,
        /// Who flies, if the player said.
        crew: Option<defender::Crew>,
    },
    /// The viewer of a replay.
    Replay(Replay),
}

/// Why an [`Opening`] asks for a game that cannot be.
#[derive(Debug, thiserror::Error)]
pub enum WrongOpening {
    /// A board was given with a mode that takes none.
    #[error("--board starts a custom game, so it cannot go with --mode {}", .0.name())]
    BoardWithMode(Mode),
    /// The rules of 2048 refuse it.
    #[error(transparent)]
    Twenty48(#[from] twenty48::SettingsError),
    /// The rules of Defender refuse it.
    #[error(transparent)]
    Defender(#[from] defender::SetupError),
}

/// All that the app needs to open.
pub struct Launch {
    pub(crate) session: Session,
    pub(crate) appearance: Settings<Appearance>,
    /// The screens to open, with the shown one last.
    pub(crate) routes: Vec<Route>,
    pub(crate) platform: Platform,
}

impl Launch {
    /// Checks `opening`, and only then opens the data folder.
    pub fn new(platform: Platform, opening: Opening) -> Result<Self, WrongOpening> {
        let routes =
            opening.routes(Dice::stream(platform.seed, 1).seed(), platform.services.clock.now())?;
        let session = Session::open(platform.services.clone());
        Ok(Self { appearance: session.app_settings(), session, routes, platform })
    }

    /// How the player wants the app to look, for a window that is still to be made.
    pub fn appearance(&self) -> &Appearance {
        self.appearance.value()
    }
}

impl Opening {
    pub(crate) fn routes(
        self,
        fresh_seed: u64,
        now: Timestamp,
    ) -> Result<Vec<Route>, WrongOpening> {
        Ok(match self {
            Self::Welcome => vec![Route::Accounts(AccountPage::Returning)],
            Self::Twenty48 { mode, seed, board } => {
                let seed = seed.map_or(Seed::Random(fresh_seed), Seed::Chosen);
                let game = Box::new(Game::new(settings_of(mode, board, now)?, seed)?);
                vec![Route::Home, Route::Start2048, Route::Play2048(PlayEntry::Direct(game))]
            }
            Self::Defender { mode, seed: None, level: None, crew: None } => {
                vec![Route::Home, Route::Defender(DefenderPage::Menu(mode))]
            }
            Self::Defender { mode, seed, level, crew } => {
                let setup = defender::Setup::new(
                    mode.unwrap_or(defender::Mode::Standard),
                    seed.unwrap_or(fresh_seed),
                );
                let setup = setup.with_crew(crew.unwrap_or_default())?;
                let game = DefenderPage::Unranked(Box::new(setup.with_level(level.unwrap_or(1))?));
                vec![Route::Home, Route::Defender(DefenderPage::Menu(mode)), Route::Defender(game)]
            }
            Self::Replay(replay) => vec![Route::Home, Route::watching(replay, None)],
        })
    }
}

fn settings_of(
    mode: Option<Mode>,
    board: Option<Board>,
    now: Timestamp,
) -> Result<twenty48::Settings, WrongOpening> {
    match (board, mode) {
        (Some(board), None | Some(Mode::Custom)) => Ok(twenty48::Settings::from_layout(board)),
        (Some(_), Some(mode)) => Err(WrongOpening::BoardWithMode(mode)),
        (None, mode) => Ok(twenty48::Settings::usual(mode.unwrap_or(Mode::Classic), utc_date(now))),
    }
}
