//! Saving, and starting again without losing anything unasked.

use eframe::egui::{Context, Rect, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use records::Access;
use twenty48::{Game, Seed};

use super::PlayScreen;
use super::question::Question;
use super::round::Round;
use super::stats::status_line;
use crate::game_2048::utc_date;
use crate::screen::{Cx, Request};
use crate::store::SaveState;
use crate::text::{date_and_time, tr};
use crate::theme::{Theme, Tone};

/// Why the player is asked whether to replace the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The screen has just opened on another game.
    Opening,
    /// A guest's game was carried through login.
    LoggedIn,
    /// Save was pressed.
    Saving,
    /// New game was pressed. The old game stays until the answer, so Cancel returns to it.
    Restarting,
}

impl PlayScreen {
    pub(super) fn save(&mut self, cx: &mut Cx<'_>) {
        self.round.track(cx);
        match cx.store.save_game() {
            Access::Granted => self.round.news = tr!(cx.egui, "play-saving"),
            Access::MustAsk | Access::Declined => self.ask(Question::Replace(Occasion::Saving)),
            Access::Guest => self.ask(Question::GuestSave),
            Access::Blocked => cx.toasts.add(Tone::Warning, tr!(cx.egui, "play-save-blocked")),
        }
    }

    pub(super) fn new_game(&mut self, cx: &mut Cx<'_>) {
        self.round.track(cx);
        cx.store.checkpoint_game();
        if cx.store.would_lose_progress() {
            self.ask(Question::NewGame);
        } else {
            self.abandon(cx);
        }
    }

    pub(super) fn abandon(&mut self, cx: &mut Cx<'_>) {
        if cx.store.save_access() == Access::Declined {
            self.restart(cx);
            cx.store.answer_replace(false);
        } else if cx.store.next_game_must_ask() {
            self.ask(Question::Replace(Occasion::Restarting));
        } else {
            self.restart(cx);
        }
    }

    pub(super) fn answer_replace(
        &mut self,
        occasion: Occasion,
        answer: Option<bool>,
        cx: &mut Cx<'_>,
    ) -> Option<Request> {
        let may_replace = match (occasion, answer) {
            (_, Some(may_replace)) => may_replace,
            (Occasion::Opening, None) => return Some(Request::Back),
            (Occasion::LoggedIn | Occasion::Saving | Occasion::Restarting, None) => return None,
        };
        if occasion == Occasion::Restarting {
            self.restart(cx);
        }
        cx.store.answer_replace(may_replace);
        if may_replace && matches!(occasion, Occasion::Saving | Occasion::LoggedIn) {
            self.save(cx);
        }
        None
    }

    fn restart(&mut self, cx: &mut Cx<'_>) {
        let settings = self.round.game.settings().on(utc_date((cx.calendar)()));
        // These settings have made a game before, so the rules take them again.
        if let Ok(game) = Game::new(settings, Seed::Random(cx.seeds.seed())) {
            self.round =
                Round { news: tr!(cx.egui, "play-said-new-game"), ..Round::begin(game, cx) };
            self.questions.clear();
        }
    }
}

/// A dot and a few words on how the game stands with the save.
pub fn show_status(ui: &mut Ui, rect: Rect, cx: &Cx<'_>) {
    let colours = Theme::of(ui).colours;
    let (colour, text) = match (cx.store.save_state(), cx.store.save_access()) {
        (_, Access::Guest) => (colours.line, tr!(ui, "play-unsaved-guest")),
        (SaveState::Failed(_), _) => (colours.danger, tr!(ui, "play-save-failed")),
        (SaveState::Unsaved, Access::Granted) => (colours.line, tr!(ui, "play-unsaved-yet")),
        (SaveState::Unsaved, _) => (colours.warning, tr!(ui, "play-unsaved")),
        (SaveState::Saving, _) => (colours.info, tr!(ui, "play-saving")),
        (SaveState::Saved(at), _) => (colours.good, saved_at(ui, at, (cx.calendar)())),
    };
    status_line(ui, rect, colour, text);
}

/// A time of day, since an age would keep a still screen drawing.
fn saved_at(ctx: &Context, moment: Timestamp, now: Timestamp) -> String {
    let [local, today] = [moment, now].map(|time| TimeZone::system().to_datetime(time));
    if local.date() == today.date() {
        tr!(ctx, "play-saved-at", time = local.strftime("%H:%M:%S").to_string())
    } else {
        tr!(ctx, "play-saved-on", date = date_and_time(moment))
    }
}
