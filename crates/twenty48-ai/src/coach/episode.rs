//! Runs of bad moves.

use crate::review::{MoveReview, Reason};

/// A bad move begins a new episode if it comes more moves than this after the last, or after the
/// first.
const LONGEST_LULL: u64 = 10;
const LONGEST_RUN: u64 = 30;
/// So does one that costs this many times what the first did, since it has a cause of its own.
const FAR_WORSE: f32 = 1.5;
/// Pulling the largest tile from its corner or its edge counts so many times. The judges rate that
/// too low, and it is the surest lesson.
const DISLODGING_WEIGHT: f32 = 2.5;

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
        let weight = if self.dislodged_the_largest() { DISLODGING_WEIGHT } else { 1.0 };
        weight * self.first.loss * self.first.best_health
    }

    fn dislodged_the_largest(&self) -> bool {
        matches!(self.first.reason, Some(Reason::LeftCorner(_) | Reason::LeftEdge(_)))
    }

    pub(super) fn lost_the_corner(&self) -> bool {
        matches!(self.first.reason, Some(Reason::LeftCorner(_)))
    }

    /// Takes in `flagged` if it belongs to this run, and tells whether it does. All that goes wrong
    /// soon after the largest tile is dislodged is put down to that.
    pub(super) fn take_in(&mut self, flagged: &MoveReview) -> bool {
        let next = Self::begun_by(*flagged);
        let is_soon = flagged.number
            <= (self.last_number + LONGEST_LULL).min(self.first.number + LONGEST_RUN);
        let has_own_cause = next.dislodged_the_largest() || next.cost() > FAR_WORSE * self.cost();
        let belongs = is_soon && (self.dislodged_the_largest() || !has_own_cause);
        if belongs {
            self.bad_moves += 1;
            self.last_number = flagged.number;
        }
        belongs
    }
}

#[cfg(test)]
mod tests {
    use twenty48::{Direction, Tile};

    use super::*;
    use crate::review::{Grade, Verdict};

    const UNTIDY: Reason = Reason::LookAhead;
    const OFF_THE_EDGE: Reason = Reason::LeftEdge(Tile::FOUR);

    fn flagged(number: u64, loss: f32, reason: Reason) -> MoveReview {
        MoveReview {
            turn: number as usize - 1,
            number,
            played: Direction::Up,
            best: Direction::Down,
            verdict: Verdict::Graded(Grade::Mistake),
            loss,
            stakes: loss,
            health: 1.0 - loss,
            best_health: 1.0,
            reason: Some(reason),
            opinion: None,
        }
    }

    #[test]
    fn a_bad_move_joins_a_run_unless_it_is_late_or_has_a_cause_of_its_own() {
        let joins = |first, next| Episode::begun_by(flagged(1, 0.2, first)).take_in(&next);
        assert!(joins(UNTIDY, flagged(11, 0.25, UNTIDY)));
        assert!(!joins(UNTIDY, flagged(12, 0.25, UNTIDY)));
        assert!(!joins(UNTIDY, flagged(2, 0.35, UNTIDY)));
        assert!(!joins(UNTIDY, flagged(2, 0.1, OFF_THE_EDGE)));
        assert!(joins(OFF_THE_EDGE, flagged(2, 1.0, UNTIDY)));
    }
}
