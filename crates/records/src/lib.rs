//! What outlives a game: the 2048 save, replays of both games, and the records behind best scores,
//! history and the halls of fame.
//!
//! ```
//! use records::{Database, GameId, Player, Replay, Timestamp};
//! use twenty48::{Action, Game, Seed, Settings};
//!
//! let mut game = Game::new(Settings::CLASSIC, Seed::Random(7))?;
//! while let Some(direction) = { game.board().legal_moves().next() } {
//!     game.apply(Action::Move(direction))?;
//! }
//!
//! let file = Replay::of_2048(&game).encode()?;
//! assert_eq!(Replay::decode(file.as_bytes())?, Replay::of_2048(&game));
//!
//! let mut database = Database::in_memory();
//! database.record_2048(&Player::Guest, GameId::generate(), &game, Timestamp::now())?;
//! let best = database.bests(&Player::Guest)?.get(game.settings());
//! assert_eq!(best.ranked, Some(game.score()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bests;
mod claim;
mod database;
mod game_id;
mod keeper;
mod player;
mod replay;
mod save;

pub use bests::{Best, Bests};
pub use claim::Impossible;
pub use database::{
    Database, DatabaseError, DefenderEntry, Entry2048, HALL_SIZE, Outcome, PastGame, Ranking,
    Statistics,
};
pub use game_id::GameId;
pub use jiff::Timestamp;
pub use keeper::{AUTOSAVE_EVERY, Access, Chores, Keeper, Slot};
pub use player::{HallName, Player};
pub use replay::{Flight, GameKind, Replay, ReplayError};
pub use save::{Rejected, Save, SaveError, SaveFile, SaveStatus, WriteError};
