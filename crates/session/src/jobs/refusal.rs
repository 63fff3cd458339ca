//! Why a game's file was refused, as plain data.

use records::{Impossible, ReplayError};
use serde::{Deserialize, Serialize};
use storage::{DiskError, ReadError};
use twenty48::RebuildError;

/// As much of a [`ReplayError`] as a player is told.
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
