//! Where a screen can send the player, as plain data.

use defender::{Mode, Outcome, Playback, Setup};
use records::{DefenderReplay, GameId, Replay};
use twenty48::{Board, Direction, Game, Settings};
use twenty48_ai::review::{Opinion, Theme};

/// What a screen asks the app to do.
pub enum Request {
    /// Opens a screen above this one. A game also closes any game that is open.
    Open(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    Back,
    Home,
    /// Goes to the home screen, and from there into the saved game.
    HomeAndContinue,
    /// Closes the account screens, for the screen that led to them or else the home screen.
    LeaveAccounts,
    /// Closes every screen and opens these, with the shown one last.
    StartOver(Vec<Route>),
    /// Copies what this screen has to share.
    Share,
    LogOut,
    Quit,
}

/// What a screen's Share passes on.
pub enum Shared {
    /// A board to play from.
    Board(Board),
    /// A game to watch.
    Replay(Replay),
    /// The player's own game of 2048, which they have just won or ended.
    Result(Box<Game>),
}

/// A screen that can be opened.
pub enum Route {
    Home,
    Settings,
    Accounts(AccountPage),
    History(HistoryPage),
    Start2048,
    Play2048(PlayEntry),
    Review2048(Played),
    Watch2048(Played),
    /// The analysis board, from this position or else to be set up.
    Analysis2048(Option<Board>),
    Why2048(Box<Mistake>),
    Lessons2048(Vec<Lesson>),
    /// Puzzles of this theme, or of all.
    Puzzles2048(Option<Theme>),
    Defender(DefenderPage),
}

/// One of the account screens.
#[derive(Clone, Copy)]
pub enum AccountPage {
    Welcome,
    /// The moment in which a user who stays logged in is logged in again.
    Returning,
    LogIn,
    Register,
    Account,
    ChangePassword,
    Delete,
    Restore,
}

/// One of the screens about past games.
#[derive(Clone, Copy)]
pub enum HistoryPage {
    MyGames,
    /// The hall of games with these settings, or if there is none another of their mode.
    HallOfFame(Settings),
    OpenFile,
}

/// Where a game of 2048 comes from.
pub enum PlayEntry {
    /// The start screen, or a review's Try again.
    New(Box<Game>),
    /// A command line or a link. No How to play may block it.
    Direct(Box<Game>),
    /// The player's save.
    Continue,
}

/// A game of 2048 to watch or review.
pub struct Played {
    pub game: Box<Game>,
    /// Its record, if it has one here.
    pub id: Option<GameId>,
}

/// A move of 2048 that had a better one.
#[derive(Clone, Copy)]
pub struct Mistake {
    pub board: Board,
    pub played: Direction,
    pub opinion: Opinion,
}

/// A mistake to try again.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub mistake: Mistake,
    /// The number of its move in the game.
    pub number: u64,
}

/// One of Defender's screens.
pub enum DefenderPage {
    /// With this mode chosen, or else the last one played.
    Menu(Option<Mode>),
    Controls,
    /// The campaign's planets and medals.
    Planets,
    HallOfFame,
    /// The hall of fame of this mode, with this game highlighted.
    PlaceInHall(Mode, GameId),
    Play(Mode),
    /// An unranked game from this level.
    Practise(Mode, u32),
    /// A game whose seed or level the player chose.
    Unranked(Box<Setup>),
    Watch(Box<DefenderReplay>),
    /// A replay that stands at one of its debrief's moments, and how it ends.
    WatchFrom(Box<Playback>, Outcome),
    Debrief(Box<DefenderReplay>),
}

impl Route {
    /// The viewer for `replay`, which is the record `id` if it has one here.
    pub fn watching(replay: Replay, id: Option<GameId>) -> Self {
        match replay {
            Replay::Twenty48(game) => Self::Watch2048(Played { game, id }),
            Replay::Defender(game) => Self::Defender(DefenderPage::Watch(Box::new(game))),
        }
    }
}

impl AccountPage {
    /// The request to open it.
    pub fn request(self) -> Request {
        Request::Open(Route::Accounts(self))
    }
}
