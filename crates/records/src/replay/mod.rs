//! One replay file for both games. Reading one plays it through, so a [`Replay`] that was read is
//! a replay that was verified.

mod stored;

use std::path::{Path, PathBuf};

use defender::{Outcome, Recording};
use serde::{Deserialize, Serialize};
use storage::{EncodeError, Format, Proof, ReadError, Storage};
use twenty48::Game;

use self::stored::{Label, Stored2048, StoredDefender};
use crate::{Impossible, WriteError};

const FORMAT: Format =
    Format { name: "twincade-replay", version: 2, max_bytes: Replay::MAX_BYTES as u64 };
/// Version 2 adds only given tiles. Every other game is still written so that any release opens it.
const FORMAT_WITHOUT_GIVEN_TILES: Format = Format { version: 1, ..FORMAT };

/// A whole game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    /// A game of 2048, at its last position.
    Twenty48(Box<Game>),
    /// A game of Defender.
    Defender(DefenderReplay),
}

/// A recorded game of Defender and what it came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefenderReplay {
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
        Self::Defender(DefenderReplay { recording, outcome })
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
            Self::Defender(game) => game.outcome.score.into(),
        }
    }

    /// Whether `text` is meant as a replay, however damaged it may be.
    pub(crate) fn recognises(text: &str) -> bool {
        text.contains(&format!("\"{}\"", FORMAT.name))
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
                Self::Defender(FORMAT.decode::<StoredDefender>(bytes, Proof::None)?.prove()?)
            }
        })
    }

    /// Reads and [decodes](Self::decode) the file at `path`. One over the limit is refused unread.
    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&storage.read(path, FORMAT.max_bytes)?)
    }

    /// The text of the file.
    pub fn encode(&self) -> Result<String, EncodeError> {
        match self {
            Self::Twenty48(game) => encode_2048(game),
            Self::Defender(game) => encode_defender(game),
        }
    }

    /// Writes the file atomically, and makes its folder if need be.
    pub fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), WriteError> {
        Ok(storage.write(path, self.encode()?.as_bytes())?)
    }

    /// Writes `STEM.replay` in `folder`, or `STEM-2.replay` and so on if another game has that
    /// name, and returns the path.
    pub fn export(
        &self,
        storage: &dyn Storage,
        folder: &Path,
        stem: &str,
    ) -> Result<PathBuf, WriteError> {
        Ok(storage.write_new(folder, stem, Self::EXTENSION, self.encode()?.as_bytes())?)
    }
}

pub(crate) fn encode_2048(game: &Game) -> Result<String, EncodeError> {
    let format = if game.source().is_some() { FORMAT } else { FORMAT_WITHOUT_GIVEN_TILES };
    format.encode(&Stored2048::from(game), Proof::None)
}

pub(crate) fn encode_defender(replay: &DefenderReplay) -> Result<String, EncodeError> {
    FORMAT_WITHOUT_GIVEN_TILES.encode(&StoredDefender::from(replay), Proof::None)
}
