//! A user's one saved game of 2048, and the file that holds it.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use profiles::{Account, DiskError, EncodeError, Format, Proof, ReadError};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use twenty48::{Game, Transcript};

use crate::GameId;
use crate::claim::{Claim, Impossible, agree};

const FORMAT: Format =
    Format { name: "twincade-2048-save", version: 1, max_bytes: SaveFile::MAX_BYTES };

/// A game as it was at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// Which game.
    pub id: GameId,
    /// The game, with its history.
    pub game: Game,
    /// When it was saved.
    pub saved_at: Timestamp,
}

/// A save as the file spells it. The result is there for people to read, and is checked on loading.
#[derive(Serialize, Deserialize)]
struct Stored {
    id: GameId,
    saved_at: String,
    board: String,
    score: u128,
    moves: u64,
    elapsed_seconds: u64,
    transcript: Transcript,
}

/// Why a save was not loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// Its size, envelope, version or seal was refused.
    #[error(transparent)]
    File(#[from] ReadError),
    /// Its seal is right, but its game is not.
    #[error("it is damaged: {0}")]
    Impossible(#[from] Impossible),
}

/// The kinds of [`SaveError`], as a player is told them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// There is no save.
    Missing,
    /// The system would not hand it over.
    Unreadable,
    /// It is too large, cut short or garbage, or holds an impossible game.
    Damaged,
    /// It was edited, or is another user's.
    Modified,
    /// A later release wrote it.
    Newer,
}

/// A save that was not loaded, and what became of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejected {
    /// What is wrong with it.
    pub error: SaveError,
    /// Where it went. If it was not moved, it is still in the way.
    pub set_aside: Option<PathBuf>,
}

/// Why a game was not saved. The file is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// The disk refused.
    #[error(transparent)]
    Disk(#[from] DiskError),
    /// The game is too long for the format.
    #[error(transparent)]
    Encode(#[from] EncodeError),
    /// A file that must not be overwritten is in the way.
    #[error("the save that is there was left alone: {0}")]
    Occupied(SaveError),
}

/// One user's `2048.save`.
#[derive(Clone, Debug)]
pub struct SaveFile {
    account: Account,
    path: PathBuf,
}

impl SaveError {
    /// Which kind of fault this is.
    pub fn status(&self) -> SaveStatus {
        match self {
            Self::File(ReadError::Missing) => SaveStatus::Missing,
            Self::File(ReadError::Unreadable(_)) => SaveStatus::Unreadable,
            Self::File(ReadError::Modified) => SaveStatus::Modified,
            Self::File(ReadError::Newer { .. }) => SaveStatus::Newer,
            Self::File(ReadError::TooLarge { .. } | ReadError::Damaged(_))
            | Self::Impossible(_) => SaveStatus::Damaged,
        }
    }
}

impl SaveFile {
    /// The largest save that is read or written.
    pub const MAX_BYTES: u64 = 64 * 1024 * 1024;

    /// The save of `account`, whether or not there is one yet.
    pub fn of(account: &Account) -> Self {
        Self { account: account.clone(), path: account.folder().join("2048.save") }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Checks the size, the envelope, the version, the seal and then the game. It writes nothing.
    pub fn read(&self) -> Result<Save, SaveError> {
        let stored: Stored = FORMAT.read(&self.path, self.seal())?;
        let Stored { id, ref board, score, moves, .. } = stored;
        let game = Claim { board, score, moves }.prove(&stored.transcript)?;
        agree("elapsed_seconds", &stored.elapsed_seconds, &game.elapsed().as_secs())?;
        let saved_at = stored.saved_at.parse();
        let saved_at = saved_at.map_err(|_| ReadError::Damaged("its date is no date".into()))?;
        Ok(Save { id, game, saved_at })
    }

    /// Reads the save if there is one, and sets a damaged or modified one aside.
    pub fn load(&self) -> Result<Option<Save>, Rejected> {
        match self.read() {
            Ok(save) => Ok(Some(save)),
            Err(SaveError::File(ReadError::Missing)) => Ok(None),
            Err(error) => Err(self.reject(error)),
        }
    }

    /// Replaces the save. A file that went bad since it was loaded is first set aside, and
    /// `on_rejected` is told.
    pub fn write(&self, save: &Save, on_rejected: impl FnOnce(Rejected)) -> Result<(), WriteError> {
        let text = FORMAT.encode(&Stored::from(save), self.seal())?;
        match FORMAT.read::<IgnoredAny>(&self.path, self.seal()) {
            Ok(_) | Err(ReadError::Missing) => {}
            Err(fault) => match self.reject(fault.into()) {
                Rejected { error, set_aside: None } => return Err(WriteError::Occupied(error)),
                moved => on_rejected(moved),
            },
        }
        Ok(self.account.disk().write(&self.path, text.as_bytes())?)
    }

    fn reject(&self, error: SaveError) -> Rejected {
        let reason = match error.status() {
            SaveStatus::Damaged => Some("damaged"),
            SaveStatus::Modified => Some("modified"),
            SaveStatus::Missing | SaveStatus::Unreadable | SaveStatus::Newer => None,
        };
        let set_aside = reason.and_then(|why| self.account.disk().set_aside(&self.path, why).ok());
        Rejected { error, set_aside }
    }

    fn seal(&self) -> Proof<'_> {
        Proof::Seal(self.account.key())
    }
}

impl From<&Save> for Stored {
    fn from(Save { id, game, saved_at }: &Save) -> Self {
        Self {
            id: *id,
            saved_at: saved_at.to_string(),
            board: game.board().to_string(),
            score: game.score(),
            moves: game.moves(),
            elapsed_seconds: game.elapsed().as_secs(),
            transcript: game.transcript(),
        }
    }
}
