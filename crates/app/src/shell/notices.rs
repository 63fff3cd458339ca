//! What the player is told about their files.

use std::path::Path;

use egui::Context;
use profiles::SettingsFault;
use records::{DatabaseError, Rejected, SaveError};
use session::Notice;
use storage::ReadError;
use ui_kit::theme::Tone;
use ui_kit::tr;
use ui_kit::widgets::{Alerts, Toasts};

use crate::views::trouble::{MIB, disk_trouble, replay_trouble, with_whereabouts, write_trouble};

/// Shows `notice` as a toast, or as a dialog if it must not be missed.
pub fn tell(ctx: &Context, notice: &Notice, toasts: &mut Toasts, alerts: &mut Alerts) {
    let heading = match notice {
        Notice::SaveRejected(_) => "store-save-rejected",
        Notice::JournalRejected(_) => "store-journal-rejected",
        Notice::Records(DatabaseError::Damaged { .. }) => "store-records-damaged",
        _ => return toasts.add(tone(notice), words(ctx, notice)),
    };
    alerts.add(tr!(ctx, heading), words(ctx, notice));
}

fn tone(notice: &Notice) -> Tone {
    match notice {
        Notice::Exported(_) | Notice::BackedUp(_) => Tone::Good,
        Notice::StillRanked { .. } | Notice::NothingWritten => Tone::Info,
        Notice::SaveFailed(_) | Notice::ExportFailed(_) | Notice::BackupFailed(_) => Tone::Danger,
        _ => Tone::Warning,
    }
}

fn words(ctx: &Context, notice: &Notice) -> String {
    let shown = |path: &Path| path.display().to_string();
    match notice {
        Notice::AccountRepaired(aside) => {
            with_whereabouts(ctx, tr!(ctx, "store-account-repaired"), Some(aside))
        }
        Notice::SaveRejected(rejected) => rejection(ctx, rejected),
        Notice::JournalRejected(_) => tr!(ctx, "store-journal-cut"),
        Notice::SaveFailed(error) => tr!(ctx, "store-save-failed", why = write_trouble(ctx, error)),
        Notice::Records(fault) => records_trouble(ctx, fault),
        Notice::Settings(fault) => settings_trouble(ctx, fault),
        Notice::SettingsNotKept(error) => {
            tr!(ctx, "store-settings-not-kept", why = disk_trouble(ctx, error))
        }
        Notice::PreferenceReset(key) => tr!(ctx, "store-preference-reset", key = *key),
        Notice::ReplayRefused(refusal) => replay_trouble(ctx, refusal),
        Notice::StillRanked { is_own: true } => tr!(ctx, "history-still-ranked"),
        Notice::StillRanked { is_own: false } => tr!(ctx, "history-others-still-ranked"),
        Notice::Exported(path) => tr!(ctx, "store-exported", path = shown(path)),
        Notice::ExportFailed(error) => {
            tr!(ctx, "store-export-failed", why = write_trouble(ctx, error))
        }
        Notice::BackedUp(path) => tr!(ctx, "backup-written", path = shown(path)),
        Notice::BackupFailed(error) => tr!(ctx, "backup-failed", why = write_trouble(ctx, error)),
        Notice::NothingWritten => tr!(ctx, "store-nothing-written"),
    }
}

fn rejection(ctx: &Context, Rejected { error, set_aside }: &Rejected) -> String {
    let trouble = with_whereabouts(ctx, save_trouble(ctx, error), set_aside.as_deref());
    match set_aside.as_deref().and_then(Path::parent) {
        Some(folder) => format!(
            "{trouble}\n{}",
            tr!(ctx, "store-save-next", folder = folder.display().to_string())
        ),
        None => trouble,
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
        DatabaseError::Damaged { set_aside, kept, lost } => with_whereabouts(
            ctx,
            tr!(ctx, "store-records-repaired", kept = *kept, lost = *lost),
            set_aside.as_deref(),
        ),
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
