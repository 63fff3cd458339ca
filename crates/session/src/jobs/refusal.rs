//! Why a game's file was refused, as plain data.

use records::{Fault, Impossible, OpenError, Replay, ReplayError};
use serde::{Deserialize, Serialize};
use storage::{DiskError, ReadError};
use twenty48::{Direction, RebuildError, Refusal, Source};

/// As much of an [`OpenError`] as a player is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplayRefusal {
    /// There is no such file.
    Missing,
    /// The system would not hand it over.
    Unreadable(DiskError),
    /// It is over this many bytes.
    TooLarge(u64),
    /// A later release wrote it.
    Newer,
    /// It is cut short or garbled.
    Damaged,
    /// The step with this number breaks the rules.
    IllegalStep(usize),
    /// It plays through, but to another result.
    WrongClaim {
        /// The key in the file.
        field: String,
        /// What the file says.
        claimed: String,
        /// What the rules say.
        actual: String,
    },
    /// No game could have gone so.
    Impossible,
    /// The job that was to check it failed.
    Unchecked,
    /// It is in no format that Twincade knows.
    Unknown,
    /// It is in another program's format, but is no whole and legal game.
    Outside {
        /// The program.
        format: Source,
        /// The move at fault, if it is one.
        number: Option<u64>,
        /// What is wrong.
        cause: OutsideCause,
    },
}

/// As much of a [`Fault`] as a player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OutsideCause {
    /// The file ends inside a record.
    CutShort,
    /// Nothing can move this way.
    Blocked(Direction),
    /// The new tile falls on another.
    Occupied {
        /// Its row, from 1.
        row: u8,
        /// Its cell in the row, from 1.
        cell: u8,
    },
    /// The new tile falls outside the board.
    OffBoard,
    /// The new tile is neither a 2 nor a 4.
    NotANewTile,
    /// The format has no meaning for what stands there.
    Garbled,
    /// It goes on from another position.
    Jump,
    /// It states another final board than its moves reach.
    OtherEnd,
    /// Its size or its start is none that Twincade plays.
    Unplayable,
    /// It is in a later version of its format.
    Newer,
    /// It is over [`records::MAX_GIVEN_MOVES`].
    TooManyMoves,
}

impl From<OpenError> for ReplayRefusal {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::TooLarge => Self::TooLarge(Replay::MAX_BYTES as u64),
            OpenError::Unknown => Self::Unknown,
            OpenError::Replay(error) => error.into(),
            OpenError::Outside { format, fault } => {
                let (number, cause) = OutsideCause::of(&fault);
                Self::Outside { format, number: (number > 0).then_some(number), cause }
            }
        }
    }
}

impl OutsideCause {
    /// The cause of `fault`, after the number of its move or else 0.
    fn of(fault: &Fault) -> (u64, Self) {
        match *fault {
            Fault::CutShort { number } => (number, Self::CutShort),
            Fault::Illegal { number, refusal } => (number, refusal.into()),
            Fault::Character { number, .. }
            | Fault::Json { number, .. }
            | Fault::OutOfTurn { number } => (number, Self::Garbled),
            Fault::Jump { number } => (number, Self::Jump),
            Fault::OtherEnd { moves } => (moves, Self::OtherEnd),
            Fault::NotABoard | Fault::Size(_) | Fault::Start(_) => (0, Self::Unplayable),
            Fault::Newer => (0, Self::Newer),
            Fault::TooManyMoves => (0, Self::TooManyMoves),
        }
    }
}

impl From<Refusal> for OutsideCause {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Blocked(direction) => Self::Blocked(direction),
            Refusal::Occupied(at) => Self::Occupied { row: at.row + 1, cell: at.column + 1 },
            Refusal::OffBoard(_) => Self::OffBoard,
            Refusal::NotANewTile => Self::NotANewTile,
            _ => Self::Garbled,
        }
    }
}

impl From<ReadError> for ReplayRefusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Missing => Self::Missing,
            ReadError::Unreadable(error) => Self::Unreadable(error),
            ReadError::TooLarge { limit } => Self::TooLarge(limit),
            ReadError::Newer { .. } => Self::Newer,
            ReadError::Damaged(_) | ReadError::Modified => Self::Damaged,
        }
    }
}

impl From<ReplayError> for ReplayRefusal {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::File(error) => error.into(),
            ReplayError::Impossible(Impossible::Twenty48(RebuildError::IllegalStep {
                number,
                ..
            })) => Self::IllegalStep(number),
            ReplayError::Impossible(Impossible::Claim { field, claimed, actual }) => {
                Self::WrongClaim { field: field.to_owned(), claimed, actual }
            }
            ReplayError::Impossible(_) => Self::Impossible,
        }
    }
}
