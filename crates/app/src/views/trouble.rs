//! What went wrong with a file, in a player's words.

use std::path::Path;

use egui::Context;
use records::{MAX_GIVEN_MOVES, WriteError};
use session::{OutsideCause, ReplayRefusal};
use storage::{DiskCause, DiskError, EncodeError};
use twenty48::Source;
use ui_kit::text::number;
use ui_kit::tr;

use super::twenty48::words::{direction_name, source_name};

pub const MIB: u64 = 1024 * 1024;

/// Why the disk refused, as a clause: "the disk is full".
pub fn disk_trouble(ctx: &Context, error: &DiskError) -> String {
    match error.cause {
        DiskCause::Full => tr!(ctx, "store-disk-full"),
        DiskCause::Denied => tr!(ctx, "store-disk-denied"),
        DiskCause::Other => tr!(ctx, "store-disk-other", detail = error.detail.as_str()),
    }
}

/// Why a game was not written, as a clause.
pub fn write_trouble(ctx: &Context, error: &WriteError) -> String {
    match error {
        WriteError::Disk(error) => disk_trouble(ctx, error),
        WriteError::Encode(EncodeError::TooLarge { limit }) => {
            tr!(ctx, "store-too-large", mib = limit / MIB)
        }
        WriteError::Encode(EncodeError::NotJson(detail)) => {
            tr!(ctx, "store-disk-other", detail = detail.as_str())
        }
        WriteError::Vrs(error) => tr!(ctx, "store-disk-other", detail = error.to_string()),
        WriteError::NoAccount(_) => tr!(ctx, "store-no-account"),
        WriteError::Occupied(_) => tr!(ctx, "store-save-in-the-way"),
    }
}

/// Why a replay was refused, as a sentence.
pub fn replay_trouble(ctx: &Context, refusal: &ReplayRefusal) -> String {
    match refusal {
        ReplayRefusal::Missing => tr!(ctx, "store-replay-missing"),
        ReplayRefusal::Unreadable(error) => {
            tr!(ctx, "store-replay-unreadable", why = disk_trouble(ctx, error))
        }
        ReplayRefusal::TooLarge(limit) => tr!(ctx, "store-replay-too-large", mib = limit / MIB),
        ReplayRefusal::Newer => tr!(ctx, "store-replay-newer"),
        ReplayRefusal::Damaged => tr!(ctx, "store-replay-damaged"),
        ReplayRefusal::IllegalStep(number) => tr!(ctx, "store-replay-illegal", number = *number),
        ReplayRefusal::WrongClaim { field, claimed, actual } => {
            tr!(
                ctx,
                "store-replay-claim",
                field = &**field,
                claimed = &**claimed,
                actual = &**actual
            )
        }
        ReplayRefusal::Impossible => tr!(ctx, "store-replay-impossible"),
        ReplayRefusal::Unknown => tr!(ctx, "open-unknown"),
        &ReplayRefusal::Outside { format, number, cause } => {
            outside_trouble(ctx, format, number, cause)
        }
        ReplayRefusal::Unchecked => tr!(ctx, "store-replay-unchecked"),
    }
}

/// The format, the move and the cause, as a sentence.
fn outside_trouble(ctx: &Context, format: Source, at: Option<u64>, cause: OutsideCause) -> String {
    let why = match cause {
        OutsideCause::CutShort => tr!(ctx, "outside-cut-short"),
        OutsideCause::Blocked(way) => {
            tr!(ctx, "outside-blocked", way = direction_name(ctx, way).to_lowercase())
        }
        OutsideCause::Occupied { row, cell } => {
            tr!(ctx, "outside-occupied", row = row, cell = cell)
        }
        OutsideCause::OffBoard => tr!(ctx, "outside-off-board"),
        OutsideCause::NotANewTile => tr!(ctx, "outside-not-new-tile"),
        OutsideCause::Garbled => tr!(ctx, "outside-garbled"),
        OutsideCause::Jump => tr!(ctx, "outside-jump"),
        OutsideCause::OtherEnd => tr!(ctx, "outside-other-end"),
        OutsideCause::Unplayable => tr!(ctx, "outside-unplayable"),
        OutsideCause::Newer => tr!(ctx, "outside-newer"),
        OutsideCause::TooManyMoves => tr!(ctx, "outside-too-long", most = number(MAX_GIVEN_MOVES)),
    };
    let format = source_name(ctx, format);
    let Some(at) = at else { return tr!(ctx, "outside-refused", format = format, why = why) };
    tr!(ctx, "outside-refused-at", format = format, number = number(at), why = why)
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
