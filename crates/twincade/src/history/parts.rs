//! Pieces that the history and the hall of fame share.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Ui, Vec2, vec2};
use twenty48::{Cell, Tile};

use crate::game_2048::board_view::paint_cell;
use crate::layout::Cut;
use crate::text::tr;
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Button, Icon, Label, describe};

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

/// Arrows around `shown`, which step `index` through `count` places and wrap around.
pub fn pager(ui: &mut Ui, mut rect: Rect, shown: String, index: &mut usize, count: usize) {
    let side = rect.height();
    let gap = Theme::of(ui).sizes.gap;
    let [left, right] = [rect.cut_left(side, gap), rect.cut_right(side, gap)];
    let mut arrow = |key, icon, place: Rect| {
        let button = Button::new(tr!(ui, key)).icon(icon).enabled(count > 1);
        button.at(ui, place.centre(Vec2::splat(side)))
    };
    let back = arrow("history-previous", Icon::Left, left);
    let forward = arrow("history-next", Icon::Right, right);
    Label::new(shown, TextStyle::STRONG.sized(15.0)).centred().at(ui, rect);
    if back != forward {
        *index = (*index + if forward { 1 } else { count - 1 }) % count;
    }
}
