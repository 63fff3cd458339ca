//! Runs of bad moves.

use crate::review::{MoveReview, Reason};

/// A bad move begins a new episode if it comes more moves than this after the last, or after the
/// first.
const LONGEST_LULL: u64 = 10;
const LONGEST_RUN: u64 = 30;
/// So does one that costs this many times what the first did, since it has a cause of its own.
const FAR_WORSE: f32 = 1.5;
/// A lost corner counts so many times. The judges rate it too low, and it is the surest lesson.
const CORNER_WEIGHT: f32 = 1.5;

/// A bad move, and those that followed before the board was in order again.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Episode {
    /// The move that began it.
    pub first: MoveReview,
    /// How many flagged moves it has.
    pub bad_moves: usize,
    /// The number of the last of them.
    pub last_number: u64,
}

impl Episode {
    pub(super) fn begun_by(first: MoveReview) -> Self {
        Self { first, bad_moves: 1, last_number: first.number }
    }

    /// What episodes are ranked by: the outlook that the first move gave away. That already allows
    /// for the trouble that follows, and a game that is nearly over has little left to give.
    pub fn cost(&self) -> f32 {
        self.first.loss
            * self.first.best_health
            * if self.lost_the_corner() { CORNER_WEIGHT } else { 1.0 }
    }

    pub(super) fn lost_the_corner(&self) -> bool {
        matches!(self.first.reason, Some(Reason::LeftCorner(_)))
    }

    /// Takes in `flagged` if it belongs to this run, and tells whether it does. All that goes wrong
    /// soon after the corner is lost is put down to that.
    pub(super) fn take_in(&mut self, flagged: &MoveReview) -> bool {
        let next = Self::begun_by(*flagged);
        let is_soon = flagged.number
            <= (self.last_number + LONGEST_LULL).min(self.first.number + LONGEST_RUN);
        let has_own_cause = next.lost_the_corner() || next.cost() > FAR_WORSE * self.cost();
        let belongs = is_soon && (self.lost_the_corner() || !has_own_cause);
        if belongs {
            (self.bad_moves, self.last_number) = (self.bad_moves + 1, flagged.number);
        }
        belongs
    }
}
