//! Measures the time that passes in play, for the rules to count.

use std::time::Duration;

use egui::Context;
use twenty48::Game;

/// A frame that is asked for comes a little early, and would still show the old second.
const MARGIN: Duration = Duration::from_millis(20);

/// The frame since which time has been running, if it has.
#[derive(Default)]
pub struct Clock(Option<f64>);

impl Clock {
    /// The time in play since the last frame.
    pub fn lap(&mut self, now: f64) -> Option<Duration> {
        Duration::try_from_secs_f64(now - self.0.take()?).ok()
    }

    /// Lets time run until the next frame if it may, and asks for that frame when the figure changes.
    pub fn plan(&mut self, ctx: &Context, game: &Game, is_held: bool) {
        self.0 = (game.is_clock_running() && !is_held).then(|| ctx.time());
        if self.0.is_some() {
            let into_second = Duration::new(0, game.elapsed().subsec_nanos());
            ctx.request_repaint_after(Duration::from_secs(1).saturating_sub(into_second) + MARGIN);
        }
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }
}

/// The time that the screen shows. What is left of a race is rounded up, so 0:00 is its very end.
pub fn shown_time(game: &Game) -> Duration {
    let seconds = match game.time_left() {
        Some(left) => left.as_secs() + u64::from(left.subsec_nanos() > 0),
        None => game.elapsed().as_secs(),
    };
    Duration::from_secs(seconds)
}
