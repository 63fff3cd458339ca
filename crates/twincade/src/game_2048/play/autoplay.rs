//! The AI at the controls.
//!
//! A thread plays ahead on a copy of the game, so its pace is not tied to the frame rate. The AI
//! itself sees only boards, never the copy's dice. Each step comes back with the board that it was
//! chosen for, and is played only on that board.

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};

use eframe::egui::Context;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use twenty48::{Action, Board, Event, Game, Step};
use twenty48_ai::{Advisor, Cancel, Strength};

use super::hint::Advice;
use crate::game_2048::leash::Leash;
use crate::screen::Cx;
use crate::store::Preference;

/// More than this would cost the frame rate.
const MOST_STEPS_A_FRAME: usize = 1000;
/// A large board never jams, and this many steps still fit a replay file.
const LONGEST_GAME: usize = 10_000_000;
/// How far the thinking thread gives way to others, from 0 to 19.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;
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
    #[serde(serialize_with = "write_strength", deserialize_with = "read_strength")]
    pub strength: Strength,
    pub speed: Speed,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde hands over a reference")]
fn write_strength<S: Serializer>(strength: &Strength, file: S) -> Result<S::Ok, S::Error> {
    strength.name().serialize(file)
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
    pub fn hastened(self, steps: isize) -> Self {
        let index = Speed::ALL.iter().position(|&speed| speed == self.speed).unwrap_or_default();
        let speed = Speed::ALL.get(index.saturating_add_signed(steps)).copied();
        Self { speed: speed.unwrap_or(self.speed), ..self }
    }
}

/// Autoplay under way.
pub struct Autoplay {
    steps: Receiver<(Board, Step)>,
    interval: f64,
    /// When the next step may be played.
    due: f64,
    has_stopped: bool,
    _leash: Leash,
}

impl Autoplay {
    pub fn start(game: &Game, options: Options, cx: &Cx<'_>) -> Self {
        let interval = options.speed.interval();
        // Thinking further ahead than a frame can play would be wasted if the player took over.
        let (sender, steps) = sync_channel(steps_a_frame(interval));
        let leash = Leash::default();
        let thinker = Thinker {
            game: game.clone(),
            advisor: Advisor::new(cx.model, options.strength),
            cancel: leash.0.clone(),
        };
        std::thread::spawn(move || thinker.play_ahead(&sender));
        Self { steps, interval, due: cx.egui.time(), has_stopped: false, _leash: leash }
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
    pub fn advance(&mut self, game: &mut Game, ctx: &Context) -> Vec<Event> {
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
        }
        self.has_stopped |= Self::has_filled(game);
        // At a pace to be watched, a late step is not worth drawing every frame for.
        let least_wait = if self.is_watchable() { MOST_ARREARS } else { 0.0 };
        ctx.request_repaint_after_secs((self.due - now).max(least_wait) as f32);
        events
    }

    fn next_step(&mut self, board: &Board) -> Option<Step> {
        match self.steps.try_recv() {
            Ok((chosen_for, step)) if chosen_for == *board => return Some(step),
            Ok(_) | Err(TryRecvError::Disconnected) => self.has_stopped = true,
            Err(TryRecvError::Empty) => {}
        }
        None
    }
}

/// How many steps a slow frame has to play.
fn steps_a_frame(interval: f64) -> usize {
    const SLOW_FRAME: f64 = 1.0 / 30.0;
    ((SLOW_FRAME / interval).ceil() as usize).min(MOST_STEPS_A_FRAME)
}

/// What autoplay's thread works with.
struct Thinker {
    game: Game,
    advisor: Advisor,
    cancel: Cancel,
}

impl Thinker {
    fn play_ahead(mut self, steps: &SyncSender<(Board, Step)>) {
        // Where drawing needs the processor too, it comes first. Only on Linux does this concern the
        // one thread, and if it is refused the AI merely competes.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(NICENESS);
        while let Some(advice) = Advice::on(self.game.now(), &mut self.advisor, &self.cancel)
            && steps.send((*self.game.board(), advice.step())).is_ok()
            && self.game.apply(Action::Autoplay(advice.step())).is_ok()
        {}
    }
}
