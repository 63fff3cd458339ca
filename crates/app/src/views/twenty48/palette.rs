//! The cells that can be painted with.

use egui::accesskit::Role;
use egui::{Rect, Stroke, StrokeKind, Ui};
use twenty48::{Cell, Settings, Tile};
use ui_kit::layout::Cut;
use ui_kit::theme::{TOUCH_TARGET, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, control, focus_ring, set_toggled};

use crate::views::twenty48::board_view::paint_cell;
use crate::views::twenty48::words::content_name;

/// An empty cell, a wall and the first tiles. The keyboard reaches the larger ones.
const BRUSHES: usize = 21;
const GAP: f32 = 7.0;

/// The columns and rows of brushes in `width`, and the side of the square that each takes.
fn grid(ui: &Ui, width: f32) -> (usize, usize, f32) {
    let least_side = if Theme::of(ui).touch { TOUCH_TARGET } else { 36.0 };
    let columns = if width >= 11.0 * least_side { 11 } else { 7 };
    (columns, BRUSHES.div_ceil(columns), width / columns as f32)
}

/// What [`show`] cuts off a room of `width`.
pub fn height(ui: &Ui, width: f32) -> f32 {
    let (_, rows, side) = grid(ui, width);
    rows as f32 * side + Theme::of(ui).sizes.gap
}

/// Cuts the palette off the top of `room`, and lets the player pick the `brush`.
pub fn show(ui: &mut Ui, room: &mut Rect, brush: &mut Cell) {
    let (columns, rows, side) = grid(ui, room.width());
    let area = room.cut_top(rows as f32 * side, Theme::of(ui).sizes.gap);
    let tiles = (1..).map_while(Tile::from_exponent).map(Cell::Tile);
    let cells = [Cell::Empty, Cell::Wall].into_iter().chain(tiles).take(BRUSHES);
    for (index, cell) in cells.enumerate() {
        let place = area.row(index / columns, rows, 0.0).column(index % columns, columns, 0.0);
        if swatch(ui, place, cell, cell == *brush) {
            *brush = cell;
            ui.request_repaint();
        }
    }
}

/// The gap around a brush can be pressed too, so that it is wide enough for a finger.
fn swatch(ui: &mut Ui, place: Rect, cell: Cell, selected: bool) -> bool {
    let content = content_name(ui, cell);
    let response =
        control(ui, place, Role::RadioButton, &tr!(ui, "editor-brush", content = content));
    set_toggled(ui, &response, selected);
    let rect = place.centre([place.size().min_elem() - GAP; 2].into());
    let radius = rect.width() * 0.1;
    paint_cell(ui.painter(), if selected { rect.shrink(3.0) } else { rect }, cell);
    if selected {
        let ring = Stroke::new(3.0, Theme::of(ui).colours.info);
        ui.painter().rect_stroke(rect.expand(2.0), radius + 3.0, ring, StrokeKind::Inside);
    }
    let clicked = response.clicked();
    focus_ring(ui, &response.with_new_rect(rect), radius);
    clicked
}

/// The palette in one `row`: the empty cell, the wall, and one tile that is halved and doubled.
pub fn strip(ui: &mut Ui, row: Rect, brush: &mut Cell) {
    let [empty, wall, less, middle, more] = row.columns(0.0);
    let (tile, name) = (brush.tile().unwrap_or(Tile::TWO), tr!(ui, "editor-tile"));
    let step = |ui: &mut Ui, key, icon, place| {
        Button::new(tr!(ui, key, name = name.as_str())).icon(icon).at(ui, place)
    };
    let presses = [
        (swatch(ui, empty, Cell::Empty, *brush == Cell::Empty), Cell::Empty),
        (swatch(ui, wall, Cell::Wall, *brush == Cell::Wall), Cell::Wall),
        (step(ui, "step-down", Icon::Minus, less), Cell::Tile(tile.halved().unwrap_or(tile))),
        (swatch(ui, middle, Cell::Tile(tile), brush.tile().is_some()), Cell::Tile(tile)),
        (
            step(ui, "step-up", Icon::Plus, more),
            Cell::Tile(tile.doubled().unwrap_or(tile).min(Settings::LARGEST_TILE)),
        ),
    ];
    if let Some((_, cell)) = presses.into_iter().find(|(is_pressed, _)| *is_pressed) {
        *brush = cell;
        ui.request_repaint();
    }
}
