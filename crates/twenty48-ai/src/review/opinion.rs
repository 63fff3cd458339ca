//! What a judge makes of the moves on one board, for a player of one level.

use serde::{Deserialize, Serialize};
use twenty48::{Board, Direction};

use super::Grade;
use super::judge::Values;
use super::layout::Home;
use crate::Level;

/// The AI has a view of its own only if every other move loses it this much.
const AI_MARGIN: f64 = 0.005;

/// What a judge's values rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// Networks that were trained on this board.
    Trained,
    /// Every way that the game can go, with perfect play.
    Exact,
    /// How tidy the board looks, now and a few moves ahead.
    RuleOfThumb,
}

/// The move to make, and what each other legal move would cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opinion {
    /// Who is taken to play on.
    pub level: Level,
    /// How far the values can be trusted.
    pub basis: Basis,
    /// The move of the highest value, or one about as good that keeps the player's corner.
    pub best: Direction,
    values: [Option<f32>; 4],
    ai_agrees: bool,
}

impl Opinion {
    /// From the judge's `values` and the AI's own, unless the board is stuck.
    pub(crate) fn new(
        board: &Board,
        (level, basis): (Level, Basis),
        values: Values,
        by_ai: Values,
    ) -> Option<Self> {
        let values = values.map(|value| value.map(|value| value as f32));
        let best = highest(values, board.legal_moves())?;
        let mut opinion = Self { level, basis, best, values, ai_agrees: false };
        let home = Home::of(board);
        let keeps = |&way: &Direction| home.is_some_and(|home| home.is_kept_by(board, way));
        let keeper = highest(values, board.legal_moves().filter(keeps));
        opinion.best = keeper.filter(|&way| opinion.accepts(way)).unwrap_or(best);
        let bar = by_ai[opinion.best.index()].map(|value| value * (1.0 - AI_MARGIN));
        let ai_agrees = opinion.others().all(|way| by_ai[way.index()] < bar);
        Some(Self { ai_agrees, ..opinion })
    }

    /// The value of a legal move, in the judge's own unit. 0 is a certain loss.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction.index()]
    }

    /// The share of the best move's value that a legal move gives away, from 0 to 1.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (own, best) = (self.value(direction)?, self.value(self.best)?);
        Some(((best - own) / best.max(f32::MIN_POSITIVE)).clamp(0.0, 1.0))
    }

    /// The grade of a legal move.
    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(Grade::at_level(self.level, self.loss(direction)?))
    }

    /// Whether a move is legal and good enough.
    pub fn accepts(&self, direction: Direction) -> bool {
        self.grade(direction).is_some_and(|grade| grade <= Grade::Good)
    }

    /// The best of the other legal moves.
    pub fn runner_up(&self) -> Option<Direction> {
        highest(self.values, self.others())
    }

    /// Whether there is a choice, every other move is a mistake or worse, and the AI would make
    /// the same move.
    pub fn is_clear(&self) -> bool {
        self.ai_agrees && self.runner_up().and_then(|way| self.grade(way)) >= Some(Grade::Mistake)
    }

    /// The values, with none above that of the best move.
    pub(crate) fn capped_values(&self) -> Values {
        let best = self.value(self.best).unwrap_or(0.0);
        self.values.map(|value| value.map(|value| value.min(best).into()))
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| way != self.best && self.value(way).is_some())
    }
}

/// The first of `moves` with the highest value.
fn highest(values: [Option<f32>; 4], moves: impl Iterator<Item = Direction>) -> Option<Direction> {
    moves.reduce(|best, way| if values[way.index()] > values[best.index()] { way } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Up and Left pull the 512 from its corner, and Down and Right keep it.
    fn opinion(level: Level, values: [f64; 4]) -> Opinion {
        let board = "0 0 0 2/0 0 0 4/2 0 8 8/0 32 256 512".parse().unwrap();
        Opinion::new(&board, (level, Basis::Trained), values.map(Some), values.map(Some)).unwrap()
    }

    #[test]
    fn the_corner_is_kept_unless_that_would_be_flagged() {
        assert_eq!(opinion(Level::Beginner, [50.0, 95.0, 100.0, 94.0]).best, Direction::Down);
        assert_eq!(opinion(Level::Beginner, [50.0, 88.0, 100.0, 87.0]).best, Direction::Left);
        assert_eq!(opinion(Level::Ai, [50.0, 95.0, 100.0, 99.9]).best, Direction::Right);
        assert_eq!(opinion(Level::Ai, [50.0, 95.0, 100.0, 94.0]).best, Direction::Left);
    }

    #[test]
    fn an_answer_is_clear_only_if_every_other_move_is_a_mistake() {
        assert!(opinion(Level::Beginner, [50.0, 100.0, 80.0, 81.0]).is_clear());
        assert!(!opinion(Level::Beginner, [50.0, 100.0, 80.0, 90.0]).is_clear());
    }
}
