//! Winning, losing and the clock.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Game, Settings, Tile};

/// The clock counts as short for this long before time is up.
const SHORT_TIME: Duration = Duration::from_secs(10);

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// A move.
    Playing,
    /// The target has just been made: [`Action::KeepPlaying`](crate::Action::KeepPlaying).
    Won,
    /// No direction changes the board: a prop, or [`Action::End`](crate::Action::End).
    OnlyProps,
    /// Nothing, though undo may reopen it.
    Over(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// No direction changes the board, and no prop in hand could free it.
    Jammed,
    /// The clock ran out.
    TimeUp,
    /// The player chose not to spend a prop.
    GaveUp,
}

/// How far a game is with its one victory screen. Undo never turns this back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Victory {
    /// The target has not been made.
    #[default]
    NotYet,
    /// The target has just been made.
    Showing,
    /// The player went on.
    Dismissed,
}

/// The next tile to aim for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    /// The target, or once that is made, the next tile above the largest.
    pub tile: Tile,
    /// How much of it is on the board already, from 0 to just under 1.
    pub progress: f32,
    /// How near it is, for a bar. The largest tile counts in full and the others by half, since
    /// they have yet to be merged, so this is at most three quarters.
    pub nearness: f32,
}

impl Game {
    /// What the game is waiting for.
    pub fn status(&self) -> Status {
        if self.victory == Victory::Showing { Status::Won } else { self.status_past_victory() }
    }

    fn status_past_victory(&self) -> Status {
        if self.time_left() == Some(Duration::ZERO) {
            Status::Over(Ending::TimeUp)
        } else if self.gave_up {
            Status::Over(Ending::GaveUp)
        } else if !self.board().is_stuck() {
            Status::Playing
        } else if self.hand().rescues(self.board()).next().is_some() {
            Status::OnlyProps
        } else {
            Status::Over(Ending::Jammed)
        }
    }

    /// Whether play cannot go on, also behind the victory screen of a move that jammed the board.
    pub fn is_over(&self) -> bool {
        matches!(self.status_past_victory(), Status::Over(_))
    }

    /// Whether the target was ever made, even if that was undone.
    pub fn has_won(&self) -> bool {
        self.victory != Victory::NotYet
    }

    /// Whether anything has been played, even if it was undone.
    pub fn has_started(&self) -> bool {
        !self.history.line().is_empty()
    }

    /// The time spent in play.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time that remains, in Time attack.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.settings.time_limit()?.duration().saturating_sub(self.elapsed))
    }

    /// Whether a Time attack is in its last ten seconds.
    pub fn is_time_short(&self) -> bool {
        self.time_left().is_some_and(|left| left <= SHORT_TIME)
    }

    /// Whether the game takes [`Action::Tick`](crate::Action::Tick): from the first move to the
    /// end, except on the victory screen. Given moves bring their own times.
    pub fn is_clock_running(&self) -> bool {
        let is_live = self.has_started() && self.source.is_none();
        is_live && matches!(self.status(), Status::Playing | Status::OnlyProps)
    }

    /// Whether the board must be covered, so that a stopped clock buys no time to think. `paused`
    /// says that ticks are being held back: for a pause, a dialog or lost focus.
    pub fn hides_board(&self, paused: bool) -> bool {
        let is_timed = self.time_left().is_some() && self.has_started() && !self.is_over();
        is_timed && (paused || !self.is_clock_running())
    }

    /// Whether the game may be reviewed now. The clock stops for a review, so one would show the
    /// board that [`Game::hides_board`] covers.
    pub fn may_be_reviewed(&self) -> bool {
        !self.hides_board(true)
    }

    /// The next tile to aim for, unless the board has no room for a larger one.
    pub fn next_goal(&self) -> Option<Goal> {
        let board = self.board();
        let next = board.largest_tile()?.doubled()?.max(Settings::SMALLEST_TARGET);
        let tile = self.settings.target().filter(|_| !self.now().won).unwrap_or(next);
        // The sum reaches the goal some moves before the tiles are merged.
        let progress = (board.tile_sum() as f32 / tile.value() as f32).min(0.99);
        let merged = (board.largest_tile()?.value() as f32 / tile.value() as f32).min(0.5);
        let nearness = f32::midpoint(merged, progress);
        (tile <= board.capacity()).then_some(Goal { tile, progress, nearness })
    }
}
