//! The line that says how the game stands with the save.

use egui::{Context, Rect, Ui};
use jiff::Timestamp;
use records::Access;
use session::SaveState;
use ui_kit::text::{date_and_time, local_time};
use ui_kit::theme::Theme;
use ui_kit::tr;

use super::stats::status_line;
use crate::screen::Cx;

pub fn show(ui: &mut Ui, rect: Rect, cx: &Cx<'_>) {
    let colours = Theme::of(ui).colours;
    let (colour, text) = match (cx.session.save.state(), cx.session.save.access()) {
        (_, Access::Practice) => (colours.line, tr!(ui, "play-unsaved-practice")),
        (_, Access::Guest) => (colours.line, tr!(ui, "play-unsaved-guest")),
        (SaveState::Failed, _) => (colours.danger, tr!(ui, "play-save-failed")),
        (SaveState::Unsaved, Access::Granted) => (colours.line, tr!(ui, "play-unsaved-yet")),
        (SaveState::Unsaved, _) => (colours.warning, tr!(ui, "play-unsaved")),
        (SaveState::Saving, _) => (colours.info, tr!(ui, "play-saving")),
        (SaveState::Saved(at), _) => (colours.good, saved_at(ui, at, cx.session.clock().now())),
    };
    status_line(ui, rect, colour, text);
}

/// A time of day, since an age would keep a still screen drawing.
fn saved_at(ctx: &Context, moment: Timestamp, now: Timestamp) -> String {
    let [local, today] = [moment, now].map(|time| local_time(ctx, time));
    if local.date() == today.date() {
        tr!(ctx, "play-saved-at", time = local.strftime("%H:%M:%S").to_string())
    } else {
        tr!(ctx, "play-saved-on", date = date_and_time(ctx, moment))
    }
}
