//! The board, with a hint or a prop's sight on it, and a frame for an urgent clock or the end.

use egui::{Color32, CursorIcon, Painter, Stroke, StrokeKind, Ui};
use twenty48::{Board, Prop, Status, Step};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::widgets::{Label, announce};
use ui_kit::{keys, tr};

use super::aim::Aim;
use super::round::Round;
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
        Status::Over(_) => frame(ui.painter(), view, colours.danger),
        Status::OnlyProps => frame(ui.painter(), view, colours.warning),
        Status::Playing if game.is_time_short() => frame(ui.painter(), view, colours.danger),
        _ => {}
    }
}

/// What a race shows while its clock is stopped.
fn cover(ui: &mut Ui, view: &BoardView, board: &Board) {
    view.paint_tray(ui.painter(), &Board::empty(board.size()));
    // A dialog is reason enough, and would cut the words in two.
    if keys::is_listening(ui) {
        frame(ui.painter(), view, Theme::of(ui).colours.info);
        let label = Label::new(tr!(ui, "play-hidden"), TextStyle::HEADING).wrapped().centred();
        label.at(ui, view.rect.shrink(Theme::of(ui).sizes.padding));
    }
}

fn frame(painter: &Painter, view: &BoardView, colour: Color32) {
    let stroke = Stroke::new(3.0, colour);
    painter.rect_stroke(view.rect, view.tile_radius() * 1.55, stroke, StrokeKind::Outside);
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
