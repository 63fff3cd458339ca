//! The keys and buttons that move through the game.

use egui::{Event, FocusDirection, Key, Modifiers, Rect, Ui};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;
use ui_kit::widgets::{Button, Icon};
use ui_kit::{keys, tr};

use super::Intent;
use super::job::ReviewJob;
use crate::views::twenty48::ReplayCursor;

/// The intents of this frame's keys, in the order typed. Unlike shortcuts they repeat when held, and
/// they are taken before any button can act on them.
pub fn typed(ui: &Ui) -> Vec<Intent> {
    let mut intents = Vec::new();
    if !keys::is_listening(ui) {
        return intents;
    }
    let mut take = |event: &Event| {
        let Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } = event else {
            return false;
        };
        meaning(*key).map(|intent| intents.push(intent)).is_some()
    };
    ui.input_mut(|input| input.events.retain(|event| !take(event)));
    if !intents.is_empty() {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    intents
}

fn meaning(key: Key) -> Option<Intent> {
    Some(match key {
        Key::ArrowLeft => Intent::StepBack,
        Key::ArrowRight => Intent::StepOn,
        Key::ArrowUp => Intent::PreviousMistake,
        Key::ArrowDown => Intent::NextMistake,
        Key::Home => Intent::Go(0),
        Key::End => Intent::Go(usize::MAX),
        Key::Space => Intent::TogglePlay,
        _ => return None,
    })
}

/// The row of buttons under the board.
pub fn row(
    ui: &mut Ui,
    mut row: Rect,
    replay: &ReplayCursor,
    job: &ReviewJob,
    playing: bool,
) -> Option<Intent> {
    let sizes = Theme::of(ui).sizes;
    let (gap, square) = (
        sizes.gap * 0.6,
        row.height().min(row.width() * if sizes.is_phone() { 0.15 } else { 0.11 }),
    );
    let (previous, next) = if sizes.is_phone() {
        ("review-previous-short", "review-next-short")
    } else {
        ("review-previous", "review-next")
    };
    let wide = (row.width() - 3.0 * square - 4.0 * gap) / 2.0;
    let (earlier, later) =
        (job.flagged_before(replay.position()), job.flagged_after(replay.position()));
    let (play, icon) = if playing { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
    let buttons = [
        (previous, None, Key::ArrowUp, earlier.is_some()),
        ("review-step-back", Some(Icon::Left), Key::ArrowLeft, replay.position() > 0),
        (play, Some(icon), Key::Space, replay.length() > 0),
        ("review-step-on", Some(Icon::Right), Key::ArrowRight, !replay.is_at_end()),
        (next, None, Key::ArrowDown, later.is_some()),
    ];
    let mut intent = None;
    for (label, icon, key, enabled) in buttons {
        let button = Button::new(tr!(ui, label)).shows_key(Shortcut::key(key)).enabled(enabled);
        let (button, width) = match icon {
            Some(icon) => (button.icon(icon), square),
            None => (button, wide),
        };
        if button.at(ui, row.cut_left(width, gap)) {
            intent = meaning(key);
        }
    }
    intent
}
