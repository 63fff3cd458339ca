//! What the player is to be told about their files.

use std::path::PathBuf;

use profiles::SettingsFault;
use records::{DatabaseError, Rejected, WriteError};
use storage::DiskError;

use crate::jobs::ReplayRefusal;

/// Something that happened to a file. The app puts it into words.
#[derive(Debug)]
pub enum Notice {
    /// An account's record was restored from its backup, and the bad one went here.
    AccountRepaired(PathBuf),
    /// The save could not be loaded.
    SaveRejected(Rejected),
    /// The save was loaded, but for its latest moves.
    JournalRejected(Rejected),
    /// The game could not be saved.
    SaveFailed(WriteError),
    /// Something went wrong with the records.
    Records(DatabaseError),
    /// A settings file was not used.
    Settings(SettingsFault),
    /// A settings file could not be written.
    SettingsNotKept(DiskError),
    /// The preference with this key could not be read.
    PreferenceReset(&'static str),
    /// A recorded game's replay could not be had.
    ReplayRefused(ReplayRefusal),
    /// A recorded game is withheld, because it can still be played on for a ranked score.
    StillRanked {
        /// Whether it is the current player's.
        is_own: bool,
    },
    /// A game was written here.
    Exported(PathBuf),
    /// A game could not be exported.
    ExportFailed(WriteError),
    /// A backup was written here.
    BackedUp(PathBuf),
    /// A backup could not be written.
    BackupFailed(WriteError),
    /// The player chose no place for a file, or there is no dialog to choose one with.
    NothingWritten,
}
