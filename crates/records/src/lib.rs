//! What outlives a game: the 2048 save, replays of both games, and the records behind best scores,
//! history and the halls of fame.
//!
//! This crate is internal to Twincade.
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

mod backup;
mod bests;
mod claim;
mod database;
mod game_id;
mod outside;
mod player;
mod policy;
mod replay;
mod save;

pub use backup::{Backup, SealedBackup};
pub use bests::{Best, Bests};
pub use claim::Impossible;
pub use database::{
    Contest, Database, DatabaseError, DefenderEntry, DefenderGame, Entry2048, GameRows, HALL_SIZE,
    MistakeTally, Mistakes, Outcome, PastGame, Ranking, Statistics,
};
pub use game_id::GameId;
pub use jiff::Timestamp;
pub use outside::{Fault, MAX_GIVEN_MOVES, OpenError, VRS_EXTENSION, VrsError, write_vrs};
pub use player::{HallName, Player};
pub use policy::{AUTOSAVE_AFTER, Access, DueWrites, SavePolicy, SaveWrite, Slot, is_practice};
pub use replay::{DefenderReplay, GameKind, Replay, ReplayError};
pub use save::{
    JournalEntry, Rejected, Save, SaveContents, SaveError, SaveFile, SaveStatus, WriteError,
};
