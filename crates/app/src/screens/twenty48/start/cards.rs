//! A card for each mode, and one for the saved game.

use egui::{Align2, PointerButton, Rect, Ui, Vec2};
use records::Best;
use twenty48::{Board, Game, Mode};
use ui_kit::layout::Cut;
use ui_kit::text::{clock, number};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Card, Icon, Label};

use super::choices::Plan;
use super::emblems;
use super::pictures::paint_preview;
use crate::views::twenty48::words;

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
    if Theme::of(ui).sizes.is_phone() {
        paint_emblem_and_name(ui, rect, plan.settings.mode(), name);
    } else {
        show_face(ui, rect, plan, best, name);
    }
    let by_key = !response.clicked_by(PointerButton::Primary);
    let plays = selected && (by_key || response.double_clicked());
    response.clicked().then_some(if plays { Pressed::Play } else { Pressed::Select })
}

/// All that a phone has room for. The selected mode's panel says the rest.
fn paint_emblem_and_name(ui: &Ui, rect: Rect, mode: Mode, name: String) {
    let mut room = rect.inset(2.0, 5.0).centre(Vec2::new(rect.width(), 3.2 * LINE));
    let label = Label::new(name, TextStyle::OPTION).centred();
    label.paint(ui.painter(), room.cut_bottom(LINE, room.height() * 0.05));
    emblems::paint(ui.painter(), room.centre(Vec2::splat(room.height())), mode);
}

fn show_face(ui: &mut Ui, rect: Rect, plan: &Plan, best: Best, name: String) {
    let summary = Label::new(words::settings_summary(ui, &plan.settings), TextStyle::SMALL);
    let face = Face {
        mode: plan.settings.mode(),
        name,
        summary: summary.colour(Theme::of(ui).colours.info),
        goal: words::goal(ui, &plan.settings),
        best: Label::new(best_line(ui, plan, best), TextStyle::SMALL).dim(),
    };
    let room = beside_picture(ui, rect, &plan.preview);
    if rect.height() >= FULL_HEIGHT {
        face.show_tall(ui, room);
    } else {
        face.show_low(ui, room);
    }
}

/// What stands beside the board on a mode's card.
struct Face {
    mode: Mode,
    name: String,
    summary: Label,
    goal: String,
    best: Label,
}

impl Face {
    fn show_tall(self, ui: &mut Ui, mut room: Rect) {
        let mut heading = room.cut_top(2.1 * LINE, room.height() * 0.07);
        emblems::paint(ui.painter(), heading.cut_left(heading.height(), 10.0), self.mode);
        self.summary.at(ui, heading.cut_bottom(0.9 * LINE, 0.0));
        Label::new(self.name, TextStyle::HEADING).paint(ui.painter(), heading);
        self.best.at(ui, room.cut_bottom(0.8 * LINE, 0.0));
        let goal = Label::new(self.goal, TextStyle::SMALL);
        goal.wrapped().align(Align2::LEFT_TOP).at(ui, room);
    }

    /// Leaves out what has no room. The selected mode's panel always has all of it.
    fn show_low(self, ui: &mut Ui, mut room: Rect) {
        if room.width() > 150.0 {
            let side = (room.height() * 0.7).min(room.width() * 0.18).min(36.0);
            emblems::paint(ui.painter(), room.cut_right(side, 6.0), self.mode);
        }
        let lines = if room.height() > 2.3 * LINE { 3 } else { 2 };
        let room = room.centre(Vec2::new(room.width(), lines as f32 * LINE));
        let [first, mut second, third] = [0, 1, 2].map(|line| room.row(line, lines, 0.0));
        Label::new(self.name, TextStyle::STRONG).paint(ui.painter(), first);
        let covered = self.summary.at(ui, second);
        second.cut_left(covered.width(), 12.0);
        let is_wide = room.width() > 190.0;
        if is_wide || lines == 3 {
            self.best.at(ui, if is_wide { second } else { third });
        }
        if is_wide && lines == 3 {
            Label::new(self.goal, TextStyle::SMALL).at(ui, third);
        }
    }
}

/// Tells whether the player chose to go on with the saved `game`.
pub fn saved_game(ui: &mut Ui, rect: Rect, game: &Game) -> bool {
    let (name, colours) = (tr!(ui, "start-continue"), Theme::of(ui).colours);
    let response = Card::new(&name).at(ui, rect);
    let hidden = game.hides_board(true).then(|| Board::empty(game.board().size()));
    let mut room = beside_picture(ui, rect, hidden.as_ref().unwrap_or(game.board()));
    let size = (room.height() * 0.3).max(14.0);
    Icon::Play.paint(ui.painter(), room.cut_right(size * 1.6, 4.0).center(), size, colours.accent);

    let is_roomy = rect.height() > 3.5 * LINE;
    let [upper, lower] = room.centre(Vec2::new(room.width(), 2.5 * LINE)).rows(0.0);
    let title = format!("{name} · {}", words::mode_name(ui, game.settings().mode()));
    Label::new(title, if is_roomy { TextStyle::HEADING } else { TextStyle::STRONG }).at(ui, upper);
    let (time, score) = (clock(game.elapsed()), number(game.score()));
    let facts = if Theme::of(ui).sizes.is_phone() {
        tr!(ui, "play-points", score = score)
    } else {
        tr!(ui, "start-saved", moves = game.moves(), time = time, score = score)
    };
    Label::new(facts, if is_roomy { TextStyle::BODY } else { TextStyle::SMALL })
        .dim()
        .at(ui, lower);
    response.clicked()
}

/// Paints `board` at the left of a card, and returns the room beside it.
fn beside_picture(ui: &Ui, card: Rect, board: &Board) -> Rect {
    let padding = (card.height() * 0.1).min(14.0);
    let mut room = card.shrink(padding);
    let side = room.height().min(room.width() * 0.38);
    let picture = room.cut_left(side, padding.max(8.0)).centre(Vec2::splat(side));
    paint_preview(ui.painter(), picture, board);
    room.cut_right(4.0, 0.0);
    room.centre(Vec2::new(room.width(), side.max(2.0 * LINE)))
}
