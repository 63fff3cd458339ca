//! Why a file or a text gives no game.

use twenty48::{Refusal, SettingsError, SizeError, Source};

use super::MAX_GIVEN_MOVES;
use crate::{Replay, ReplayError};

/// Why [`Replay::open`] gave no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// It is over [`Replay::MAX_BYTES`].
    #[error("it is over the limit of {} bytes", Replay::MAX_BYTES)]
    TooLarge,
    /// It is in none of the formats.
    #[error(
        "it is not a game that Twincade can read, which are its own replays, 2048verse's .vrs, \
        the `replay_` text of 2048league, and andstatus's .game2048.json"
    )]
    Unknown,
    /// It is one of Twincade's own replays, and is refused as one.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// It is in another program's format, but is no whole and legal game.
    #[error("{format} game: {fault}")]
    Outside {
        /// The program whose format it is in.
        format: Source,
        /// What is wrong.
        fault: Fault,
    },
}

/// What is wrong with another program's game. A `number` is that of the move, from 1, or 0 for the
/// start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Fault {
    #[error("it is cut short in {}", place(*.number))]
    CutShort { number: u64 },
    #[error("{}: {refusal}", place(*.number))]
    Illegal { number: u64, refusal: Refusal },
    #[error("{}: {found:?} is not a character of this format", place(*.number))]
    Character { number: u64, found: char },
    #[error("{}: {detail}", place(*.number))]
    Json { number: u64, detail: String },
    #[error("{}: moves and new tiles do not take turns", place(*.number))]
    OutOfTurn { number: u64 },
    #[error("{}: it jumps to another position", place(*.number))]
    Jump { number: u64 },
    #[error(
        "it is cut short after move {moves}, or has been changed: it states another final board"
    )]
    OtherEnd { moves: u64 },
    #[error("its board is not a square of tiles")]
    NotABoard,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Start(#[from] SettingsError),
    #[error("it is in a newer version of that format than Twincade reads")]
    Newer,
    #[error("it is over the limit of {MAX_GIVEN_MOVES} moves")]
    TooManyMoves,
}

fn place(number: u64) -> String {
    if number == 0 { "the start".to_owned() } else { format!("move {number}") }
}
