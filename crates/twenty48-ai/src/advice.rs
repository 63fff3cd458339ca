//! What the AI thinks of a board.

use twenty48::Direction;

use crate::search::{self, ILLEGAL, Risks};

/// The best move on a board, and a value for each legal one.
///
/// Values are never negative, higher is better, and a move that loses at once is worth about 0. So
/// `1 - value / best` is the share of its prospects that a move throws away. On the network's
/// boards a value is about the chance of surviving the next 400 moves; on others it is an estimate
/// of the points still to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    best: Option<Direction>,
    values: [Option<f64>; 4],
}

impl Advice {
    pub(crate) fn from_risks(risks: Risks) -> Self {
        let values = risks.map(|risk| (risk < ILLEGAL).then(|| (1.0 - f64::from(risk)).max(0.0)));
        Self { best: search::safest(risks).map(|index| Direction::ALL[index]), values }
    }

    pub(crate) fn from_points(points: [Option<f32>; 4]) -> Self {
        let best = search::safest(points.map(|points| points.map_or(ILLEGAL, |points| -points)));
        Self {
            best: best.map(|index| Direction::ALL[index]),
            values: points.map(|points| points.map(f64::from)),
        }
    }

    /// The move of the highest value, unless the board is stuck.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The value of a move, if it is legal.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction.index()]
    }

    /// The values of [`Direction::ALL`].
    pub fn values(&self) -> [Option<f64>; 4] {
        self.values
    }
}
