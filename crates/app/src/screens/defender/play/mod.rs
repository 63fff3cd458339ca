//! A game in play, with its pause and its end.

mod ending;
mod live_game;
mod pause;
mod tips;
mod touch_view;

use defender::{Mode, Phase, Setup};
use egui::{Color32, CursorIcon, Event, Ui};
use session::Pending;
use ui_kit::keys::Shortcut;
use ui_kit::theme::Theme;
use ui_kit::{gamepad, keys, tr};

use self::ending::{Ending, Next};
use self::live_game::{LiveGame, Origin};
use self::pause::Choice;
use super::input::{CrewInput, Device, InputState, PAUSE, TouchLayout, fresh_press};
use super::stepper::FixedStepper;
use super::{ChosenCrew, ChosenMode, chosen_crew, sounds};
use crate::cue::Cue;
use crate::screen::{Cx, DefenderPage, Request, Route, Screen};
use crate::views::defender as view;
use crate::views::defender::{GameLayout, space};

/// The beats of the countdown.
const BEATS: u32 = 3;

/// The screen on which Defender is played.
pub struct Play {
    stepper: FixedStepper<LiveGame>,
    state: State,
    /// The player's best score before this game.
    best: Pending<Option<i64>>,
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
        Self::new(fresh_setup(mode, cx), Origin::Ranked, cx)
    }

    /// A game from `level`, or from the nearest on which one can start.
    pub fn practice(mode: Mode, level: u32, cx: &mut Cx<'_>) -> Self {
        let setup = fresh_setup(mode, cx);
        let setup = setup.clone().with_level(level.min(Setup::MAX_LEVEL)).unwrap_or(setup);
        Self::new(setup, Origin::Practice, cx)
    }

    pub fn unranked(setup: Setup, cx: &mut Cx<'_>) -> Self {
        // Controls and the menu are then for the crew that is flying.
        cx.session.preferences.set(&ChosenCrew(setup.crew()));
        Self::new(setup, Origin::Given, cx)
    }

    fn new(setup: Setup, origin: Origin, cx: &mut Cx<'_>) -> Self {
        let input = CrewInput::new(&setup, &mut cx.session.preferences);
        let stepper = FixedStepper::new(LiveGame::new(setup, origin, input));
        let contest = stepper.source.contest();
        let best = cx.session.history.ask(move |db, player| db.best_defender(player, contest));
        Self { stepper, state: State::Flying, best }
    }

    fn is_live(&self) -> bool {
        matches!(self.state, State::Flying | State::Counting(..))
    }

    /// A touch screen shows its controls before the first touch, unless a pad is in use.
    fn is_by_touch(&mut self, ui: &Ui) -> bool {
        let device = &mut self.stepper.source.input.first.device;
        if Theme::of(ui).touch && *device == Device::Keyboard {
            *device = Device::Touch;
        }
        *device == Device::Touch
    }

    /// Stops or starts the world for the pause keys, the window's focus and an unplugged pad.
    fn pause_or_resume(&mut self, ui: &Ui, cx: &Cx<'_>) {
        let focused = ui.input(|input| input.focused);
        // The focus can go and come back within one frame, taking a key's release with it.
        let blinked = ui.input(|input| input.events.contains(&Event::WindowFocused(false)));
        let pause_key =
            ui.input(|input| input.events.iter().any(|e| fresh_press(e) == Some(PAUSE)));
        let asked = pause_key || self.stepper.source.input.first.touches.wants_pause;
        match self.state {
            State::Paused if pause_key => self.count_down(BEATS, cx),
            State::Paused | State::Ended(_) => {}
            _ if asked || gamepad::just_disconnected(ui) || Shortcut::ESCAPE.pressed(ui) => {
                self.stop(State::Paused, cx);
            }
            _ if !focused || blinked => self.stop(State::Away, cx),
            State::Away => self.count_down(BEATS, cx),
            State::Counting(beats, until) if ui.time() >= until => self.count_down(beats - 1, cx),
            State::Counting(..) | State::Flying => {}
        }
    }

    fn stop(&mut self, state: State, cx: &Cx<'_>) {
        self.state = state;
        self.stepper.stop_clock();
        self.stepper.source.input.for_each(InputState::release_all);
        self.stepper.source.record(&cx.session.history);
    }

    fn pause(&mut self, cx: &Cx<'_>) {
        if !matches!(self.state, State::Ended(_)) {
            self.stop(State::Paused, cx);
        }
    }

    fn count_down(&mut self, beats: u32, cx: &Cx<'_>) {
        self.state = if beats == 0 {
            State::Flying
        } else {
            cx.sound.play(Cue::Tick);
            State::Counting(beats, cx.egui.time() + f64::from(space::BEAT))
        };
    }

    fn fly(&mut self, ui: &Ui, touch: &TouchLayout, cx: &mut Cx<'_>) {
        keys::drop_focus(ui);
        ui.request_repaint();
        if ui.input(|input| input.pointer.time_since_last_movement()) > 1.0 {
            ui.set_cursor_icon(CursorIcon::None);
        }
        self.stepper.source.input.update(ui, touch);
        if !matches!(self.state, State::Flying) {
            return self.stepper.source.input.for_each(InputState::forget_presses);
        }
        let since = self.stepper.world().tick();
        let events = self.stepper.run(ui.time(), 1.0);
        sounds::play(cx.sound, &events, since, self.stepper.world());
        self.stepper.source.checkpoint_if_due(&cx.session.history);
        if self.stepper.world().phase() == Phase::Over {
            self.end(None, cx);
        }
    }

    /// Records the game. A player who gave it up has already said what they `want` next.
    fn end(&mut self, want: Option<Next>, cx: &mut Cx<'_>) {
        self.pause(cx);
        self.state = State::Ended(Box::new(Ending::new(&self.stepper.source, want, cx)));
    }

    fn show_guidance(&self, ui: &mut Ui, layout: &GameLayout) {
        let (world, input) = (self.stepper.world(), &self.stepper.source.input);
        for lens in layout.lenses() {
            if let State::Counting(beats, _) = self.state {
                view::countdown(ui, lens, beats);
            }
            let seat = world.player(lens.seat).zip(input.of(lens.seat));
            if let Some(tip) =
                seat.and_then(|(player, input)| tips::current(ui, world, player, input))
            {
                view::tip(ui, lens, &tip);
            }
        }
    }

    fn show_touch_controls(&mut self, ui: &mut Ui, layout: &GameLayout, touch: &TouchLayout) {
        if layout.is_upright() {
            view::aside(ui, layout.lens, &tr!(ui, "defender-turn-phone"));
        }
        let input = &mut self.stepper.source.input.first;
        input.touches.wants_pause |= touch_view::show(ui, touch, input);
    }

    fn show_pause(&mut self, ui: &Ui, cx: &mut Cx<'_>) -> Option<Request> {
        match pause::ask(ui, self.stepper.source.unranked_note())? {
            Choice::Resume => self.count_down(BEATS, cx),
            Choice::Controls => {
                return Some(Request::Open(Route::Defender(DefenderPage::Controls)));
            }
            Choice::GiveUp(next) => self.end(Some(next), cx),
        }
        None
    }

    fn go_on(&self, next: Next) -> Request {
        let game = &self.stepper.source;
        let (setup, replay) = (game.setup(), || Box::new(game.replay()));
        let page = match (next, game.origin) {
            (Next::Menu, _) => return Request::Back,
            (Next::Watch, _) => {
                return Request::Open(Route::Defender(DefenderPage::Watch(replay())));
            }
            (Next::Debrief, _) => DefenderPage::Debrief(replay()),
            (Next::Hall, _) => DefenderPage::PlaceInHall(setup.mode(), game.id),
            (Next::PlayAgain, Origin::Ranked) => DefenderPage::Play(setup.mode()),
            (Next::PlayAgain, Origin::Practice) => {
                DefenderPage::Practise(setup.mode(), setup.level())
            }
            (Next::PlayAgain, Origin::Given) => DefenderPage::Unranked(Box::new(setup.clone())),
        };
        Request::Replace(Route::Defender(page))
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let by_touch = self.is_by_touch(ui);
        let layout = GameLayout::new(ui.max_rect(), by_touch, self.stepper.world());
        let has_bombs = self.stepper.world().tuning().stock.bombs > 0;
        let touch = TouchLayout::new(layout.thumbs(), layout.pause, has_bombs);
        self.pause_or_resume(ui, cx);
        if self.is_live() {
            self.fly(ui, &touch, cx);
        }
        let best = self.best.get().copied().flatten();
        view::show(ui, &layout, &self.stepper.moment(), best);
        cx.toasts.keep_below(layout.dashboard.bottom());
        if !self.is_live() {
            // A dialog's own veil is the theme's, and a light one would turn the night grey.
            ui.painter().rect_filled(ui.max_rect(), 0.0, space::VEIL);
        }
        match &mut self.state {
            State::Flying | State::Counting(..) => {
                self.show_guidance(ui, &layout);
                if by_touch {
                    self.show_touch_controls(ui, &layout, &touch);
                }
                None
            }
            State::Paused | State::Away => self.show_pause(ui, cx),
            State::Ended(ending) => ending.show(ui, cx, best).map(|next| self.go_on(next)),
        }
    }

    fn backdrop(&self) -> Option<Color32> {
        Some(space::Landscape::of_world(self.stepper.world()).sky)
    }

    fn covered(&mut self, cx: &mut Cx<'_>) {
        self.pause(cx);
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.stepper.source.input.rebind(&mut cx.session.preferences);
    }

    fn hidden(&mut self, cx: &mut Cx<'_>) {
        self.pause(cx);
    }

    fn close(&mut self, cx: &mut Cx<'_>) {
        self.stepper.source.record(&cx.session.history);
        if let State::Ended(ending) = &self.state {
            ending.save_name(cx);
        }
    }
}

/// A game of `mode` for the chosen crew, with a new seed.
fn fresh_setup(mode: Mode, cx: &mut Cx<'_>) -> Setup {
    let solo = Setup::new(mode, cx.seeds.seed());
    solo.clone().with_crew(chosen_crew(cx)).unwrap_or(solo)
}
