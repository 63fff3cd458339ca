//! Where a review gets its values from.

use twenty48::{Board, Cell, Tile};

use crate::{Cancel, general};

/// The boards that the general search may look at for one move: about 2 ms.
const ALLOWANCE: u64 = 40_000;

/// The value of each move of `Direction::ALL`, or `None` if it is not legal. The unit is the
/// judge's own; 0 is a certain loss.
pub type Values = [Option<f64>; 4];

/// Values the moves on a board, with a fixed amount of work.
#[derive(Clone)]
pub enum Judge {
    General,
}

impl Judge {
    pub fn values(&self, board: &Board, cancel: &Cancel) -> Option<Values> {
        let values = match self {
            Self::General => general::values_within(board, ALLOWANCE, cancel)?,
        };
        Some(values.map(|value| value.map(f64::from)))
    }

    /// The value that stands for full health in a game that began on `start`: that of the same
    /// board with a single 2 on it, or of `start` itself if that is higher.
    pub fn scale(&self, start: &Board, cancel: &Cancel) -> Option<f64> {
        let mut fresh = *start;
        for (index, (position, _)) in start.tiles().enumerate() {
            fresh.set(position, if index == 0 { Cell::Tile(Tile::TWO) } else { Cell::Empty });
        }
        let values = [self.values(&fresh, cancel)?, self.values(start, cancel)?];
        Some(values.into_iter().flatten().flatten().fold(f64::MIN_POSITIVE, f64::max))
    }
}
