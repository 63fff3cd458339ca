//! One replay file for both games. Reading one plays it through, so a [`Replay`] that was read is
//! a replay that was verified.

mod stored;

use std::fs;
use std::path::{Path, PathBuf};

use defender::{Outcome, Recording};
use profiles::{Disk, EncodeError, Format, Proof, ReadError};
use serde::{Deserialize, Serialize};
use twenty48::Game;

use self::stored::{Label, Stored2048, StoredFlight};
use crate::{Impossible, WriteError};

const FORMAT: Format =
    Format { name: "twincade-replay", version: 1, max_bytes: Replay::MAX_BYTES as u64 };

/// A whole game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    /// A game of 2048, at its last position.
    Twenty48(Box<Game>),
    /// A game of Defender.
    Defender(Flight),
}

/// A recorded game of Defender and what it came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    /// Its setup and inputs.
    pub recording: Recording,
    /// Its result.
    pub outcome: Outcome,
}

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    /// 2048.
    #[serde(rename = "2048")]
    Twenty48,
    /// Defender.
    #[serde(rename = "defender")]
    Defender,
}

/// Why a replay was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// It is missing, too large, damaged or of a newer version.
    #[error(transparent)]
    File(#[from] ReadError),
    /// It breaks the rules, or does not come to its claimed result.
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Replay {
    /// The largest file that is read or written.
    pub const MAX_BYTES: usize = 16 * 1024 * 1024;
    /// What the names of replay files end in. Reading does not depend on it.
    pub const EXTENSION: &str = "replay";

    /// The replay of a game of 2048, finished or not.
    pub fn of_2048(game: &Game) -> Self {
        Self::Twenty48(Box::new(game.clone()))
    }

    /// The replay of a game of Defender, with the outcome of the world that `recording` drove.
    pub fn of_defender(recording: Recording, outcome: Outcome) -> Self {
        Self::Defender(Flight { recording, outcome })
    }

    /// Which game it is of.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Twenty48(_) => GameKind::Twenty48,
            Self::Defender(_) => GameKind::Defender,
        }
    }

    /// The final score.
    pub fn score(&self) -> i128 {
        match self {
            Self::Twenty48(game) => game.score().try_into().unwrap_or(i128::MAX),
            Self::Defender(flight) => flight.outcome.score.into(),
        }
    }

    /// Which game a file says that it is of, even if it is no valid replay.
    pub fn claimed_kind(bytes: &[u8]) -> Option<GameKind> {
        FORMAT.decode::<Label>(bytes, Proof::None).ok().map(|label| label.game)
    }

    /// Plays a file's game through and checks its claimed result.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let label: Label = FORMAT.decode(bytes, Proof::None)?;
        label.check_rules()?;
        Ok(match label.game {
            GameKind::Twenty48 => {
                Self::Twenty48(Box::new(FORMAT.decode::<Stored2048>(bytes, Proof::None)?.prove()?))
            }
            GameKind::Defender => {
                Self::Defender(FORMAT.decode::<StoredFlight>(bytes, Proof::None)?.prove()?)
            }
        })
    }

    /// Reads and [decodes](Self::decode) the file at `path`. One over the limit is refused unread.
    pub fn read(path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&FORMAT.read_bytes(path)?)
    }

    /// The text of the file.
    pub fn encode(&self) -> Result<String, EncodeError> {
        match self {
            Self::Twenty48(game) => encode_2048(game),
            Self::Defender(flight) => encode_flight(flight),
        }
    }

    /// Writes the file atomically, and makes its folder if need be.
    pub fn write(&self, path: &Path) -> Result<(), WriteError> {
        Ok(Disk::default().write(path, self.encode()?.as_bytes())?)
    }

    /// Writes `STEM.replay` in `folder`, or `STEM-2.replay` and so on if another game has that
    /// name, and returns the path.
    pub fn export(&self, disk: &Disk, folder: &Path, stem: &str) -> Result<PathBuf, WriteError> {
        let text = self.encode()?;
        let mut path = folder.join(stem).with_added_extension(Self::EXTENSION);
        let mut number = 1;
        while fs::symlink_metadata(&path).is_ok() {
            if FORMAT.read_bytes(&path).is_ok_and(|found| found == text.as_bytes()) {
                return Ok(path);
            }
            number += 1;
            path = folder.join(format!("{stem}-{number}.{}", Self::EXTENSION));
        }
        disk.write(&path, text.as_bytes())?;
        Ok(path)
    }
}

pub(crate) fn encode_2048(game: &Game) -> Result<String, EncodeError> {
    FORMAT.encode(&Stored2048::from(game), Proof::None)
}

pub(crate) fn encode_flight(flight: &Flight) -> Result<String, EncodeError> {
    FORMAT.encode(&StoredFlight::from(flight), Proof::None)
}
