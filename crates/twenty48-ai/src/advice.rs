//! What the AI thinks of a board.

use twenty48::{Board, Direction, Size};

use crate::network::DISCOUNT;
use crate::search::{self, ILLEGAL, Risks};

/// The best move on a board, and a value for each legal one.
///
/// Values are never negative, higher is better, and a move that loses at once is worth about 0. On
/// 4x4 with no walls, a network's value is a safety score of at most 1, which falls as a loss within
/// some hundreds of moves grows likelier, but is not itself a chance. On others it is an estimate of
/// the points still to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    best: Option<Direction>,
    values: [Option<f64>; 4],
    outlooks: [Option<f64>; 4],
    is_safety: bool,
}

impl Advice {
    /// From a network's search of `board`.
    pub(crate) fn from_risks(risks: Risks, board: &Board) -> Self {
        let risks = search::upright(risks, board.size());
        let cells = board.size().cells() - board.wall_count();
        let is_safety = cells == Size::CLASSIC.cells();
        let value =
            |risk: f32| if is_safety { 1.0 - f64::from(risk) } else { points_to_come(risk, cells) };
        Self {
            best: search::safest(risks).map(|index| Direction::ALL[index]),
            values: risks.map(|risk| (risk < ILLEGAL).then(|| value(risk).max(0.0))),
            outlooks: risks
                .map(|risk| (risk < ILLEGAL).then(|| 1.0 - f64::from(risk).min(1.0).sqrt())),
            is_safety,
        }
    }

    pub(crate) fn from_points(points: [Option<f32>; 4]) -> Self {
        let best = search::safest(points.map(|points| points.map_or(ILLEGAL, |points| -points)));
        Self {
            best: best.map(|index| Direction::ALL[index]),
            values: points.map(|points| points.map(f64::from)),
            outlooks: points.map(|points| points.map(f64::from)),
            is_safety: false,
        }
    }

    /// The move of the highest value, unless the board is stuck.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// Whether the values are safety scores, and not points.
    pub fn is_safety(&self) -> bool {
        self.is_safety
    }

    /// The value of a move, if it is legal.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction.index()]
    }

    /// The values of [`Direction::ALL`].
    pub fn values(&self) -> [Option<f64>; 4] {
        self.values
    }

    /// The share of the best move's outlook that a legal move gives away, from 0 to 1, on the scale
    /// by which a review grades it.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let outlooks = self.outlooks();
        let (own, best) = (outlooks[direction.index()]?, outlooks[self.best?.index()]?);
        Some(((best - own) / best.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32)
    }

    /// The values as they stand for a person. A network gets out of nearly anything and a person
    /// does not, so its small risks are raised to their square root: 1 in 100 counts as 1 in 10.
    pub(crate) fn outlooks(&self) -> [Option<f64>; 4] {
        self.outlooks
    }
}

/// The points of a game on so many `cells` that lasts as long as `risk` implies.
fn points_to_come(risk: f32, cells: usize) -> f64 {
    let moves = f64::from(risk.max(f32::MIN_POSITIVE)).log(DISCOUNT.into());
    // A move adds 2.2 to the tiles, and in good play that is merged nearly once for each cell.
    let points = moves * 2.2 * (cells as f64 - 1.5);
    // Platforms differ in the last bits of a logarithm.
    f64::from(points as f32)
}
