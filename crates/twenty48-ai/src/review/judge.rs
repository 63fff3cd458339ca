//! Where a review gets its values from.

use twenty48::{Board, Cell, Tile};

use crate::{Advisor, Cancel, Depth, Model, general};

/// The cells that the general search may look at for one move: about 2 ms on any board.
const CELLS_PER_MOVE: u64 = 360_000;

/// A strength spends its work on the moves that might be best. A review needs the bad ones valued
/// just as well, so it searches all to one depth.
pub const DEPTH: Depth = Depth::new(4).expect("four plies are allowed");

/// The value of each move of `Direction::ALL`, or `None` if it is not legal. The unit is the
/// judge's own; 0 is a certain loss.
pub type Values = [Option<f64>; 4];

/// Values the moves of one game, with a fixed amount of work. Each thread has a clone.
#[derive(Clone)]
pub enum Judge {
    Network(Box<Advisor>),
    General,
}

impl Judge {
    /// The judge of a game that began on `start`.
    pub fn of(start: &Board, model: Option<&Model>) -> Self {
        // The small boards' networks play better than the general search, but grade careless moves
        // less truly.
        match model.filter(|model| Advisor::uses_network(start) && model.covers(start)) {
            Some(model) => Self::Network(Box::new(Advisor::new(model, DEPTH))),
            None => Self::General,
        }
    }

    pub fn values(&mut self, board: &Board, cancel: &Cancel) -> Option<Values> {
        match self {
            Self::Network(advisor) if Advisor::uses_network(board) => {
                Some(advisor.advise_unless(board, cancel)?.outlooks())
            }
            _ => {
                let boards = CELLS_PER_MOVE / board.size().cells() as u64;
                Some(general::values_within(board, boards, cancel)?.map(|v| v.map(f64::from)))
            }
        }
    }

    /// The value that stands for full health in a game that began on `start`: that of the same
    /// board with a single 2 on it, or of `start` itself if that is higher.
    pub fn scale(&mut self, start: &Board, cancel: &Cancel) -> Option<f64> {
        let values = [self.values(&fresh(start), cancel)?, self.values(start, cancel)?];
        Some(values.into_iter().flatten().flatten().fold(f64::MIN_POSITIVE, f64::max))
    }
}

/// `start` with a single 2 in place of its tiles.
pub fn fresh(start: &Board) -> Board {
    let mut fresh = *start;
    for (index, (position, _)) in start.tiles().enumerate() {
        fresh.set(position, if index == 0 { Cell::Tile(Tile::TWO) } else { Cell::Empty });
    }
    fresh
}
