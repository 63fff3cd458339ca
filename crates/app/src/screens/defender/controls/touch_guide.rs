//! How to fly by touch.

use defender::Tuning;
use egui::Ui;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::Label;

/// The messages that name each part of the screen and say what it does.
const GESTURES: [(&str, &str); 5] = [
    ("defender-touch-steer", "defender-touch-steer-about"),
    ("defender-touch-shoot", "defender-touch-shoot-about"),
    ("defender-touch-brake", "defender-touch-brake-about"),
    ("defender-touch-jump", "defender-touch-jump-about"),
    ("defender-touch-bomb", "defender-touch-bomb-about"),
];

/// Shows the gestures top-down.
pub fn show(ui: &mut Ui, tuning: &Tuning) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let used = GESTURES.len() - usize::from(tuning.stock.bombs == 0);
    for (name, about) in GESTURES.into_iter().take(used) {
        Label::new(tr!(ui, name), TextStyle::STRONG).show(ui);
        Label::new(tr!(ui, about), TextStyle::BODY).dim().show(ui);
        ui.add_space(10.0);
    }
}
