//! The board as a control: a swipe is a move, and a tap or a key says where the new tile fell.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Sense, Ui, UiBuilder};
use twenty48::{AnalysisBoard, Direction, Position};
use ui_kit::keys::key_name;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, control, focus_ring};

use super::Intent;
use crate::views::twenty48::BoardView;
use crate::views::twenty48::board_view::unit;

/// How far a drag must go to be a move, in points.
const SWIPE_LENGTH: f32 = 24.0;

/// The keyboard's four rows, by where the keys are.
const KEYS: [[Key; 8]; 4] = {
    use Key::{
        A, B, C, Comma, D, E, F, G, H, I, J, K, M, N, Num1, Num2, Num3, Num4, Num5, Num6, Num7,
        Num8, Q, R, S, T, U, V, W, X, Y, Z,
    };
    [
        [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8],
        [Q, W, E, R, T, Y, U, I],
        [A, S, D, F, G, H, J, K],
        [Z, X, C, V, B, N, M, Comma],
    ]
};

/// Each open cell with its key. A board of up to four rows lies over the keyboard, so that a cell
/// always has the same key. On a taller one the open cells take the keys in turn, while they last.
fn keyed_cells(analysis: &AnalysisBoard) -> impl Iterator<Item = (Position, Option<Key>)> {
    let fits = analysis.position().size().rows() <= KEYS.len();
    analysis.open_cells().into_iter().enumerate().map(move |(index, at)| {
        let over_keyboard = usize::from(at.row) * KEYS[0].len() + usize::from(at.column);
        (at, KEYS.as_flattened().get(if fits { over_keyboard } else { index }).copied())
    })
}

/// The open cell whose key `event` presses.
pub fn typed(event: &Event, analysis: &AnalysisBoard) -> Option<Position> {
    let &Event::Key { key, physical_key, pressed: true, repeat: false, modifiers: Modifiers::NONE } =
        event
    else {
        return None;
    };
    keyed_cells(analysis).find(|&(_, own)| own == physical_key.or(Some(key))).map(|(at, _)| at)
}

/// Marks the cells where the tile may have fallen, and tells what was done on the board.
pub fn show(ui: &mut Ui, view: &BoardView, analysis: &AnalysisBoard) -> Option<Intent> {
    // A scope, so that the controls after these keep their ids as these come and go.
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("cells"));
    let mut intent = swipe(ui, view).map(Intent::Slide);
    let colours = Theme::of(ui).colours;
    for (at, key) in keyed_cells(analysis) {
        let name = tr!(ui, "analysis-cell", row = at.row + 1, column = at.column + 1);
        let response = control(ui, view.cell_rect(at), Role::Button, &name);
        if analysis.waiting().is_some() {
            let tint = colours.info.gamma_multiply(if response.hovered() { 0.3 } else { 0.14 });
            ui.painter().rect_filled(response.rect, view.tile_radius(), tint);
            let text = key.filter(|_| !Theme::of(ui).touch).map_or("+", key_name);
            let label = Label::new(text, TextStyle::STRONG.sized((view.cell * 0.26).max(14.0)));
            label.colour(colours.info).centred().paint(ui.painter(), response.rect);
        }
        focus_ring(ui, &response, view.tile_radius());
        intent = intent.or(response.clicked().then_some(Intent::Place(at)));
    }
    if let Some(newest) = analysis.newest_tile() {
        view.paint_ring(ui.painter(), newest.at, colours.info);
    }
    intent
}

/// The move of a drag, as soon as it is long enough.
fn swipe(ui: &Ui, view: &BoardView) -> Option<Direction> {
    let response = ui.interact(view.rect, ui.auto_id_with("swipe"), Sense::DRAG);
    let drag = response.total_drag_delta().filter(|drag| drag.abs().max_elem() >= SWIPE_LENGTH)?;
    ui.stop_dragging();
    Direction::ALL
        .into_iter()
        .max_by(|&one, &other| unit(one).dot(drag).total_cmp(&unit(other).dot(drag)))
}
