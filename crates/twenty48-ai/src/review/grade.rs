//! From the judge's values to the verdict on one move.

use twenty48::{Direction, Turn};

use super::MoveReview;
use super::judge::Values;
use crate::Level;

/// Below this health even the best move leaves next to nothing to play for.
const LOST_BELOW: f64 = 0.02;

/// How good a move was, best first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Grade {
    /// No move was better.
    Best,
    /// It gave away next to nothing.
    Good,
    /// It gave away a little.
    Inaccuracy,
    /// It gave away a clear part of the game's chances.
    Mistake,
    /// It put the game in danger, or threw it away.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a move that gave away the share `loss` of the best move's value.
    pub fn of_loss(loss: f32) -> Self {
        match loss {
            0.15.. => Self::Blunder,
            0.05.. => Self::Mistake,
            0.015.. => Self::Inaccuracy,
            // Mirror images differ by rounding alone.
            1e-6.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// The same for a player of `level`. A slip costs a person several times what it costs the AI.
    pub fn at_level(level: Level, loss: f32) -> Self {
        match loss {
            _ if level == Level::Ai => Self::of_loss(loss),
            0.35.. => Self::Blunder,
            0.18.. => Self::Mistake,
            0.1.. => Self::Inaccuracy,
            _ => Self::of_loss(loss).min(Self::Good),
        }
    }

    /// The name used in files and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// Whether a move counts, and if so its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// The player had a choice that mattered.
    Graded(Grade),
    /// It was the only legal move.
    Forced,
    /// No move could have saved the game.
    AlreadyLost,
}

/// Reviews `turn`, the one at `index`, but for its reason. `scale` is the value of full health.
pub(crate) fn review_move(
    index: usize,
    turn: &Turn,
    played: Direction,
    values: Values,
    scale: f64,
    grade_of: impl Fn(f32) -> Grade,
) -> MoveReview {
    let legal = || Direction::ALL.into_iter().filter_map(|way| Some((way, values[way.index()]?)));
    let value = values[played.index()].unwrap_or(0.0);
    let better = |best: (_, f64), other: (_, f64)| if other.1 > best.1 { other } else { best };
    // The judge plays to last, but the player plays to make the target: that is never an error.
    let wins = turn.after.won && !turn.before.won;
    let (best, best_value) = legal().filter(|_| !wins).fold((played, value), better);
    let loss_of = |value: f64| (1.0 - value / best_value).max(0.0) as f32;
    let verdict = match legal().count() {
        1 => Verdict::Forced,
        _ if wins => Verdict::Graded(Grade::Best),
        _ if best_value < LOST_BELOW * scale => Verdict::AlreadyLost,
        _ => Verdict::Graded(grade_of(loss_of(value))),
    };
    MoveReview {
        turn: index,
        number: turn.after.moves,
        played,
        best: if verdict == Verdict::Graded(Grade::Best) { played } else { best },
        verdict,
        loss: loss_of(value),
        stakes: legal().map(|(_, value)| loss_of(value)).fold(0.0, f32::max),
        health: (value / scale).min(1.0) as f32,
        best_health: (best_value / scale).min(1.0) as f32,
        reason: None,
        opinion: None,
    }
}
