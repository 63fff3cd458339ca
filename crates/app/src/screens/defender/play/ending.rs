//! The end of a game: its result, its place in the hall of fame, and the guest's name for that.

use defender::{Loss, Outcome};
use egui::{Event, Key, Ui};
use records::{DefenderEntry, GameId, HallName};
use serde::{Deserialize, Serialize};
use session::{Pending, Preference};
use ui_kit::gamepad::Buttons;
use ui_kit::keys::Shortcut;
use ui_kit::layout::{Cut, next_row};
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme, motion};
use ui_kit::widgets::{Button, Dialog, Field, Label, button_row};
use ui_kit::{gamepad, tr};

use super::live_game::LiveGame;
use crate::screen::Cx;
use crate::screens::defender::hall;
use crate::screens::defender::stepper::Source;
use crate::views::defender::words;
use crate::views::hall::Place;

/// The places of the hall of fame that are shown around the new one, that included.
const PLACES_SHOWN: usize = 3;

/// Where the player goes from the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    PlayAgain,
    Debrief,
    Hall,
    Watch,
    Menu,
}

/// The name that a guest last gave, which is offered again.
#[derive(Default, Serialize, Deserialize)]
struct LastName(String);

impl Preference for LastName {
    const KEY: &'static str = "defender-name";
}

/// A game that has been recorded, and what the player is told of it.
pub struct Ending {
    id: GameId,
    outcome: Outcome,
    loss: Option<Loss>,
    /// The message that says why the game does not rank, if it does not.
    unranked: Option<&'static str>,
    /// How far it got, in words.
    reached: String,
    /// What a player who gave the game up asked for.
    want: Option<Next>,
    hall: Pending<Vec<DefenderEntry>>,
    /// What a guest has typed. A user's entry has the account's name.
    name: Option<String>,
    /// The pad and thumbs are ignored until they have rested till then, since the pad's fire button
    /// is also Enter.
    deaf_until: f64,
    /// Whether it is a thumb that has not rested yet, which may be over any button.
    is_tapping: bool,
}

impl Ending {
    /// The end of `game`, which must have been recorded.
    pub fn new(game: &LiveGame, want: Option<Next>, cx: &mut Cx<'_>) -> Self {
        let (world, contest, unranked) = (game.world(), game.contest(), game.unranked_note());
        let asks_name = cx.session.player_name().is_none() && unranked.is_none();
        Self {
            id: game.id,
            outcome: world.outcome(),
            loss: world.last_loss().filter(|_| want.is_none() && !world.outcome().won),
            unranked,
            reached: words::level(cx.egui, world),
            want,
            hall: cx.session.history.ask(move |db, _| db.hall_defender(contest)),
            name: asks_name.then(|| cx.session.preferences.get::<LastName>().0),
            deaf_until: cx.egui.time() + f64::from(motion::KEY_GUARD),
            is_tapping: false,
        }
    }

    /// Puts the typed name on the entry, if the game has one.
    pub fn save_name(&self, cx: &mut Cx<'_>) {
        if let Some(name) = self.name.as_deref().and_then(HallName::new) {
            cx.session.preferences.set(&LastName(name.as_str().to_owned()));
            cx.session.history.name_entry(self.id, name);
        }
    }

    /// Shows the dialog, to a player whose `best` score it was before this game.
    pub fn show(&mut self, ui: &Ui, cx: &Cx<'_>, best: Option<i64>) -> Option<Next> {
        self.ignore_fire(ui);
        let hall = hall::places(self.hall.get()?, Some(self.id));
        let place = hall.iter().position(|entry| entry.id == self.id);
        self.name = self.name.take().filter(|_| place.is_some());
        if self.want.is_some() && self.name.is_none() {
            return self.want;
        }
        let title = if self.outcome.won { "defender-won" } else { "defender-game-over" };
        let mut dialog = Dialog::new("defender-over", tr!(ui, title)).width(560.0);
        if let Some(loss) = self.loss.filter(|_| !Theme::of(ui).sizes.is_short()) {
            dialog = dialog.text(words::loss(ui, loss));
        }
        if self.want.is_none() {
            dialog = dialog.guarded();
        }
        let next = dialog.veil(0.0).show(cx.egui, Next::Menu, |ui| {
            self.result(ui, best);
            let submitted = place.is_some_and(|place| self.place_in_hall(ui, hall, place));
            let usual = self.want.unwrap_or(Next::PlayAgain);
            Self::buttons(ui, usual).or(submitted.then_some(usual))
        });
        next.filter(|_| !self.is_tapping)
    }

    /// However fire is mashed, it presses no button.
    fn ignore_fire(&mut self, ui: &Ui) {
        if !ui.text_edit_focused() {
            let is_space = |event: &Event| matches!(event, Event::Key { key: Key::Space, .. });
            ui.input_mut(|input| input.events.retain(|event| !is_space(event)));
        }
        self.is_tapping &= ui.time() < self.deaf_until;
        if ui.time() < self.deaf_until {
            ui.request_repaint();
            let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
            let touched =
                self.want.is_none() && ui.input(|input| input.events.iter().any(is_touch));
            self.is_tapping |= touched;
            if gamepad::capture(ui) != Buttons::default() || touched {
                self.deaf_until = ui.time() + f64::from(motion::KEY_GUARD);
            }
        }
    }

    fn result(&self, ui: &mut Ui, best: Option<i64>) {
        let (colours, score) = (Theme::of(ui).colours, self.outcome.score);
        let (verdict, colour) = match (self.unranked, best) {
            (Some(note), _) => (tr!(ui, note), colours.dim),
            _ if self.outcome.beats(best) => (tr!(ui, "defender-new-best"), colours.good),
            (None, Some(best)) => (tr!(ui, "defender-your-best", score = best), colours.dim),
            (None, None) => (String::new(), colours.dim),
        };
        let mut row = next_row(ui, if Theme::of(ui).sizes.is_narrow() { 66.0 } else { 52.0 });
        let mut lower = row.cut_right(row.width() * 0.55, 8.0);
        let upper = lower.cut_top(26.0, 0.0);
        Label::new(number(score), TextStyle::DISPLAY).colour(colours.accent).at(ui, row);
        Label::new(&self.reached, TextStyle::STRONG).right().at(ui, upper);
        Label::new(verdict, TextStyle::SMALL).colour(colour).wrapped().right().at(ui, lower);
    }

    /// Shows the new entry among its neighbours, and tells whether a name was entered for it.
    fn place_in_hall(&mut self, ui: &mut Ui, mut hall: Vec<Place>, place: usize) -> bool {
        if let Some(typed) = &self.name {
            hall[place].name = HallName::new(typed).map(|name| name.as_str().to_owned());
        }
        Label::caption(tr!(ui, "defender-placed", place = place + 1)).show(ui);
        if !Theme::of(ui).sizes.is_short() {
            let first = place.saturating_sub(1).min(hall.len().saturating_sub(PLACES_SHOWN));
            let mut table = next_row(ui, 32.0 * hall.len().min(PLACES_SHOWN) as f32);
            for neighbour in hall.iter().skip(first).take(PLACES_SHOWN) {
                neighbour.paint(ui, table.cut_top(32.0, 0.0));
            }
        }
        let Some(typed) = &mut self.name else { return false };
        let (label, mut row) =
            (tr!(ui, "defender-your-name"), next_row(ui, Theme::of(ui).sizes.control));
        Label::new(&label, TextStyle::BODY)
            .paint(ui.painter(), row.cut_left(row.width() * 0.25, 8.0));
        Field::new(&label, typed, HallName::MAX_CHARS)
            .default_focus(!Theme::of(ui).touch)
            .at(ui, row)
            .submitted
    }

    fn buttons(ui: &mut Ui, usual: Next) -> Option<Next> {
        let [again, menu] =
            [("defender-play-again", Next::PlayAgain), ("defender-menu", Next::Menu)];
        let (first, last) = if usual == Next::Menu { (menu, again) } else { (again, menu) };
        let mut gold = Button::new(tr!(ui, first.0)).primary();
        if ui.text_edit_focused() {
            gold = gold.shows_key(Shortcut::ENTER);
        }
        let others = [
            ("defender-debrief", Next::Debrief),
            ("hall-of-fame", Next::Hall),
            ("defender-watch", Next::Watch),
            last,
        ];
        let others = others.map(|(key, next)| (Button::new(tr!(ui, key)), next));
        let mut buttons = [(gold, first.1)].into_iter().chain(others);
        let rows: &[usize] = match Theme::of(ui).sizes {
            sizes if sizes.is_short() => &[2, 3],
            sizes if sizes.is_narrow() => &[1, 2, 2],
            _ => &[1, 4],
        };
        let mut chosen = None;
        for &count in rows {
            let row = next_row(ui, Theme::of(ui).sizes.control);
            chosen = button_row(ui, row, buttons.by_ref().take(count)).or(chosen);
        }
        chosen
    }
}
