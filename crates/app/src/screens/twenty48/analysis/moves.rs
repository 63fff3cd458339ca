//! The four direction buttons, each with the value of its move.

use egui::accesskit::Role;
use egui::{Color32, Event, Key, Rect, Ui, vec2};
use twenty48::{AnalysisBoard, Direction, Step};
use twenty48_ai::Hint;
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Icon, Label, control, focus_ring, hover_amount, progress_bar};

use crate::views::twenty48::loss::{self, Shown};
use crate::views::twenty48::words::direction_name;

const BUTTONS: [(Direction, Icon, Key); 4] = [
    (Direction::Left, Icon::Left, Key::ArrowLeft),
    (Direction::Up, Icon::Up, Key::ArrowUp),
    (Direction::Down, Icon::Down, Key::ArrowDown),
    (Direction::Right, Icon::Right, Key::ArrowRight),
];

/// The direction whose arrow `event` presses.
pub fn typed(event: &Event) -> Option<Direction> {
    let pressed = BUTTONS.into_iter().find(|&(.., key)| Shortcut::key(key).is_pressed_by(event));
    pressed.map(|(direction, ..)| direction)
}

/// Draws the buttons. While a move waits for its tile, they go on showing what it was worth.
pub fn show(
    ui: &mut Ui,
    places: [Rect; 4],
    analysis: &AnalysisBoard,
    hint: Option<Hint>,
) -> Option<Direction> {
    let (colours, mut pressed) = (Theme::of(ui).colours, None);
    for ((direction, icon, _), rect) in BUTTONS.into_iter().zip(places) {
        let is_best = hint.is_some_and(|hint| hint.step == Step::Move(direction));
        let is_legal = analysis.position().slide(direction).is_some();
        let unknown = |figure| Shown { figure, colour: colours.dim, bar: 0.0 };
        let value = match hint.and_then(|hint| loss::shown(ui, &hint, direction)) {
            Some(shown) => shown,
            None if is_legal => unknown("…".to_owned()),
            None => unknown(tr!(ui, "analysis-blocked")),
        };
        let name = format!("{}: {}", direction_name(ui, direction), value.figure);
        let response = control(ui, rect, Role::Button, &name);
        let is_gold = is_best && analysis.waiting().is_none();
        let (fill, ink) = match (is_gold, is_legal) {
            (true, _) => (colours.action, colours.on_action),
            (_, true) if analysis.waiting().is_none_or(|made| made == direction) => {
                (colours.raised, colours.text)
            }
            _ => (colours.panel, colours.dim),
        };
        ui.painter().rect_filled(rect, RADIUS, colours.hovered(fill, hover_amount(ui, &response)));
        let value = Shown { colour: if is_best { ink } else { value.colour }, ..value };
        paint_face(ui, rect, icon, ink, value);
        focus_ring(ui, &response, RADIUS);
        pressed = pressed.or(response.clicked().then_some(direction));
    }
    pressed
}

/// A wide button has its figure and a bar beside the arrow, and a narrow one has it below.
fn paint_face(ui: &Ui, rect: Rect, icon: Icon, ink: Color32, value: Shown) {
    let (painter, mut room) = (ui.painter(), rect.inset(2.0, 6.0));
    let label = Label::new(value.figure, TextStyle::STRONG).colour(value.colour);
    if rect.width() < 3.0 * rect.height() {
        label.centred().paint(painter, room.cut_bottom(room.height() * 0.45, 0.0));
        return icon.paint(painter, room.center(), 20.0, ink);
    }
    let padding = Theme::of(ui).sizes.padding;
    icon.paint(painter, room.cut_left(rect.height(), 0.0).center(), 22.0, ink);
    room.cut_right(padding, 0.0);
    label.right().paint(painter, room.cut_right(70.0, padding));
    if value.bar > 0.0 {
        progress_bar(painter, room.centre(vec2(room.width(), 10.0)), value.bar, value.colour);
    }
}
