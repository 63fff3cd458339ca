//! One game with everything that belongs to it. New game replaces the whole, so nothing lingers.

use session::{GameInPlay, Pending};
use twenty48::{Action, Direction, Event, Game, Help, Refusal, Status};
use twenty48_ai::Hint;
use ui_kit::theme::Tone;
use ui_kit::tr;

use super::aim::Aim;
use super::autoplay::{Autoplay, Options};
use super::clock::{Clock, shown_time};
use super::effects::Effects;
use super::narration;
use crate::cue::Cue;
use crate::screen::Cx;
use crate::views::twenty48::Animation;

/// A game in play.
pub struct Round {
    pub game: GameInPlay,
    pub clock: Clock,
    pub animation: Animation,
    pub effects: Effects,
    /// The prop that the player has taken up.
    pub aim: Option<Aim>,
    pub coach: Coach,
    /// The last thing that happened, for screen readers.
    pub news: String,
}

/// What the AI is doing about the present position. Replacing it cancels its search, and with the
/// search goes any answer that was on its way.
pub enum Coach {
    Idle,
    /// A hint has been asked for.
    Thinking(Pending<Option<Hint>>),
    Hinting(Hint),
    Playing(Autoplay),
    /// Autoplay has made the target, and goes on if the player keeps playing.
    AtVictory,
}

impl Round {
    pub fn new(game: GameInPlay) -> Self {
        Self {
            game,
            clock: Clock::default(),
            animation: Animation::default(),
            effects: Effects::default(),
            aim: None,
            coach: Coach::Idle,
            news: String::new(),
        }
    }

    /// Begins a new game, and deals its first tiles.
    pub fn begin(game: Game, cx: &mut Cx<'_>) -> Self {
        let game = cx.session.save.begin(game);
        Self { animation: Animation::deal(game.board(), cx.egui.time()), ..Self::new(game) }
    }

    pub fn go(&mut self, direction: Direction, cx: &mut Cx<'_>) {
        match self.aim.map(|aim| self.game.board().size().neighbour(aim.sight, direction)) {
            Some(Some(neighbour)) => self.aim_at(neighbour),
            Some(None) => {}
            None => self.act(Action::Move(direction), cx),
        }
    }

    /// Does what the player asked, taking over from autoplay even if the rules refuse it.
    pub fn act(&mut self, action: Action, cx: &mut Cx<'_>) {
        if self.is_autoplaying() {
            self.dismiss_coach();
        }
        match self.game.apply(action) {
            Ok(events) => {
                let resumes =
                    action == Action::KeepPlaying && matches!(self.coach, Coach::AtVictory);
                (self.aim, self.coach) = (None, Coach::Idle);
                self.perform(&events, cx);
                if resumes {
                    self.toggle_autoplay(cx);
                }
            }
            Err(refusal) => self.refuse(refusal, cx),
        }
    }

    pub fn run_clock(&mut self, cx: &mut Cx<'_>) {
        let Some(time) = self.clock.lap(cx.egui.time()) else { return };
        let before = shown_time(&self.game);
        let events = self.game.apply(Action::Tick(time)).unwrap_or_default();
        if !events.is_empty() {
            (self.aim, self.coach) = (None, Coach::Idle);
            self.perform(&events, cx);
        } else if self.game.is_time_short() && shown_time(&self.game) != before {
            cx.sound.play(Cue::Tick);
        }
    }

    pub fn is_autoplaying(&self) -> bool {
        matches!(self.coach, Coach::Playing(_))
    }

    pub fn hint(&self) -> Option<Hint> {
        if let Coach::Hinting(hint) = self.coach { Some(hint) } else { None }
    }

    /// Whether a hint is shown or on its way.
    pub fn wants_hint(&self) -> bool {
        matches!(self.coach, Coach::Thinking(_) | Coach::Hinting(_))
    }

    pub fn dismiss_coach(&mut self) {
        self.coach = Coach::Idle;
    }

    pub fn ask_for_hint(&mut self, cx: &mut Cx<'_>) {
        if !self.wants_hint() && self.game.apply(Action::Assist(Help::Hint)).is_ok() {
            self.aim = None;
            self.coach = Coach::Thinking(cx.session.hint(*self.game.board(), self.game.hand()));
        }
    }

    pub fn toggle_autoplay(&mut self, cx: &mut Cx<'_>) {
        self.aim = None;
        self.coach = if self.is_autoplaying() {
            Coach::Idle
        } else {
            Coach::Playing(Autoplay::start(&self.game, cx.session.preferences.get(), cx))
        };
    }

    pub fn set_autoplay(&mut self, options: Options, cx: &mut Cx<'_>) {
        cx.session.preferences.set(&options);
        if self.is_autoplaying() {
            self.coach = Coach::Playing(Autoplay::start(&self.game, options, cx));
        }
    }

    /// Takes in what the AI has come up with.
    pub fn run_coach(&mut self, cx: &mut Cx<'_>) {
        match &mut self.coach {
            Coach::Idle | Coach::Hinting(_) | Coach::AtVictory => {}
            Coach::Thinking(pending) => match pending.take() {
                Some(Some(hint)) => {
                    (self.news, self.coach) =
                        (narration::of_hint(cx.egui, hint), Coach::Hinting(hint));
                }
                Some(None) => self.dismiss_coach(),
                None => {}
            },
            Coach::Playing(autoplay) => {
                let is_watchable = autoplay.is_watchable();
                let events = autoplay.advance(&mut self.game, cx.egui);
                if self.game.status() == Status::Won {
                    self.coach = Coach::AtVictory;
                } else if autoplay.has_stopped() || self.game.is_over() {
                    self.dismiss_coach();
                }
                self.show_autoplay(&events, is_watchable, cx);
            }
        }
    }

    fn show_autoplay(&mut self, events: &[Event], is_watchable: bool, cx: &mut Cx<'_>) {
        if Autoplay::has_filled(&self.game) {
            cx.toasts.add(Tone::Info, tr!(cx.egui, "play-autoplay-full"));
        }
        match events {
            [] => {}
            _ if is_watchable || !self.is_autoplaying() => self.perform(events, cx),
            _ => self.animation = Animation::default(),
        }
    }

    /// Shows, sounds and speaks `events`.
    fn perform(&mut self, events: &[Event], cx: &Cx<'_>) {
        let now = cx.egui.time();
        self.animation = Animation::of(events, self.game.board(), now);
        self.effects.start(events, now);
        self.say(narration::of_events(cx.egui, events, self.game.score()), cx);
        cues(events).for_each(|cue| cx.sound.play(cue));
    }

    fn say(&mut self, news: String, cx: &Cx<'_>) {
        if std::mem::replace(&mut self.news, news) == self.news {
            ui_kit::widgets::announce_again(cx.egui, "2048");
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, cx: &mut Cx<'_>) {
        let Some(reason) = narration::of_refusal(cx.egui, refusal) else { return };
        cx.sound.play(Cue::Blocked);
        if let Refusal::Blocked(direction) = refusal {
            self.animation = Animation::nudge(direction, cx.egui.time());
            self.say(reason, cx);
        } else {
            cx.toasts.add(Tone::Info, reason);
        }
    }
}

fn cues(events: &[Event]) -> impl Iterator<Item = Cue> {
    events.iter().filter_map(|event| match event {
        Event::Slid { movements, .. } => {
            let largest = movements.iter().filter_map(|movement| movement.merged_into).max();
            Some(largest.map_or(Cue::Slide, |tile| Cue::Merge { exponent: tile.exponent() }))
        }
        Event::PropUsed { .. } => Some(Cue::Prop),
        Event::PropEarned(_) => Some(Cue::Catch),
        Event::Undone(_) => Some(Cue::Undo),
        Event::Won => Some(Cue::Victory),
        Event::Over(_) => Some(Cue::GameOver),
        _ => None,
    })
}
