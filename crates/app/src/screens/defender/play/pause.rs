//! The dialog of a paused game.

use egui::Ui;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, button_column};

use super::ending::Next;

/// What the pause offers.
#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Controls,
    GiveUp(Next),
}

/// `unranked` is the message that says why the game does not rank, if it does not.
pub fn ask(ui: &Ui, unranked: Option<&str>) -> Option<Choice> {
    let buttons = [
        (Button::new(tr!(ui, "defender-resume")).primary(), Choice::Resume),
        (Button::new(tr!(ui, "defender-restart")), Choice::GiveUp(Next::PlayAgain)),
        (Button::new(tr!(ui, "defender-controls")), Choice::Controls),
        (Button::new(tr!(ui, "defender-quit")), Choice::GiveUp(Next::Menu)),
    ];
    let note = unranked.unwrap_or("defender-still-counts");
    let dialog = Dialog::new("defender-pause", tr!(ui, "defender-paused")).text(tr!(ui, note));
    // A phone held sideways has no height for a column.
    if Theme::of(ui).sizes.is_short() {
        return dialog.width(540.0).veil(0.0).ask(ui, Choice::Resume, buttons);
    }
    dialog.width(340.0).veil(0.0).show(ui, Choice::Resume, |ui| button_column(ui, buttons))
}
