//! A user's one saved game of 2048, and the files that hold it.

mod journal;
mod progress;

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use profiles::{Account, AccountError};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use storage::{DiskError, EncodeError, Format, Proof, ReadError, Storage};
use twenty48::{Game, Transcript};

pub use self::journal::JournalEntry;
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
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    id: GameId,
    saved_at: String,
    board: String,
    score: u128,
    moves: u64,
    elapsed_seconds: u64,
    transcript: Transcript,
}

/// A save and the journal that follows it, with their seals checked but their game not yet played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaveContents {
    stored: Stored,
    journal: Vec<JournalEntry>,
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
    /// The game has no form as `.vrs`.
    #[error(transparent)]
    Vrs(#[from] crate::VrsError),
    /// A file that must not be overwritten is in the way.
    #[error("the save that is there was left alone: {0}")]
    Occupied(SaveError),
    /// The account has gone from the data folder, and could not be put back.
    #[error("the account is no longer there: {0}")]
    NoAccount(AccountError),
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

impl SaveContents {
    /// The moves that playing it through takes.
    pub fn moves(&self) -> u64 {
        self.stored.moves
    }

    /// Plays the game through, checks its claimed result, and goes on with the journal.
    pub fn play(&self) -> Result<Save, SaveError> {
        let stored @ Stored { id, board, score, moves, .. } = &self.stored;
        let game = Claim { board, score: *score, moves: *moves }.prove(&stored.transcript)?;
        agree("elapsed_seconds", &stored.elapsed_seconds, &game.elapsed().as_secs())?;
        let mut save = Save { id: *id, game, saved_at: stored.saved_at()? };
        self.journal.iter().try_for_each(|entry| entry.apply_to(&mut save))?;
        Ok(save)
    }
}

impl From<&Save> for SaveContents {
    fn from(save: &Save) -> Self {
        Self { stored: save.into(), journal: Vec::new() }
    }
}

impl Stored {
    fn saved_at(&self) -> Result<Timestamp, ReadError> {
        self.saved_at.parse().map_err(|_| ReadError::Damaged("its date is no date".into()))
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

    /// Checks the size, the envelope, the version, the seal and then the game, of the save and of
    /// its journal. It writes nothing.
    pub fn read(&self) -> Result<Save, SaveError> {
        let (contents, fault) = self.contents()?;
        fault.map_or_else(|| contents.play(), |(_, fault)| Err(fault.into()))
    }

    /// Reads the save if there is one, and sets a damaged or modified one aside. A bad entry of the
    /// journal is set aside too, `on_rejected` is told, and the game is had up to there.
    pub fn load_contents(
        &self,
        on_rejected: impl FnOnce(Rejected),
    ) -> Result<Option<SaveContents>, Rejected> {
        match self.contents() {
            Ok((contents, None)) => Ok(Some(contents)),
            Ok((contents, Some((entry, fault)))) => {
                let rejected = self.reject(&entry, fault.into());
                if rejected.set_aside.is_none() {
                    return Err(rejected);
                }
                on_rejected(rejected);
                Ok(Some(contents))
            }
            Err(ReadError::Missing) => Ok(None),
            Err(error) => Err(self.reject(&self.path, error.into())),
        }
    }

    /// As [`SaveFile::load_contents`], and plays the game through.
    pub fn load(&self) -> Result<Option<Save>, Rejected> {
        let contents = self.load_contents(drop)?;
        contents
            .map(|contents| contents.play())
            .transpose()
            .map_err(|error| self.reject(&self.path, error))
    }

    /// Replaces the save. A file that went bad since it was loaded is first set aside, and
    /// `on_rejected` is told.
    pub fn write(&self, save: &Save, on_rejected: impl FnOnce(Rejected)) -> Result<(), WriteError> {
        let text = FORMAT.encode(&Stored::from(save), self.seal())?;
        self.keep_openable()?;
        match FORMAT.read::<IgnoredAny>(self.storage(), &self.path, self.seal()) {
            Ok(_) | Err(ReadError::Missing) => {}
            Err(fault) => match self.reject(&self.path, fault.into()) {
                Rejected { error, set_aside: None } => return Err(WriteError::Occupied(error)),
                moved => on_rejected(moved),
            },
        }
        self.storage().write(&self.path, text.as_bytes())?;
        self.clear_journal();
        Ok(())
    }

    /// The save with as much of its journal as is sound, and the entry that is not.
    fn contents(&self) -> Result<(SaveContents, Option<(PathBuf, ReadError)>), ReadError> {
        let stored: Stored = FORMAT.read(self.storage(), &self.path, self.seal())?;
        let (journal, fault) = self.journal(stored.id, stored.saved_at()?);
        Ok((SaveContents { stored, journal }, fault))
    }

    fn keep_openable(&self) -> Result<(), WriteError> {
        self.account.keep_openable().map_err(|error| match error {
            AccountError::Disk(error) => WriteError::Disk(error),
            other => WriteError::NoAccount(other),
        })
    }

    fn reject(&self, path: &Path, error: SaveError) -> Rejected {
        let reason = match error.status() {
            SaveStatus::Damaged => Some("damaged"),
            SaveStatus::Modified => Some("modified"),
            SaveStatus::Missing | SaveStatus::Unreadable | SaveStatus::Newer => None,
        };
        let set_aside = reason.and_then(|why| self.storage().set_aside(path, why).ok());
        Rejected { error, set_aside }
    }

    fn storage(&self) -> &dyn Storage {
        self.account.storage()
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
