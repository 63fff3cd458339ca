//! Saving, and starting again without losing anything unasked.

use records::Access;
use twenty48::{Game, Seed};
use ui_kit::theme::Tone;
use ui_kit::tr;

use super::PlayScreen;
use super::question::Question;
use super::round::Round;
use crate::screen::{Cx, Request};
use crate::views::twenty48::utc_date;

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
        match cx.session.save.save_now() {
            Access::Granted => self.round.news = tr!(cx.egui, "play-saving"),
            Access::MustAsk | Access::Declined => self.ask(Question::Replace(Occasion::Saving)),
            Access::Guest => self.ask(Question::GuestSave),
            Access::Practice => cx.toasts.add(Tone::Info, tr!(cx.egui, "play-save-practice")),
            Access::Loading => cx.toasts.add(Tone::Info, tr!(cx.egui, "home-loading")),
            Access::Blocked => cx.toasts.add(Tone::Warning, tr!(cx.egui, "play-save-blocked")),
        }
    }

    pub(super) fn new_game(&mut self, cx: &mut Cx<'_>) {
        if cx.session.save.would_lose_progress() {
            self.ask(Question::NewGame);
        } else {
            self.abandon(cx);
        }
    }

    pub(super) fn abandon(&mut self, cx: &mut Cx<'_>) {
        if cx.session.save.access() == Access::Declined {
            self.restart(cx);
            cx.session.save.answer_replace(false);
        } else if cx.session.save.next_game_must_ask() {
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
        cx.session.save.answer_replace(may_replace);
        if may_replace && matches!(occasion, Occasion::Saving | Occasion::LoggedIn) {
            self.save(cx);
        }
        None
    }

    fn restart(&mut self, cx: &mut Cx<'_>) {
        let settings = self.round.game.settings().on(utc_date(cx.session.clock().now()));
        // These settings have made a game before, so the rules take them again.
        if let Ok(game) = Game::new(settings, Seed::Random(cx.seeds.seed())) {
            self.round =
                Round { news: tr!(cx.egui, "play-said-new-game"), ..Round::begin(game, cx) };
            self.questions.clear();
        }
    }
}
