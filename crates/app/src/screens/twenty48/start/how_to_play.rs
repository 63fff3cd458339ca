//! The rules in a few lines, for a first game and on request.

use egui::{Align2, Context, Ui, vec2};
use twenty48::{Cell, Mode, Settings, Tile};
use ui_kit::layout::{Cut, next_row};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, Label};

use super::fields;
use crate::views::twenty48::board_view::paint_cell;
use crate::views::twenty48::words;

/// A row before and after a move to the left, as exponents, with 0 for an empty cell.
const EXAMPLE: [[u8; 4]; 2] = [[0, 2, 2, 4], [3, 4, 0, 1]];

/// Shows how a game with `settings` is played. Call it on every frame until it returns true.
pub fn how_to_play(ctx: &Context, settings: &Settings) -> bool {
    let dialog = Dialog::new("how to play", tr!(ctx, "how-to-play")).width(540.0);
    let dismiss = Button::new(tr!(ctx, "how-to-dismiss")).primary();
    dialog.tell(ctx, dismiss, |ui| {
        let style = if Theme::of(ui).sizes.compact { TextStyle::SMALL } else { TextStyle::BODY };
        let goal = Label::new(words::goal(ui, settings), TextStyle::STRONG);
        goal.colour(Theme::of(ui).colours.accent).show(ui);
        example(ui);
        for paragraph in paragraphs(ui, settings) {
            Label::new(paragraph, style).show(ui);
        }
        Label::new(tr!(ui, "how-to-help"), TextStyle::SMALL).dim().show(ui);
    })
}

fn paragraphs(ctx: &Context, settings: &Settings) -> Vec<String> {
    let slide = tr!(ctx, if Theme::of(ctx).touch { "how-to-slide-touch" } else { "how-to-slide" });
    let end = tr!(ctx, "how-to-end");
    match settings.mode() {
        Mode::Classic | Mode::Custom => vec![slide, end],
        Mode::Props => {
            let [props, usage] = ["how-to-props", "how-to-use-props"].map(|key| tr!(ctx, key));
            vec![slide, props, usage, fields::note(ctx, settings)]
        }
        _ => vec![slide, fields::note(ctx, settings), end],
    }
}

/// The row before and after, each over a caption.
fn example(ui: &mut Ui) {
    let sizes = Theme::of(ui).sizes;
    let side = (ui.available_width() / 10.0).min(sizes.control);
    let caption_height = if sizes.is_narrow() { 44.0 } else { 25.0 };
    let halves = next_row(ui, side + caption_height + sizes.gap)
        .inset(0.0, sizes.gap / 2.0)
        .columns::<2>(side);
    let captions = [tr!(ui, "how-to-before"), tr!(ui, "how-to-after")];
    for ((mut half, exponents), caption) in halves.into_iter().zip(EXAMPLE).zip(captions) {
        let cells = half.cut_top(side, 6.0).centre(vec2(4.3 * side, side)).columns::<4>(side * 0.1);
        for (rect, exponent) in cells.into_iter().zip(exponents) {
            let cell = Tile::from_exponent(exponent).map_or(Cell::Empty, Cell::Tile);
            paint_cell(ui.painter(), rect, cell);
        }
        Label::new(caption, TextStyle::SMALL)
            .dim()
            .wrapped()
            .align(Align2::CENTER_TOP)
            .at(ui, half);
    }
}
