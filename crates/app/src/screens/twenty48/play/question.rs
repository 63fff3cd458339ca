//! The dialogs that interrupt a game.

use egui::Context;
use session::Session;
use ui_kit::layout::next_row;
use ui_kit::text::{clock, number};
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, button_column, button_grid};

use super::controls;
use super::input::{HELP, NEW_GAME, PAUSE, SAVE};
use super::intent::Intent;
use super::round::Round;
use super::saving::Occasion;
use crate::screens::twenty48::start;
use crate::views::twenty48::coach::LevelPicker;
use crate::views::twenty48::words;

/// A dialog. Its answer is an [`Intent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Pause,
    HowToPlay,
    /// Whether to give up unsaved moves for a new game.
    NewGame,
    /// Whether to end the day's ranked attempt for a hint, or for autoplay.
    GiveUpRanking {
        for_autoplay: bool,
    },
    /// Why a guest cannot save, and the ways to an account.
    GuestSave,
    /// Whether this game may take the place of another in the save.
    Replace(Occasion),
}

impl Question {
    pub fn show(
        self,
        ctx: &Context,
        round: &Round,
        session: &Session,
        level: &LevelPicker,
    ) -> Option<Intent> {
        let game = &round.game;
        match self {
            Self::Pause => pause(ctx, round, level.label(ctx)),
            Self::HowToPlay => {
                start::how_to_play(ctx, game.settings()).then_some(Intent::LearnedHowToPlay)
            }
            Self::NewGame => new_game(ctx),
            Self::GiveUpRanking { for_autoplay } => give_up_ranking(ctx, for_autoplay),
            Self::GuestSave => guest_save(ctx),
            Self::Replace(occasion) => replace(ctx, occasion, session),
        }
    }
}

fn pause(ctx: &Context, round: &Round, judge: String) -> Option<Intent> {
    let mut buttons = vec![
        (Button::new(tr!(ctx, "play-resume")).primary().shortcut(PAUSE), Intent::Dismiss),
        (Button::new(tr!(ctx, "play-new-game")).shortcut(NEW_GAME), Intent::NewGame),
        (Button::new(tr!(ctx, "play-save")).shortcut(SAVE), Intent::Save),
        (Button::new(tr!(ctx, "how-to-play")).shortcut(HELP), Intent::Ask(Question::HowToPlay)),
        (Button::new(judge), Intent::ChooseLevel),
        (Button::new(tr!(ctx, "settings")), Intent::OpenSettings),
        (Button::new(tr!(ctx, "play-menu")), Intent::Leave),
    ];
    let (dialog, sizes) = (Dialog::new("pause", tr!(ctx, "play-paused")), Theme::of(ctx).sizes);
    if !sizes.is_phone() {
        return dialog.width(300.0).show(ctx, Intent::Dismiss, |ui| button_column(ui, buttons));
    }
    buttons.splice(2..2, controls::left_for_more(ctx, round));
    dialog.width(400.0).show(ctx, Intent::Dismiss, |ui| {
        let rows = buttons.len().div_ceil(2);
        let room = next_row(ui, rows as f32 * (sizes.control + sizes.gap) - sizes.gap);
        button_grid(ui, room, rows, buttons)
    })
}

fn new_game(ctx: &Context) -> Option<Intent> {
    let buttons = [
        (Button::new(tr!(ctx, "play-cancel")).primary(), Intent::Dismiss),
        (Button::new(tr!(ctx, "play-new-confirm")).danger(), Intent::Abandon),
    ];
    let dialog = Dialog::new("new-game", tr!(ctx, "play-new-title"));
    dialog.text(tr!(ctx, "play-new-text")).ask(ctx, Intent::Dismiss, buttons)
}

fn give_up_ranking(ctx: &Context, for_autoplay: bool) -> Option<Intent> {
    let (key, intent) = if for_autoplay {
        ("play-autoplay-anyway", Intent::AutoplayAnyway)
    } else {
        ("play-hint-anyway", Intent::HintAnyway)
    };
    let buttons = [
        (Button::new(tr!(ctx, "play-cancel")).primary(), Intent::Dismiss),
        (Button::new(tr!(ctx, key)).danger(), intent),
    ];
    let dialog = Dialog::new("give-up-ranking", tr!(ctx, "play-unrank-title"));
    dialog.text(tr!(ctx, "play-unrank-text")).ask(ctx, Intent::Dismiss, buttons)
}

fn guest_save(ctx: &Context) -> Option<Intent> {
    let buttons = [
        (Button::new(tr!(ctx, "play-register")).primary(), Intent::Register),
        (Button::new(tr!(ctx, "play-log-in")), Intent::LogIn),
        (Button::new(tr!(ctx, "play-not-now")), Intent::Dismiss),
    ];
    let dialog = Dialog::new("guest-save", tr!(ctx, "play-guest-title"));
    dialog.text(tr!(ctx, "play-guest-text")).ask(ctx, Intent::Dismiss, buttons)
}

fn replace(ctx: &Context, occasion: Occasion, session: &Session) -> Option<Intent> {
    let answer = |may_replace| Intent::Replace(occasion, may_replace);
    let save = session.save.saved_game();
    let Some(saved) = save.as_ref().map(|save| &save.game) else {
        // The save has gone, with its account, so there is nothing left to ask about.
        return Some(answer(Some(true)));
    };
    let text = tr!(
        ctx,
        "play-replace-text",
        mode = words::mode_name(ctx, saved.settings().mode()),
        score = number(saved.score()),
        time = clock(saved.elapsed()),
    );
    let buttons = [
        (Button::new(tr!(ctx, "play-replace")).danger(), answer(Some(true))),
        (Button::new(tr!(ctx, "play-without-saving")).primary(), answer(Some(false))),
        (Button::new(tr!(ctx, "play-cancel")), answer(None)),
    ];
    let dialog = Dialog::new("replace", tr!(ctx, "play-replace-title")).text(text).width(400.0);
    // It comes right after Enter on Play or on the login form, and a second Enter must not answer it.
    dialog.guarded().show(ctx, answer(None), |ui| button_column(ui, buttons))
}
