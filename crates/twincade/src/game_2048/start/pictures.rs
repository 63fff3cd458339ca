//! Cells and boards outside a game.

use eframe::egui::{Painter, Rect, Stroke, StrokeKind};
use twenty48::{Board, Cell, Size};

use crate::game_2048::BoardView;
use crate::theme::{RADIUS, Theme};

/// Paints one `cell` in the middle of `room`, as large as fits.
pub fn paint_cell(painter: &Painter, room: Rect, cell: Cell) {
    let mut view = BoardView::fit(room, Size::CLASSIC);
    view.cell = room.size().min_elem();
    let rect = Rect::from_center_size(room.center(), [view.cell; 2].into());
    match cell {
        Cell::Tile(tile) => view.paint_tile(painter, rect.center(), tile, 1.0),
        Cell::Wall => view.paint_wall(painter, rect),
        Cell::Empty => {
            let colours = Theme::of(painter.ctx()).colours;
            let outline = Stroke::new(1.0, colours.line);
            painter.rect(rect, view.tile_radius(), colours.empty_cell, outline, StrokeKind::Inside);
        }
    }
}

/// Paints `board` in a dark well that fills `room`, since its tray has the colour of a panel.
pub fn paint_preview(painter: &Painter, room: Rect, board: &Board) {
    let side = room.size().min_elem();
    painter.rect_filled(room, RADIUS.min(side * 0.1), Theme::of(painter.ctx()).colours.background);
    BoardView::fit(room.shrink(side * 0.05), board.size()).paint(painter, board);
}
