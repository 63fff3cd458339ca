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

use super::sortie::Sortie;
use crate::screen::Cx;
use crate::screens::defender::hall;
use crate::screens::defender::stage::Source;
use crate::views::defender::words;

/// The places of the hall of fame that are shown around the new one, that included.
const PLACES_SHOWN: usize = 3;

/// Where the player goes from the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    PlayAgain,
    Hall(GameId),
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
    unranked: bool,
    /// What a player who gave the game up asked for.
    want: Option<Next>,
    best_before: Pending<Option<i64>>,
    hall: Pending<Vec<DefenderEntry>>,
    /// What a guest has typed. A user's entry has the account's name.
    name: Option<String>,
    /// The pad is ignored until it has rested till then, since its fire button is also Enter.
    pad_rests_until: f64,
}

impl Ending {
    /// Records `sortie`.
    pub fn new(sortie: &Sortie, unranked: bool, want: Option<Next>, cx: &mut Cx<'_>) -> Self {
        let (world, mode) = (sortie.world(), sortie.setup().mode());
        // The records answer in order, so these see the records before and after this game.
        let best_before = cx.session.history.ask(move |db, player| db.best_defender(player, mode));
        let id = GameId::generate();
        cx.session.history.record_defender(id, sortie.flight(), unranked);
        let hall = cx.session.history.ask(move |db, _| db.hall_defender(mode));
        // Whoever starts afresh before scoring does not want to be stopped for a name.
        let asks = cx.session.player_name().is_none()
            && !unranked
            && (want.is_none() || world.score() > 0);
        Self {
            id,
            outcome: world.outcome(),
            loss: world.last_loss().filter(|_| want.is_none()),
            unranked,
            want,
            best_before,
            hall,
            name: asks.then(|| cx.session.preferences.get::<LastName>().0),
            pad_rests_until: cx.egui.time() + f64::from(motion::KEY_GUARD),
        }
    }

    /// Puts the typed name on the entry.
    pub fn sign(&self, cx: &mut Cx<'_>) {
        if let Some(name) = self.name.as_deref().and_then(HallName::new) {
            cx.session.preferences.set(&LastName(name.as_str().to_owned()));
            cx.session.history.name_entry(self.id, name);
        }
    }

    pub fn show(&mut self, ui: &Ui, cx: &Cx<'_>) -> Option<Next> {
        self.ignore_fire(ui);
        let hall = self.hall.get()?.clone();
        let place = hall.iter().position(|entry| entry.id == self.id);
        self.name = self.name.take().filter(|_| place.is_some());
        if self.want.is_some() && self.name.is_none() {
            return self.want;
        }
        let mut dialog = Dialog::new("defender-over", tr!(ui, "defender-game-over")).width(520.0);
        if let Some(loss) = self.loss {
            dialog = dialog.text(words::loss(ui, loss)).guarded();
        }
        dialog.veil(0.0).show(cx.egui, Next::Menu, |ui| {
            self.result(ui);
            let submitted = place.is_some_and(|place| self.place_in_hall(ui, hall, place));
            let usual = self.want.unwrap_or(Next::PlayAgain);
            self.buttons(ui, usual).or(submitted.then_some(usual))
        })
    }

    /// However fire is mashed, it presses no button.
    fn ignore_fire(&mut self, ui: &Ui) {
        if !ui.text_edit_focused() {
            let is_space = |event: &Event| matches!(event, Event::Key { key: Key::Space, .. });
            ui.input_mut(|input| input.events.retain(|event| !is_space(event)));
        }
        if ui.time() < self.pad_rests_until {
            ui.request_repaint();
            if gamepad::capture(ui) != Buttons::default() {
                self.pad_rests_until = ui.time() + f64::from(motion::KEY_GUARD);
            }
        }
    }

    fn result(&mut self, ui: &mut Ui) {
        let (colours, score) = (Theme::of(ui).colours, self.outcome.score);
        let (verdict, colour) = match self.best_before.get().copied().flatten() {
            _ if self.unranked => (tr!(ui, "defender-unranked"), colours.dim),
            best if self.outcome.beats(best) => (tr!(ui, "defender-new-best"), colours.good),
            Some(best) => (tr!(ui, "defender-your-best", score = best.max(score)), colours.dim),
            None => (String::new(), colours.dim),
        };
        let mut row = next_row(ui, 52.0);
        let [upper, lower] = row.cut_right(row.width() * 0.55, 8.0).rows(0.0);
        Label::new(number(score), TextStyle::DISPLAY.sized(46.0))
            .colour(colours.accent)
            .at(ui, row);
        let level = tr!(ui, "defender-level-banner", level = self.outcome.level);
        Label::new(level, TextStyle::STRONG).right().at(ui, upper);
        Label::new(verdict, TextStyle::SMALL).colour(colour).right().at(ui, lower);
    }

    /// Shows the new entry among its neighbours, and tells whether a name was entered for it.
    fn place_in_hall(&mut self, ui: &mut Ui, mut hall: Vec<DefenderEntry>, place: usize) -> bool {
        if let Some(typed) = &self.name {
            hall[place].name = HallName::new(typed).map(|name| name.as_str().to_owned());
        }
        let first = place.saturating_sub(1).min(hall.len().saturating_sub(PLACES_SHOWN));
        let heading = tr!(ui, "defender-placed", place = place + 1);
        Label::caption(heading).show(ui);
        let mut table = next_row(ui, 32.0 * hall.len().min(PLACES_SHOWN) as f32);
        for (index, entry) in hall.iter().enumerate().skip(first).take(PLACES_SHOWN) {
            hall::paint_entry(ui, table.cut_top(32.0, 0.0), index, entry, index == place);
        }
        let Some(typed) = &mut self.name else { return false };
        let (label, mut row) =
            (tr!(ui, "defender-your-name"), next_row(ui, Theme::of(ui).sizes.control));
        Label::new(&label, TextStyle::BODY)
            .paint(ui.painter(), row.cut_left(row.width() * 0.25, 8.0));
        Field::new(&label, typed, HallName::MAX_CHARS).default_focus(true).at(ui, row).submitted
    }

    fn buttons(&self, ui: &mut Ui, usual: Next) -> Option<Next> {
        let control = Theme::of(ui).sizes.control;
        let [again, menu] =
            [("defender-play-again", Next::PlayAgain), ("defender-menu", Next::Menu)];
        let (first, last) = if usual == Next::Menu { (menu, again) } else { (again, menu) };
        let mut gold = Button::new(tr!(ui, first.0)).primary();
        if ui.text_edit_focused() {
            gold = gold.shows_key(Shortcut::ENTER);
        }
        let chosen = gold.show(ui).then_some(first.1);
        let others = [("hall-of-fame", Next::Hall(self.id)), ("defender-watch", Next::Watch), last];
        let others = others.map(|(key, next)| (Button::new(tr!(ui, key)), next));
        let row = next_row(ui, control);
        button_row(ui, row, others).or(chosen)
    }
}
