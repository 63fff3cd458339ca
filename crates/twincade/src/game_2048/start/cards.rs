//! A card for each mode, and one for the saved game.

use eframe::egui::{Align2, PointerButton, Rect, Ui, Vec2};
use records::Best;
use twenty48::{Cell, Game};

use super::choices::Plan;
use super::pictures::{paint_cell, paint_preview};
use crate::game_2048::words;
use crate::layout::Cut;
use crate::text::{clock, number, tr};
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Card, Icon, Label};

/// A card has room for its four lines from this height, in points.
const FULL_HEIGHT: f32 = 112.0;
const LINE: f32 = 20.0;

/// What the player did to a mode's card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Select,
    /// A double click, or Enter on the card that is selected already.
    Play,
}

/// The best score that the next game would be played against.
pub fn best_line(ui: &Ui, plan: &Plan, best: Best) -> String {
    match best {
        Best { ranked: Some(score), .. } if plan.settings.layout().is_none() => {
            tr!(ui, "start-best", score = number(score))
        }
        Best { assisted: Some(score), .. } => tr!(ui, "start-best-unranked", score = number(score)),
        _ => tr!(ui, "start-no-best"),
    }
}

pub fn mode(ui: &mut Ui, rect: Rect, plan: &Plan, best: Best, selected: bool) -> Option<Pressed> {
    let name = words::mode_name(ui, plan.settings.mode());
    let response = Card::new(&name).selected(selected).at(ui, rect);
    let mut room = beside_picture(ui, rect, &plan.preview);
    let summary = Label::new(words::settings_summary(ui, &plan.settings), TextStyle::SMALL);
    let summary = summary.colour(Theme::of(ui).colours.info);
    let best = Label::new(best_line(ui, plan, best), TextStyle::SMALL).dim();
    if rect.height() >= FULL_HEIGHT {
        let mut heading = room.cut_top(2.2 * LINE, 4.0);
        let target = heading.cut_right(heading.height(), 6.0);
        if let Some(tile) = plan.settings.target() {
            paint_cell(ui.painter(), target, Cell::Tile(tile));
        }
        summary.at(ui, heading.cut_bottom(LINE, 0.0));
        Label::new(name, TextStyle::HEADING).paint(ui.painter(), heading);
        best.at(ui, room.cut_bottom(LINE * 0.8, 0.0));
        let goal = Label::new(words::goal(ui, &plan.settings), TextStyle::SMALL);
        goal.wrapped().align(Align2::LEFT_TOP).at(ui, room);
    } else {
        let [mut upper, lower] = room.centre(Vec2::new(room.width(), 2.0 * LINE)).rows(0.0);
        if upper.width() > 200.0 {
            best.right().at(ui, upper.cut_right(upper.width() * 0.5, 4.0));
        }
        Label::new(name, TextStyle::STRONG).paint(ui.painter(), upper);
        summary.at(ui, lower);
    }
    let by_key = !response.clicked_by(PointerButton::Primary);
    let plays = selected && (by_key || response.double_clicked());
    response.clicked().then_some(if plays { Pressed::Play } else { Pressed::Select })
}

/// Tells whether the player chose to go on with the saved `game`.
pub fn saved_game(ui: &mut Ui, rect: Rect, game: &Game) -> bool {
    let (name, colours) = (tr!(ui, "start-continue"), Theme::of(ui).colours);
    let response = Card::new(&name).at(ui, rect);
    let mut room = beside_picture(ui, rect, game.board());
    let size = (room.height() * 0.3).max(14.0);
    Icon::Play.paint(ui.painter(), room.cut_right(size * 1.6, 4.0).center(), size, colours.accent);

    let is_roomy = rect.height() > 3.5 * LINE;
    let [upper, lower] = room.centre(Vec2::new(room.width(), 2.5 * LINE)).rows(0.0);
    let title = format!("{name} · {}", words::mode_name(ui, game.settings().mode()));
    Label::new(title, if is_roomy { TextStyle::HEADING } else { TextStyle::STRONG }).at(ui, upper);
    let (time, score) = (clock(game.elapsed()), number(game.score()));
    let facts = tr!(ui, "start-saved", moves = game.moves(), time = time, score = score);
    Label::new(facts, if is_roomy { TextStyle::BODY } else { TextStyle::SMALL })
        .dim()
        .at(ui, lower);
    response.clicked()
}

/// Paints `board` at the left of a card, and returns the room beside it.
fn beside_picture(ui: &Ui, card: Rect, board: &twenty48::Board) -> Rect {
    let padding = (card.height() * 0.1).min(14.0);
    let mut room = card.shrink(padding);
    let side = room.height().min(room.width() * 0.36);
    let picture = room.cut_left(side, padding.max(8.0)).centre(Vec2::splat(side));
    paint_preview(ui.painter(), picture, board);
    room.cut_right(4.0, 0.0);
    room.centre(Vec2::new(room.width(), side.max(2.0 * LINE)))
}
