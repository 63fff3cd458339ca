//! The board, and what is drawn on it: a hint, a prop's sight, an urgent clock or the end.

use egui::{Color32, CursorIcon, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use twenty48::{Board, Position, Prop, Status, Step};
use ui_kit::layout::Cut;
use ui_kit::theme::{Palette, TextStyle, Theme};
use ui_kit::widgets::{Label, announce};
use ui_kit::{keys, tr};

use super::aim::Aim;
use super::round::{Coach, Round};
use crate::views::twenty48::BoardView;
use crate::views::twenty48::words::cell_name;

pub fn show(ui: &mut Ui, view: &BoardView, round: &Round, is_held: bool) {
    let (game, colours) = (&round.game, Theme::of(ui).colours);
    let board = game.board();
    if game.hides_board(is_held) {
        return cover(ui, view, board);
    }
    round.animation.paint(ui.painter(), view, board);
    view.describe(ui, board);
    match round.hint().map(|hint| hint.step) {
        Some(Step::Move(best)) => view.paint_arrow(ui.painter(), best, colours.action),
        Some(Step::Prop(usage)) => {
            for position in usage.cells_changed(board) {
                view.paint_ring(ui.painter(), position, colours.accent);
            }
        }
        None => {}
    }
    if let Some(aim) = round.aim {
        sight(ui, view, aim, board);
    }
    match game.status() {
        Status::Won => frame(ui.painter(), view, colours.action),
        Status::Over(_) => banner(ui, view, board, tr!(ui, "play-game-over"), colours.danger),
        Status::OnlyProps if round.aim.is_none() && matches!(round.coach, Coach::Idle) => {
            banner(ui, view, board, tr!(ui, "play-use-a-prop"), colours.warning);
        }
        Status::Playing if game.is_time_short() => frame(ui.painter(), view, colours.danger),
        _ => {}
    }
}

/// What a race shows while its clock is stopped.
fn cover(ui: &mut Ui, view: &BoardView, board: &Board) {
    view.paint_tray(ui.painter(), &Board::empty(board.size()));
    // A dialog is reason enough, and would cut the words in two.
    if keys::is_listening(ui) {
        banner(ui, view, board, tr!(ui, "play-hidden"), Theme::of(ui).colours.info);
    }
}

fn frame(painter: &Painter, view: &BoardView, colour: Color32) {
    let stroke = Stroke::new(3.0, colour);
    painter.rect_stroke(view.rect, view.tile_radius() * 1.55, stroke, StrokeKind::Outside);
}

/// Frames the board and lays `text` across it, between two rows so as to hide no number.
fn banner(ui: &mut Ui, view: &BoardView, board: &Board, text: String, colour: Color32) {
    frame(ui.painter(), view, colour);
    let row = (board.size().rows() / 2) as u8;
    let [above, below] = [row - 1, row].map(|row| view.cell_rect(Position::new(row, 0)));
    let middle = pos2(view.rect.center().x, f32::midpoint(above.bottom(), below.top()));
    let height = (view.cell * 0.5).clamp(28.0, 60.0);
    let label = Label::new(text, TextStyle::DISPLAY.sized(height * 0.5)).centred();
    let width = (label.size(ui.painter(), 0.0).x + 1.2 * height).min(view.rect.width().max(280.0));
    let pill = Rect::from_center_size(middle, vec2(width, height));
    let rim = Stroke::new(4.0, Theme::of(ui).colours.board);
    ui.painter().rect(pill, height / 2.0, colour, rim, StrokeKind::Outside);
    label.colour(Palette::ink_on(colour)).at(ui, pill.inset(0.3 * height, 0.0));
}

/// Shows where a prop is aimed, and fades the tiles that it would remove.
fn sight(ui: &Ui, view: &BoardView, aim: Aim, board: &Board) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let removal = aim.usage().filter(|_| aim.prop != Prop::Swap);
    for position in removal.map(|usage| usage.cells_changed(board)).unwrap_or_default() {
        let shade = colours.board.gamma_multiply(0.45);
        painter.rect_filled(view.cell_rect(position), view.tile_radius(), shade);
        view.paint_ring(painter, position, colours.danger);
    }
    view.paint_ring(painter, aim.sight, colours.info);
    if let Some(held) = aim.held {
        view.paint_ring(painter, held, colours.good);
    }
    if ui.rect_contains_pointer(view.rect) {
        ui.set_cursor_icon(CursorIcon::Crosshair);
    }
    announce(ui, "2048-sight", &cell_name(ui, aim.sight, board.get(aim.sight)));
}
