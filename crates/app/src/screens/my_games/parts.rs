//! Pieces that the history and the hall of fame share.

use egui::accesskit::Role;
use egui::{Rect, Ui, vec2};
use records::GameId;
use twenty48::{Cell, Tile};
use ui_kit::layout::Cut;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, Label, describe};

use crate::screen::Cx;
use crate::views::twenty48::board_view::paint_cell;

/// Paints `tile` as large as fits in `rect`.
pub fn tile_chip(ui: &mut Ui, rect: Rect, tile: Tile) {
    paint_cell(ui.painter(), rect, Cell::Tile(tile));
    describe(ui, rect, Role::Image, &tr!(ui, "history-highest-tile", tile = tile.to_string()));
}

/// Says in the middle of `room` why there is nothing to list.
pub fn nothing_here(ui: &mut Ui, room: Rect, words: String) {
    let place = room.centre(vec2(440.0, 120.0));
    Label::new(words, TextStyle::BODY).dim().centred().wrapped().at(ui, place);
}

/// Asks about deleting the game in `asked`, if there is one, and tells whether it was deleted.
pub fn ask_to_delete(ui: &Ui, cx: &Cx<'_>, asked: &mut Option<GameId>) -> bool {
    let Some(id) = *asked else { return false };
    let buttons = [
        (Button::new(tr!(ui, "history-keep")).primary(), false),
        (Button::new(tr!(ui, "history-delete")).danger(), true),
    ];
    let dialog = Dialog::new("delete-game", tr!(ui, "history-delete-title"));
    let Some(deletes) = dialog.text(tr!(ui, "history-delete-text")).ask(ui, false, buttons) else {
        return false;
    };
    *asked = None;
    if deletes {
        cx.session.history.delete_game(id);
    }
    deletes
}
