//! Draws the touch controls, faintly, so that they hide nothing.

use defender::Control;
use egui::accesskit::Role;
use egui::{Color32, Pos2, Rect, Stroke, Ui, Vec2};
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Icon, Label, control, describe, fill_disc};

use crate::screens::defender::input::{InputState, STICK_REACH, TouchLayout};
use crate::views::defender::space;

const KNOB_RADIUS: f32 = 22.0;

/// Tells whether Pause was pressed by a mouse or a screen reader. Fingers are followed by `input`.
pub fn show(ui: &mut Ui, layout: &TouchLayout, input: &InputState) -> bool {
    let (centre, knob) = input.touches.stick().unwrap_or((layout.stick_rest, layout.stick_rest));
    let stick = disc(ui, centre, STICK_REACH, space::INK.dim, false);
    ui.painter().circle_filled(knob, KNOB_RADIUS, space::INK.dim.gamma_multiply(0.35));
    describe(ui, stick, Role::Image, &tr!(ui, "defender-touch-stick"));

    let fire = disc(ui, layout.fire_rest, STICK_REACH, space::INK.info, input.holds(Control::Fire));
    caption(ui, fire, "defender-touch-fire", space::INK.info);
    for &(button, rect) in &layout.buttons {
        disc(ui, rect.center(), rect.width() / 2.0, space::INK.dim, input.holds(button));
        let key = match button {
            Control::Brake => "defender-touch-brake",
            Control::Bomb => "defender-touch-bomb",
            _ => "defender-touch-jump",
        };
        caption(ui, rect, key, space::INK.text);
        if let Some(done) =
            input.touches.jump_progress(ui.time()).filter(|_| button == Control::Jump)
        {
            let fill = space::INK.accent.gamma_multiply(0.4);
            ui.painter().circle_filled(rect.center(), done * rect.width() / 2.0, fill);
        }
    }
    let pause = disc(ui, layout.pause.center(), layout.pause.width() / 2.0, space::INK.dim, false);
    Icon::Pause.paint(ui.painter(), pause.center(), 18.0, space::INK.text);
    control(ui, layout.pause, Role::Button, &tr!(ui, "pause")).clicked()
}

fn disc(ui: &Ui, centre: Pos2, radius: f32, colour: Color32, is_held: bool) -> Rect {
    let fill = colour.gamma_multiply(if is_held { 0.3 } else { 0.08 });
    fill_disc(ui.painter(), centre, radius, fill, Stroke::new(1.5, colour.gamma_multiply(0.45)));
    Rect::from_center_size(centre, Vec2::splat(2.0 * radius))
}

fn caption(ui: &mut Ui, rect: Rect, key: &str, colour: Color32) {
    Label::new(tr!(ui, key), TextStyle::SMALL).colour(colour).centred().at(ui, rect);
}
