//! The play screen.
//!
//! Keys, swipes, buttons and dialogs all yield an [`Intent`]. The screen carries each out in turn on
//! the [`Round`], which hands actions to the rules and shows the events that come back.

mod aim;
mod autoplay;
mod board;
mod clock;
mod coach_panel;
mod controls;
mod effects;
mod end_screen;
mod input;
mod intent;
mod layout;
mod narration;
mod phone_layout;
mod prop_tray;
mod question;
mod round;
mod save_status;
mod saving;
mod stats;

use egui::{Rect, Ui};
use serde::{Deserialize, Serialize};
use session::Preference;
use twenty48::{Action, Status};
use ui_kit::theme::Theme;
use ui_kit::widgets::announce;
use ui_kit::{gamepad, keys, tr};

use self::end_screen::EndScreen;
use self::intent::Intent;
use self::layout::Places;
use self::question::Question;
use self::round::Round;
use self::saving::Occasion;
use super::start;
use crate::screen::{Cx, Header, PlayEntry, Request, Screen, Shared};
use crate::views::twenty48::coach::LevelPicker;
use crate::views::twenty48::steering::Swipes;
use crate::views::twenty48::words;

/// Whether the player has been shown How to play.
#[derive(Default, Serialize, Deserialize)]
struct KnowsHowToPlay(bool);

impl Preference for KnowsHowToPlay {
    const KEY: &'static str = "2048-knows-how-to-play";
}

/// Whether the player has been shown it for the Props mode, which has more to explain.
#[derive(Default, Serialize, Deserialize)]
struct KnowsProps(bool);

impl Preference for KnowsProps {
    const KEY: &'static str = "2048-knows-props";
}

/// A game of 2048, and whatever the player is being asked about it.
struct PlayScreen {
    round: Round,
    /// The open dialogs, with the shown one last. They come before any end screen.
    questions: Vec<Question>,
    end_screen: Option<EndScreen>,
    swipes: Swipes,
    /// Open above the pause dialog, which leads to it.
    level: LevelPicker,
    /// A guest asked to save, and has gone to register or log in.
    saves_on_return: bool,
}

pub fn open(entry: PlayEntry, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let may_teach = matches!(&entry, PlayEntry::New(game) if !game.has_started());
    let round = match entry {
        PlayEntry::New(game) | PlayEntry::Direct(game) => Round::begin(*game, cx),
        PlayEntry::Continue => match cx.session.save.resume() {
            Some(game) => Round::new(game),
            None => return start::open(cx),
        },
    };
    let mut screen = PlayScreen {
        round,
        questions: Vec::new(),
        end_screen: None,
        swipes: Swipes::default(),
        level: LevelPicker::new(cx.session, None),
        saves_on_return: false,
    };
    screen.pause_a_race();
    let knows_mode = if screen.round.game.settings().mode().has_props() {
        cx.session.preferences.get::<KnowsProps>().0
    } else {
        cx.session.preferences.get::<KnowsHowToPlay>().0
    };
    if may_teach && !knows_mode {
        screen.ask(Question::HowToPlay);
    }
    if cx.session.save.should_ask_to_replace() {
        screen.ask(Question::Replace(Occasion::Opening));
    }
    Box::new(screen)
}

impl Screen for PlayScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.round.game.take_marks();
        let mode = words::mode_name(ui, self.round.game.settings().mode());
        let (body, left) = Header::new(tr!(ui, "play-title", mode = mode)).show(ui, cx);
        let places = Places::within(body, Theme::of(ui).sizes, self.round.game.settings());
        let mut request = self.play(ui, cx, &places).or(left);
        self.follow_ending(ui, false);
        if let Some(intent) = self.draw(ui, cx, &places) {
            request = self.carry_out(intent, cx).or(request);
            self.follow_ending(ui, matches!(intent, Intent::Go(_)));
            ui.request_repaint();
        }
        self.round.clock.plan(ui, &self.round.game, self.is_held(ui));
        request
    }

    fn shared(&self) -> Option<Shared> {
        Some(Shared::Result(Box::new(self.round.game.clone())))
    }

    fn covered(&mut self, cx: &mut Cx<'_>) {
        self.round.clock.stop();
        self.round.dismiss_coach();
        cx.session.save.checkpoint();
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.level = LevelPicker::new(cx.session, None);
        self.pause_a_race();
        if std::mem::take(&mut self.saves_on_return) && cx.session.player_name().is_some() {
            self.save(cx);
        } else if cx.session.save.should_ask_to_replace() {
            self.ask(Question::Replace(Occasion::LoggedIn));
        }
    }

    fn hidden(&mut self, _cx: &mut Cx<'_>) {
        self.round.clock.stop();
        self.pause_a_race();
    }

    fn has_unsaved_progress(&self, cx: &Cx<'_>) -> bool {
        cx.session.save.would_lose_progress()
    }
}

impl PlayScreen {
    /// Lets the clock, the player's keys and the AI act on the game, in that order.
    fn play(&mut self, ui: &Ui, cx: &mut Cx<'_>, places: &Places) -> Option<Request> {
        let mut request = None;
        self.round.run_clock(cx);
        for intent in self.listen(ui, places) {
            // A key that was typed ahead must not act on what an earlier one has just opened.
            if self.accepts(intent) {
                request = self.carry_out(intent, cx).or(request);
            }
        }
        // Autoplay goes on in the background, except in a race whose clock has stopped.
        if self.is_undisturbed(ui) && !self.round.game.hides_board(self.is_held(ui)) {
            self.round.run_coach(cx);
        }
        request
    }

    /// Raises, guards or takes down the end screen, as the game's status requires.
    fn follow_ending(&mut self, ui: &Ui, was_clicked: bool) {
        let status = self.is_at_an_end().then(|| self.round.game.status());
        if self.end_screen.as_ref().map(|screen| screen.status) != status {
            // The focus would otherwise pass to whichever button takes the old one's place.
            keys::drop_focus(ui);
            self.end_screen = status.map(|status| EndScreen::raise(ui, status, was_clicked));
        }
        let is_on_top = self.is_undisturbed(ui);
        if let Some(screen) = self.end_screen.as_mut().filter(|_| is_on_top) {
            screen.guard(ui);
        }
    }

    /// Takes this frame's keys and gestures, in the order in which they came.
    fn listen(&mut self, ui: &Ui, places: &Places) -> Vec<Intent> {
        if !ui.is_enabled() || !self.questions.is_empty() {
            self.swipes = Swipes::default();
            return Vec::new();
        }
        if self.is_at_an_end() {
            self.swipes = Swipes::default();
            return input::take_chords(ui);
        }
        let mut intents = input::take(ui, &mut self.swipes, places, self.round.aim.is_some());
        if gamepad::just_disconnected(ui) {
            intents.push(Intent::Ask(Question::Pause));
        }
        intents
    }

    /// Draws everything, and returns what was pressed.
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, places: &Places) -> Option<Intent> {
        let (round, is_held) = (&self.round, self.is_held(ui));
        stats::show(ui, &places.stats, &round.game, cx.session);
        save_status::show(ui, places.save_status, cx);
        board::show(ui, &places.board, round, is_held);
        // On an upright phone the mark, the props, the coach and the end card share their room.
        let is_covered = |rect: Rect| self.end_screen.is_some() && places.end_card.intersects(rect);
        let mark = places.stats.mark;
        if !is_covered(mark) && (mark != places.coach || coach_panel::is_idle(round)) {
            stats::mark(ui, mark, &round.game);
        }
        let tray = places.props.filter(|&tray| !is_covered(tray));
        let taken_up = prop_tray::show(ui, tray, round).filter(|_| !self.is_at_an_end());
        let pressed = match &self.end_screen {
            Some(screen) => screen.show(
                ui,
                places.end_card,
                &round.game,
                cx.session.save.best(round.game.settings()),
            ),
            None => controls::show(ui, places, round).or(coach_panel::show(
                ui,
                places.coach,
                round,
                cx.session,
            )),
        };
        round.effects.paint(ui.painter(), places);
        announce(ui, "2048", &round.news);
        self.show_question(ui, cx).or(pressed).or(taken_up)
    }

    fn show_question(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Option<Intent> {
        if self.level.level().is_some() && self.level.is_open && ui.is_enabled() {
            if self.level.show(ui, cx.session) && self.round.wants_hint() {
                self.round.dismiss_coach();
            }
            return None;
        }
        // The app's own question about leaving takes the place of ours.
        let question = self.questions.last().filter(|_| ui.is_enabled())?;
        let answer = question.show(ui, &self.round, cx.session, &self.level)?;
        // Only playing on ends a pause, so that cancelling anything else does not start the clock.
        let plays_on =
            matches!(answer, Intent::Dismiss | Intent::ToggleAutoplay | Intent::Act(Action::Redo));
        if *question != Question::Pause || plays_on {
            self.questions.pop();
        }
        Some(answer)
    }

    fn ask(&mut self, question: Question) {
        if !self.questions.contains(&question) {
            self.questions.push(question);
        }
    }

    /// A Time attack waits for the player to be ready, rather than running as it appears.
    fn pause_a_race(&mut self) {
        if self.round.game.hides_board(true) && !self.is_at_an_end() {
            self.ask(Question::Pause);
        }
    }

    fn is_at_an_end(&self) -> bool {
        matches!(self.round.game.status(), Status::Won | Status::Over(_))
    }

    /// Whether no dialog is open.
    fn is_undisturbed(&self, ui: &Ui) -> bool {
        ui.is_enabled() && self.questions.is_empty()
    }

    /// Whether the clock is held back, by a dialog or by a window in the background.
    fn is_held(&self, ui: &Ui) -> bool {
        !self.is_undisturbed(ui) || !ui.input(|input| input.focused)
    }

    fn accepts(&self, intent: Intent) -> bool {
        self.questions.is_empty() && (intent.is_chord() || !self.is_at_an_end())
    }
}
