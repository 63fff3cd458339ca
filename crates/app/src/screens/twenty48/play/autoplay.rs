//! The AI at the controls.
//!
//! A job plays ahead on a copy of the game, so its pace is not tied to the frame rate. Each step comes
//! back with the board that it was chosen for, and is played only on that board.

use std::collections::VecDeque;
use std::task::Poll;

use egui::Context;
use serde::{Deserialize, Deserializer, Serialize};
use session::{GameInPlay, Preference, Running};
use twenty48::{Action, Board, Event, Game, Status, Step};
use twenty48_ai::Strength;

use crate::screen::Cx;

/// More than this would cost the frame rate.
const MOST_STEPS_A_FRAME: usize = 1000;
/// A large board never jams, and this many steps still fit a replay file.
const LONGEST_GAME: usize = 10_000_000;
/// Tiles need this long to be seen sliding, in seconds.
const WATCHABLE_INTERVAL: f64 = 0.1;

/// How fast autoplay moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    /// So many moves a second, if the AI keeps up.
    PerSecond(u16),
    Fastest,
}

impl Speed {
    pub const ALL: [Self; 8] = {
        use Speed::{Fastest, PerSecond as Per};
        [Per(1), Per(2), Per(4), Per(8), Per(20), Per(60), Per(300), Fastest]
    };

    /// The seconds from one move to the next.
    fn interval(self) -> f64 {
        match self {
            Self::PerSecond(moves) => 1.0 / f64::from(moves.max(1)),
            Self::Fastest => 0.0,
        }
    }
}

/// The player's choices for autoplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    #[serde(deserialize_with = "read_strength")]
    pub strength: Strength,
    pub speed: Speed,
}

fn read_strength<'de, D: Deserializer<'de>>(file: D) -> Result<Strength, D::Error> {
    Ok(Strength::from_name(&String::deserialize(file)?).unwrap_or_default())
}

impl Default for Options {
    fn default() -> Self {
        Self { strength: Strength::default(), speed: Speed::PerSecond(4) }
    }
}

impl Preference for Options {
    const KEY: &'static str = "2048-autoplay";
}

impl Options {
    /// These options, `steps` further along [`Speed::ALL`] as far as it goes.
    pub fn faster_by(self, steps: isize) -> Self {
        let index = Speed::ALL.iter().position(|&speed| speed == self.speed).unwrap_or_default();
        let speed = Speed::ALL.get(index.saturating_add_signed(steps)).copied();
        Self { speed: speed.unwrap_or(self.speed), ..self }
    }
}

/// Autoplay under way.
pub struct Autoplay {
    job: Running<Vec<(Board, Step)>>,
    steps: VecDeque<(Board, Step)>,
    interval: f64,
    /// When the next step may be played.
    due: f64,
    has_stopped: bool,
}

impl Autoplay {
    pub fn start(game: &Game, options: Options, cx: &Cx<'_>) -> Self {
        let interval = options.speed.interval();
        // Thinking further ahead than a frame can play would be wasted if the player took over.
        let job = cx.session.jobs.autoplay(game, options.strength, steps_a_frame(interval));
        Self { job, steps: VecDeque::new(), interval, due: cx.egui.time(), has_stopped: false }
    }

    /// Whether the moves come slowly enough to be animated, sounded and spoken.
    pub fn is_watchable(&self) -> bool {
        self.interval >= WATCHABLE_INTERVAL
    }

    /// Whether no more steps will come.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Whether `game` is as long as autoplay will make it.
    pub fn has_filled(game: &Game) -> bool {
        game.steps().len() >= LONGEST_GAME
    }

    /// Plays the steps that are due and ready, and returns the events of the last.
    pub fn advance(&mut self, game: &mut GameInPlay, ctx: &Context) -> Vec<Event> {
        // Time lost to a pause or a long search is not made up for in a burst.
        const MOST_ARREARS: f64 = 0.05;
        let (now, mut events) = (ctx.time(), Vec::new());
        self.due = self.due.max(now - MOST_ARREARS);
        for _ in 0..MOST_STEPS_A_FRAME {
            let Some(step) = (self.due <= now).then(|| self.next_step(game.board())).flatten()
            else {
                break;
            };
            let Ok(happened) = game.apply(Action::Autoplay(step)) else {
                self.has_stopped = true;
                break;
            };
            (events, self.due) = (happened, self.due + self.interval);
            if game.status() == Status::Won {
                break;
            }
        }
        self.has_stopped |= Self::has_filled(game);
        // At a pace to be watched, a late step is not worth drawing every frame for.
        let least_wait = if self.is_watchable() { MOST_ARREARS } else { 0.0 };
        ctx.request_repaint_after_secs((self.due - now).max(least_wait) as f32);
        events
    }

    fn next_step(&mut self, board: &Board) -> Option<Step> {
        if self.steps.is_empty() {
            let Poll::Ready(more) = self.job.poll() else { return None };
            self.steps.extend(more.into_iter().flatten());
        }
        let step = self.steps.pop_front().filter(|(chosen_for, _)| chosen_for == board);
        self.has_stopped |= step.is_none();
        step.map(|(_, step)| step)
    }
}

/// How many steps a slow frame has to play.
fn steps_a_frame(interval: f64) -> usize {
    const SLOW_FRAME: f64 = 1.0 / 30.0;
    ((SLOW_FRAME / interval).ceil() as usize).min(MOST_STEPS_A_FRAME)
}
