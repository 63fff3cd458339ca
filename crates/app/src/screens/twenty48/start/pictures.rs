//! Boards outside a game.

use egui::{Painter, Rect};
use twenty48::Board;
use ui_kit::theme::{RADIUS, Theme};

use crate::views::twenty48::BoardView;

/// Paints `board` in a dark well that fills `room`, since its tray has the colour of a panel.
pub fn paint_preview(painter: &Painter, room: Rect, board: &Board) {
    let side = room.size().min_elem();
    painter.rect_filled(room, RADIUS.min(side * 0.1), Theme::of(painter.ctx()).colours.background);
    BoardView::fit(room.shrink(side * 0.05), board.size()).paint(painter, board);
}
