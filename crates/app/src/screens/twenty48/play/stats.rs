//! The figures: score, best, moves, time, the next goal and the mark.

use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use session::Session;
use twenty48::Game;
use ui_kit::layout::Cut;
use ui_kit::text::{clock, number};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, Stat, describe, panel, progress_bar};

use super::clock::shown_time;
use super::layout::StatPlaces;
use crate::views::twenty48::words;

pub fn show(ui: &mut Ui, places: &StatPlaces, game: &Game, session: &Session) {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let best = session.save.best(game.settings()).to_beat(game).unwrap_or_default();
    let best_name = if game.mark().is_some() { "play-best-unranked" } else { "play-best" };
    let time_name = if game.time_left().is_some() { "play-time-left" } else { "play-time" };
    let time_colour = if game.is_time_short() { colours.danger } else { colours.text };
    let (score, best) = (number(game.score()), (tr!(ui, best_name), number(best)));
    let (moves, time) = (number(game.moves()), (tr!(ui, time_name), clock(shown_time(game))));
    goal(ui, places.goal, game);
    if !sizes.is_phone() {
        Stat::new(tr!(ui, "play-score"), score).at(ui, places.score);
        Stat::new(best.0, best.1).at(ui, places.best);
        Stat::new(tr!(ui, "play-moves"), moves).at(ui, places.moves);
        return Stat::new(time.0, time.1).colour(time_colour).at(ui, places.time);
    }
    let side = if sizes.is_narrow() { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let (mut room, name) = (places.score, tr!(ui, "play-score"));
    Label::caption(&name).paint(ui.painter(), room.cut_top(places.best.height(), 0.0));
    figure(ui, room, &Label::new(&score, TextStyle::FIGURE), &(name, score));
    let words = Label::new(format!("{} {}", best.0, best.1), TextStyle::SMALL);
    figure(ui, places.best, &words.dim().align(side), &best);
    let words = Label::new(tr!(ui, "history-moves", moves = game.moves()), TextStyle::DETAIL);
    figure(ui, places.moves, &words.align(side), &(tr!(ui, "play-moves"), moves));
    let words = Label::new(&time.1, TextStyle::AMOUNT).colour(time_colour);
    figure(ui, places.time, &words.right(), &time);
}

/// Draws `label`, which is read out as a [`Stat`] of that name and value would be.
fn figure(ui: &mut Ui, rect: Rect, label: &Label, (name, value): &(String, String)) {
    label.paint(ui.painter(), rect);
    describe(ui, rect, Role::Label, &format!("{name}: {value}"));
}

/// Says why the game is not ranked, if it is not.
pub fn mark(ui: &mut Ui, rect: Rect, game: &Game) {
    if let Some(mark) = game.mark() {
        status_line(ui, rect, Theme::of(ui).colours.warning, words::mark(ui, mark));
    }
}

/// A coloured dot and a few words.
pub fn status_line(ui: &mut Ui, mut rect: Rect, colour: Color32, text: String) {
    const DOT: f32 = 20.0;
    let (label, sizes) = (Label::new(text, TextStyle::SMALL).dim(), Theme::of(ui).sizes);
    if sizes.is_narrow() {
        rect = rect.centre(vec2(label.size(ui.painter(), 0.0).x + DOT, rect.height()));
    }
    let dot = rect.cut_left(DOT, 0.0);
    ui.painter().circle_filled(pos2(dot.left() + 8.0, dot.center().y), 4.0, colour);
    if sizes.is_short() { label.wrapped() } else { label }.at(ui, rect);
}

fn goal(ui: &mut Ui, rect: Rect, game: &Game) {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let (goal, name) = (game.next_goal(), tr!(ui, "play-goal"));
    let figure = goal.map_or_else(|| tr!(ui, "play-goal-none"), |goal| goal.tile.to_string());
    describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
    let figure = Label::new(figure, TextStyle::OPTION).right();
    let bar = if sizes.is_phone() {
        let covered = figure.dim().paint(ui.painter(), rect);
        rect.with_max_x(covered.left() - sizes.gap).centre(vec2(rect.width(), 6.0))
    } else {
        let [words, bar] = panel(ui, rect).rows(0.0);
        let covered = figure.paint(ui.painter(), words);
        Label::caption(&name).paint(ui.painter(), words.with_max_x(covered.left() - 6.0));
        bar.centre(vec2(bar.width(), (bar.height() * 0.5).min(10.0)))
    };
    let share = goal.map_or(0.0, |goal| goal.nearness);
    progress_bar(ui.painter(), bar, share, colours.action);
}
