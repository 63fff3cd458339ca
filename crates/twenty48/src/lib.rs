//! The rules of 2048: boards of every size, six modes, props, undo, ranking and notation.
//!
//! A [`Game`] is its [`Settings`], its [`Seed`] and its [`Action`]s. It knows no clock, file or
//! thread, so the same inputs always give the same game. A game that was played elsewhere has no
//! seed, and is told each new tile: see [`Game::with_given_tiles`].
//!
//! ```
//! use twenty48::{Action, Board, Direction, Game, Seed, Settings, Start, Status};
//!
//! let board = Board::read("4 4 .\n. # 2")?;
//! let settings = Settings::Custom { start: Start::Layout(board), target: Some("8".parse()?) };
//! let mut game = Game::new(settings, Seed::Chosen(7))?;
//!
//! game.apply(Action::Move(Direction::Left))?;
//! assert_eq!((game.score(), game.status()), (8, Status::Won));
//!
//! game.apply(Action::Undo)?;
//! assert_eq!(game.board().to_string(), "4 4 0/0 # 2");
//! assert_eq!(Game::rebuild(&game.transcript())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis_board;
mod as_text;
mod board;
mod direction;
mod game;
mod notation;
mod props;
mod regions;
mod settings;
mod size;
mod slide;
mod tile;

pub use analysis_board::AnalysisBoard;
pub use board::{Board, Cell, NewTile};
pub use direction::{Direction, DirectionError};
pub use game::{
    Action, Credit, Ending, Event, Game, GivenMove, Goal, Help, Hurrying, Mark, Pace, RebuildError,
    Refusal, Seed, Snapshot, Source, SourceError, Status, Step, StepError, Transcript, Turn,
};
pub use notation::ReadError;
pub use props::{Hand, Prop, PropUse};
pub use settings::{
    Date, DateError, Mode, ModeError, Settings, SettingsError, Start, TimeLimit, Walls,
};
pub use size::{Position, Size, SizeError};
pub use slide::{Movement, Slide};
pub use tile::{Tile, TileError};
