//! A game in play, with its pause and its end.

mod ending;
mod pause;
mod sortie;
mod tips;

use defender::{Mode, Phase, Setup};
use egui::{Color32, CursorIcon, Event, Ui};
use ui_kit::keys::Shortcut;
use ui_kit::{gamepad, keys};

use self::ending::{Ending, Next};
use self::pause::Choice;
use self::sortie::Sortie;
use super::bindings::{PAUSE, fresh_press};
use super::hands::Hands;
use super::stage::Stage;
use super::{ChosenMode, sounds};
use crate::cue::Cue;
use crate::screen::{Cx, DefenderPage, Request, Route, Screen};
use crate::views::defender as view;
use crate::views::defender::{Lens, space};

/// The beats of the countdown.
const BEATS: u32 = 3;

/// The screen on which Defender is played.
pub struct Play {
    stage: Stage<Sortie>,
    state: State,
    /// The player chose the game on the command line, so it cannot rank and starts again the same.
    chosen: bool,
}

/// Whether the world is moving, and if not, what it waits for.
enum State {
    Flying,
    /// For the player to resume.
    Paused,
    /// For the window to have the focus again.
    Away,
    /// For this many more beats, the first of which ends at this time.
    Counting(u32, f64),
    /// The game is over or given up, and has been recorded.
    Ended(Box<Ending>),
}

impl Play {
    pub fn ranked(mode: Mode, cx: &mut Cx<'_>) -> Self {
        cx.session.preferences.set(&ChosenMode(mode));
        Self::new(Setup::new(mode, cx.seeds.seed()), false, cx)
    }

    pub fn unranked(setup: Setup, cx: &mut Cx<'_>) -> Self {
        Self::new(setup, true, cx)
    }

    fn new(setup: Setup, chosen: bool, cx: &mut Cx<'_>) -> Self {
        let stage = Stage::new(Sortie::new(setup, cx.session.preferences.get()));
        Self { stage, state: State::Flying, chosen }
    }

    fn is_live(&self) -> bool {
        matches!(self.state, State::Flying | State::Counting(..))
    }

    /// Stops or starts the world for the pause keys, the window's focus and an unplugged pad.
    fn attend(&mut self, ui: &Ui, cx: &Cx<'_>) {
        let focused = ui.input(|input| input.focused);
        // The focus can go and come back within one frame, taking a key's release with it.
        let blinked = ui.input(|input| input.events.contains(&Event::WindowFocused(false)));
        let pause_key =
            ui.input(|input| input.events.iter().any(|e| fresh_press(e) == Some(PAUSE)));
        let unplugged = gamepad::just_disconnected(ui);
        match self.state {
            State::Paused if pause_key => self.count_down(BEATS, cx),
            State::Paused | State::Ended(_) => {}
            _ if pause_key || unplugged || Shortcut::ESCAPE.pressed(ui) => self.stop(State::Paused),
            _ if !focused || blinked => self.stop(State::Away),
            State::Away => self.count_down(BEATS, cx),
            State::Counting(beats, until) if ui.time() >= until => self.count_down(beats - 1, cx),
            State::Counting(..) | State::Flying => {}
        }
    }

    fn stop(&mut self, state: State) {
        self.state = state;
        self.stage.hold();
        self.stage.source.hands.release_all();
    }

    fn count_down(&mut self, beats: u32, cx: &Cx<'_>) {
        self.state = if beats == 0 {
            State::Flying
        } else {
            cx.sound.play(Cue::Tick);
            State::Counting(beats, cx.egui.time() + f64::from(space::BEAT))
        };
    }

    fn fly(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        keys::drop_focus(ui);
        ui.request_repaint();
        if ui.input(|input| input.pointer.time_since_last_movement()) > 1.0 {
            ui.set_cursor_icon(CursorIcon::None);
        }
        let (hands, buttons) = (&mut self.stage.source.hands, gamepad::capture(ui));
        ui.input(|input| hands.feel(&input.events, buttons));
        if !matches!(self.state, State::Flying) {
            return hands.forget_presses();
        }
        let events = self.stage.run(ui.time(), 1.0);
        sounds::play(cx.sound, &events, self.stage.world());
        if self.stage.world().phase() == Phase::Over {
            self.end(None, cx);
        }
    }

    /// Records the game. A player who gave it up has already said what they `want` next.
    fn end(&mut self, want: Option<Next>, cx: &mut Cx<'_>) {
        let ending = Ending::new(&self.stage.source, self.chosen, want, cx);
        self.stop(State::Ended(Box::new(ending)));
    }

    fn show_guidance(&self, ui: &mut Ui, lens: Lens) {
        if let State::Counting(beats, _) = self.state {
            view::countdown(ui, lens, beats);
        }
        if let Some(tip) = tips::current(ui, self.stage.world(), &self.stage.source.hands) {
            view::tip(ui, lens, &tip);
        }
    }

    fn show_pause(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Option<Request> {
        match pause::ask(ui, self.chosen)? {
            Choice::Resume => self.count_down(BEATS, cx),
            Choice::Controls => {
                return Some(Request::Open(Route::Defender(DefenderPage::Controls)));
            }
            Choice::GiveUp(next) => self.end(Some(next), cx),
        }
        None
    }

    fn go_on(&self, next: Next) -> Request {
        let setup = self.stage.source.setup().clone();
        let entry = match next {
            Next::Menu => return Request::Back,
            Next::Hall(id) => DefenderPage::PlaceInHall(setup.mode(), id),
            Next::Watch => {
                let watch = DefenderPage::Watch(Box::new(self.stage.source.flight()));
                return Request::Open(Route::Defender(watch));
            }
            Next::PlayAgain if self.chosen => DefenderPage::Unranked(Box::new(setup)),
            Next::PlayAgain => DefenderPage::Play(setup.mode()),
        };
        Request::Replace(Route::Defender(entry))
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.attend(ui, cx);
        if self.is_live() {
            self.fly(ui, cx);
        }
        let lens = view::show(ui, ui.max_rect(), &self.stage.moment());
        if !self.is_live() {
            // A dialog's own veil is the theme's, and a light one would turn the night grey.
            ui.painter().rect_filled(ui.max_rect(), 0.0, space::VEIL);
        }
        match &mut self.state {
            State::Flying | State::Counting(..) => {
                self.show_guidance(ui, lens);
                None
            }
            State::Paused | State::Away => self.show_pause(ui, cx),
            State::Ended(ending) => ending.show(ui, cx).map(|next| self.go_on(next)),
        }
    }

    fn backdrop(&self) -> Option<Color32> {
        Some(space::SKY)
    }

    fn covered(&mut self, _cx: &mut Cx<'_>) {
        if !matches!(self.state, State::Ended(_)) {
            self.stop(State::Paused);
        }
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.stage.source.hands = Hands::new(cx.session.preferences.get());
    }

    fn close(&mut self, cx: &mut Cx<'_>) {
        match &self.state {
            State::Ended(ending) => ending.sign(cx),
            _ => cx.session.history.record_defender(
                records::GameId::generate(),
                self.stage.source.flight(),
                self.chosen,
            ),
        }
    }
}
