//! The rules in a few lines, for a first game and on request.

use eframe::egui::{Context, Rect, Ui, vec2};
use twenty48::{Cell, Mode, Settings, Tile};

use super::fields;
use super::pictures::paint_cell;
use crate::game_2048::words;
use crate::layout::{Cut, next_row};
use crate::text::tr;
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Button, Dialog, Icon, Label};

/// A row before and after a move to the left, as exponents, with 0 for an empty cell.
const EXAMPLE: [[u8; 4]; 2] = [[0, 2, 2, 4], [3, 4, 0, 1]];

/// Shows how a game with `settings` is played. Call it on every frame until it returns true.
pub fn how_to_play(ctx: &Context, settings: &Settings) -> bool {
    let dialog = Dialog::new("how to play", tr!(ctx, "how-to-play")).width(540.0);
    let answer = dialog.show(ctx, (), |ui| {
        let style = if Theme::of(ui).sizes.compact { TextStyle::SMALL } else { TextStyle::BODY };
        let goal = Label::new(words::goal(ui, settings), TextStyle::STRONG);
        goal.colour(Theme::of(ui).colours.accent).show(ui);
        let row = next_row(ui, (ui.available_width() / 10.5).min(Theme::of(ui).sizes.control));
        example(ui, row);
        for paragraph in paragraphs(ui, settings) {
            Label::new(paragraph, style).show(ui);
        }
        Label::new(tr!(ui, "how-to-help"), TextStyle::SMALL).dim().show(ui);
        Button::new(tr!(ui, "how-to-dismiss")).primary().show(ui).then_some(())
    });
    answer.is_some()
}

fn paragraphs(ctx: &Context, settings: &Settings) -> [String; 2] {
    let about_the_mode = match settings.mode() {
        Mode::Classic | Mode::Custom => tr!(ctx, "how-to-end"),
        Mode::Props => format!("{}\n{}", tr!(ctx, "how-to-props"), fields::note(ctx, settings)),
        _ => format!("{}\n{}", fields::note(ctx, settings), tr!(ctx, "how-to-end")),
    };
    [tr!(ctx, "how-to-slide"), about_the_mode]
}

/// The row, the key that is pressed, and the row that this leaves.
fn example(ui: &Ui, row: Rect) {
    let (side, colours) = (row.height(), Theme::of(ui).colours);
    let gap = side * 0.1;
    let sides = row.columns::<2>(side * 1.6);
    for (room, exponents) in sides.into_iter().zip(EXAMPLE) {
        let cells = room.centre(vec2(4.0 * side + 3.0 * gap, side)).columns::<4>(gap);
        for (rect, exponent) in cells.into_iter().zip(exponents) {
            let cell = Tile::from_exponent(exponent).map_or(Cell::Empty, Cell::Tile);
            paint_cell(ui.painter(), rect, cell);
        }
    }
    let key = row.centre(vec2(side, side) * 0.75);
    ui.painter().rect_filled(key, gap * 1.5, colours.raised);
    Icon::Left.paint(ui.painter(), key.center(), side * 0.3, colours.info);
}
