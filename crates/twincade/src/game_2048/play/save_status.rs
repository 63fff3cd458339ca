//! The line that says how the game stands with the save.

use eframe::egui::{Context, Rect, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use records::Access;

use super::stats::status_line;
use crate::screen::Cx;
use crate::store::SaveState;
use crate::text::{date_and_time, tr};
use crate::theme::Theme;

pub fn show(ui: &mut Ui, rect: Rect, cx: &Cx<'_>) {
    let colours = Theme::of(ui).colours;
    let (colour, text) = match (cx.store.save_state(), cx.store.save_access()) {
        (_, Access::Guest) => (colours.line, tr!(ui, "play-unsaved-guest")),
        (SaveState::Failed, _) => (colours.danger, tr!(ui, "play-save-failed")),
        (SaveState::Unsaved, Access::Granted) => (colours.line, tr!(ui, "play-unsaved-yet")),
        (SaveState::Unsaved, _) => (colours.warning, tr!(ui, "play-unsaved")),
        (SaveState::Saving, _) => (colours.info, tr!(ui, "play-saving")),
        (SaveState::Saved(at), _) => (colours.good, saved_at(ui, at, (cx.calendar)())),
    };
    status_line(ui, rect, colour, text);
}

/// A time of day, since an age would keep a still screen drawing.
fn saved_at(ctx: &Context, moment: Timestamp, now: Timestamp) -> String {
    let [local, today] = [moment, now].map(|time| TimeZone::system().to_datetime(time));
    if local.date() == today.date() {
        tr!(ctx, "play-saved-at", time = local.strftime("%H:%M:%S").to_string())
    } else {
        tr!(ctx, "play-saved-on", date = date_and_time(moment))
    }
}
