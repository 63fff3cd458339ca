//! The figures: score, best, moves, time, the next goal and the mark.

use egui::accesskit::Role;
use egui::{Color32, Rect, Ui, pos2, vec2};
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
    let colours = Theme::of(ui).colours;
    let best = session.save.best(game.settings()).to_beat(game).unwrap_or_default();
    let best_name = if game.mark().is_some() { "play-best-unranked" } else { "play-best" };
    let time_name = if game.time_left().is_some() { "play-time-left" } else { "play-time" };
    let time_colour = if game.is_time_short() { colours.danger } else { colours.text };
    Stat::new(tr!(ui, "play-score"), number(game.score())).at(ui, places.score);
    Stat::new(tr!(ui, best_name), number(best)).at(ui, places.best);
    Stat::new(tr!(ui, "play-moves"), number(game.moves())).at(ui, places.moves);
    Stat::new(tr!(ui, time_name), clock(shown_time(game))).colour(time_colour).at(ui, places.time);
    goal(ui, places.goal, game);
    if let Some(mark) = game.mark() {
        status_line(ui, places.mark, colours.warning, words::mark(ui, mark));
    }
}

/// A coloured dot and a few words.
pub fn status_line(ui: &mut Ui, mut rect: Rect, colour: Color32, text: String) {
    let dot = rect.cut_left(20.0, 0.0);
    ui.painter().circle_filled(pos2(dot.left() + 8.0, dot.center().y), 4.0, colour);
    Label::new(text, TextStyle::SMALL).dim().at(ui, rect);
}

fn goal(ui: &mut Ui, rect: Rect, game: &Game) {
    let colours = Theme::of(ui).colours;
    let (figure, progress) = match game.next_goal() {
        Some(goal) => (goal.tile.to_string(), goal.progress),
        None => (tr!(ui, "play-goal-none"), 0.0),
    };
    let name = tr!(ui, "play-goal");
    describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
    let [mut words, bar] = panel(ui, rect).rows(0.0);
    let caption =
        Label::caption(name).paint(ui.painter(), words.with_max_x(words.center().x + 20.0));
    words.cut_left(caption.width(), 6.0);
    Label::new(figure, TextStyle::OPTION).right().paint(ui.painter(), words);
    let bar = bar.centre(vec2(bar.width(), (bar.height() * 0.5).min(10.0)));
    progress_bar(ui.painter(), bar, progress, colours.action);
}
