//! The cells that can be painted with.

use egui::accesskit::Role;
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2};
use twenty48::{Cell, Tile};
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{control, focus_ring, set_toggled};

use crate::views::twenty48::board_view::paint_cell;
use crate::views::twenty48::words::content_name;

/// An empty cell, a wall and the first tiles. The keyboard reaches the larger ones.
const BRUSHES: usize = 21;
const GAP: f32 = 7.0;

/// Cuts the palette off the top of `room`, and lets the player pick the `brush`.
pub fn show(ui: &mut Ui, room: &mut Rect, brush: &mut Cell) {
    let columns = if room.width() > 400.0 { 11 } else { 7 };
    let rows = BRUSHES.div_ceil(columns);
    let side = room.column(0, columns, GAP).width();
    let area = room.cut_top(rows as f32 * (side + GAP) - GAP, Theme::of(ui).sizes.gap * 1.4);
    let tiles = (1..).map_while(Tile::from_exponent).map(Cell::Tile);
    let cells = [Cell::Empty, Cell::Wall].into_iter().chain(tiles).take(BRUSHES);
    for (index, cell) in cells.enumerate() {
        let place = area.row(index / columns, rows, GAP).column(index % columns, columns, GAP);
        if swatch(ui, place.centre(Vec2::splat(side)), cell, cell == *brush) {
            *brush = cell;
            ui.request_repaint();
        }
    }
}

fn swatch(ui: &mut Ui, rect: Rect, cell: Cell, selected: bool) -> bool {
    let content = content_name(ui, cell);
    let response =
        control(ui, rect, Role::RadioButton, &tr!(ui, "editor-brush", content = content));
    set_toggled(ui, &response, selected);
    let radius = rect.width() * 0.1;
    paint_cell(ui.painter(), if selected { rect.shrink(3.0) } else { rect }, cell);
    if selected {
        let ring = Stroke::new(3.0, Theme::of(ui).colours.info);
        ui.painter().rect_stroke(rect.expand(2.0), radius + 3.0, ring, StrokeKind::Inside);
    }
    focus_ring(ui, &response, radius);
    response.clicked()
}
