//! What the player is told about their files.

use std::path::{Path, PathBuf};

use eframe::egui::Context;
use profiles::{DiskCause, DiskError, EncodeError, ReadError, SettingsFault};
use records::{DatabaseError, Impossible, Rejected, ReplayError, SaveError, WriteError};
use twenty48::RebuildError;

use crate::text::tr;
use crate::theme::Tone;

const MIB: u64 = 1024 * 1024;

/// Something that happened to a file, kept unworded until the language is at hand.
pub(super) enum Notice {
    AccountRepaired(PathBuf),
    SaveRejected(Rejected),
    SaveFailed(WriteError),
    Records(DatabaseError),
    Settings(SettingsFault),
    SettingsNotKept(DiskError),
    PreferenceReset(&'static str),
    ReplayRefused(ReplayError),
    Exported(PathBuf),
    ExportFailed(WriteError),
}

impl Notice {
    pub fn tone(&self) -> Tone {
        match self {
            Self::Exported(_) => Tone::Good,
            Self::SaveFailed(_) | Self::ExportFailed(_) => Tone::Danger,
            _ => Tone::Warning,
        }
    }

    /// The title of its dialog, if it is too grave to pass by as a toast.
    pub fn heading(&self, ctx: &Context) -> Option<String> {
        matches!(self, Self::SaveRejected(_)).then(|| tr!(ctx, "store-save-rejected"))
    }

    pub fn words(&self, ctx: &Context) -> String {
        match self {
            Self::AccountRepaired(aside) => {
                with_whereabouts(ctx, tr!(ctx, "store-account-repaired"), Some(aside))
            }
            Self::SaveRejected(Rejected { error, set_aside }) => {
                let trouble = with_whereabouts(ctx, save_trouble(ctx, error), set_aside.as_deref());
                match set_aside.as_deref().and_then(Path::parent) {
                    Some(folder) => {
                        let folder = folder.display().to_string();
                        format!("{trouble}\n{}", tr!(ctx, "store-save-next", folder = folder))
                    }
                    None => trouble,
                }
            }
            Self::SaveFailed(error) => {
                tr!(ctx, "store-save-failed", why = write_trouble(ctx, error))
            }
            Self::Records(fault) => records_trouble(ctx, fault),
            Self::Settings(fault) => settings_trouble(ctx, fault),
            Self::SettingsNotKept(error) => {
                tr!(ctx, "store-settings-not-kept", why = disk_trouble(ctx, error))
            }
            Self::PreferenceReset(key) => tr!(ctx, "store-preference-reset", key = *key),
            Self::ReplayRefused(error) => replay_trouble(ctx, error),
            Self::Exported(path) => tr!(ctx, "store-exported", path = path.display().to_string()),
            Self::ExportFailed(error) => {
                tr!(ctx, "store-export-failed", why = write_trouble(ctx, error))
            }
        }
    }
}

/// Why the disk refused, as a clause: "the disk is full".
pub fn disk_trouble(ctx: &Context, error: &DiskError) -> String {
    match error.cause {
        DiskCause::Full => tr!(ctx, "store-disk-full"),
        DiskCause::Denied => tr!(ctx, "store-disk-denied"),
        DiskCause::Other => tr!(ctx, "store-disk-other", detail = error.detail.as_str()),
    }
}

/// Why a game was not written, as a clause.
fn write_trouble(ctx: &Context, error: &WriteError) -> String {
    match error {
        WriteError::Disk(error) => disk_trouble(ctx, error),
        WriteError::Encode(EncodeError::TooLarge { limit }) => {
            tr!(ctx, "store-game-too-long", mib = limit / MIB)
        }
        WriteError::Encode(EncodeError::NotJson(detail)) => {
            tr!(ctx, "store-disk-other", detail = detail.as_str())
        }
        WriteError::Occupied(_) => tr!(ctx, "store-save-in-the-way"),
    }
}

/// Why a replay was refused, as a sentence.
pub fn replay_trouble(ctx: &Context, error: &ReplayError) -> String {
    match error {
        ReplayError::File(ReadError::Missing) => tr!(ctx, "store-replay-missing"),
        ReplayError::File(ReadError::Unreadable(error)) => {
            tr!(ctx, "store-replay-unreadable", why = disk_trouble(ctx, error))
        }
        ReplayError::File(ReadError::TooLarge { limit }) => {
            tr!(ctx, "store-replay-too-large", mib = limit / MIB)
        }
        ReplayError::File(ReadError::Newer { .. }) => tr!(ctx, "store-replay-newer"),
        ReplayError::File(ReadError::Damaged(_) | ReadError::Modified) => {
            tr!(ctx, "store-replay-damaged")
        }
        ReplayError::Impossible(Impossible::Twenty48(RebuildError::IllegalStep {
            number, ..
        })) => {
            tr!(ctx, "store-replay-illegal", number = *number)
        }
        ReplayError::Impossible(Impossible::Claim { field, claimed, actual }) => {
            let (claimed, actual) = (claimed.as_str(), actual.as_str());
            tr!(ctx, "store-replay-claim", field = *field, claimed = claimed, actual = actual)
        }
        ReplayError::Impossible(_) => tr!(ctx, "store-replay-impossible"),
    }
}

fn save_trouble(ctx: &Context, error: &SaveError) -> String {
    match error {
        SaveError::File(ReadError::Modified) => tr!(ctx, "store-save-modified"),
        SaveError::File(ReadError::Newer { .. }) => tr!(ctx, "store-save-newer"),
        SaveError::File(ReadError::TooLarge { limit }) => {
            tr!(ctx, "store-save-too-large", mib = limit / MIB)
        }
        SaveError::File(ReadError::Unreadable(error)) => {
            tr!(ctx, "store-save-unreadable", why = disk_trouble(ctx, error))
        }
        _ => tr!(ctx, "store-save-damaged"),
    }
}

fn records_trouble(ctx: &Context, fault: &DatabaseError) -> String {
    match fault {
        DatabaseError::Damaged { set_aside } => {
            with_whereabouts(ctx, tr!(ctx, "store-records-damaged"), set_aside.as_deref())
        }
        DatabaseError::Newer => tr!(ctx, "store-records-newer"),
        DatabaseError::Disk(error) => {
            tr!(ctx, "store-records-failed", why = disk_trouble(ctx, error))
        }
    }
}

fn settings_trouble(ctx: &Context, fault: &SettingsFault) -> String {
    match fault {
        SettingsFault::Damaged { set_aside } => {
            with_whereabouts(ctx, tr!(ctx, "store-settings-damaged"), set_aside.as_deref())
        }
        SettingsFault::Newer => tr!(ctx, "store-settings-newer"),
        SettingsFault::Unreadable(error) => {
            tr!(ctx, "store-settings-unreadable", why = disk_trouble(ctx, error))
        }
    }
}

/// `trouble`, and then where its file went if that was moved.
pub fn with_whereabouts(ctx: &Context, trouble: String, set_aside: Option<&Path>) -> String {
    match set_aside.and_then(Path::file_name) {
        Some(file) => {
            tr!(ctx, "store-set-aside", trouble = trouble, file = file.display().to_string())
        }
        None => trouble,
    }
}
