//! Where the walls of the Obstacles mode stand.

use dice::Dice;
use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Position, Size};

/// Random walls take one cell in this many.
const CELLS_PER_RANDOM_WALL: usize = 8;
/// Two starting tiles and somewhere to move.
const FEWEST_OPEN_CELLS: usize = 3;

/// A layout of walls. Each stretches to the board's size, and all fit from 4x4 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Walls {
    /// One wall in the top left corner.
    Cornerstone,
    /// A block in the middle.
    Island,
    /// A wall in every corner.
    Corners,
    /// Four walls, each one step in from a corner.
    Pillars,
    /// A wall from the top edge halfway down the middle.
    Divide,
    /// A narrow waist between the upper and the lower half.
    Hourglass,
    /// Steps that fill the bottom left corner.
    Stairs,
    /// One wall on each edge, turning around the middle.
    Pinwheel,
    /// Walls placed by the game's dice, which never seal off a cell.
    Random,
}

impl Walls {
    /// Every layout, the random one last.
    pub const ALL: &[Self] = &[
        Self::Cornerstone,
        Self::Island,
        Self::Corners,
        Self::Pillars,
        Self::Divide,
        Self::Hourglass,
        Self::Stairs,
        Self::Pinwheel,
        Self::Random,
    ];

    /// The written form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cornerstone => "cornerstone",
            Self::Island => "island",
            Self::Corners => "corners",
            Self::Pillars => "pillars",
            Self::Divide => "divide",
            Self::Hourglass => "hourglass",
            Self::Stairs => "stairs",
            Self::Pinwheel => "pinwheel",
            Self::Random => "random",
        }
    }

    /// A board of `size` with these walls and no tiles.
    pub(crate) fn build(self, size: Size, dice: &mut Dice) -> Board {
        if self == Self::Random {
            return random_walls(size, dice);
        }
        Board::from_fn(size, |at| if self.covers(size, at) { Cell::Wall } else { Cell::Empty })
    }

    /// Whether this leaves a playable board of `size` that has a wall.
    pub(crate) fn fits(self, size: Size) -> bool {
        let board = self.build(size, &mut Dice::new(0));
        board.wall_count() > 0 && board.empty_count() >= FEWEST_OPEN_CELLS && board.is_connected()
    }

    fn covers(self, size: Size, at: Position) -> bool {
        let (rows, columns) = (size.rows(), size.columns());
        let (top, left) = (usize::from(at.row), usize::from(at.column));
        let (bottom, right) = (rows - 1 - top, columns - 1 - left);
        let inset = (top.min(bottom), left.min(right));
        match self {
            Self::Cornerstone => (top, left) == (0, 0),
            Self::Island => is_middle(top, rows) && is_middle(left, columns),
            Self::Corners => inset == (0, 0),
            Self::Pillars => inset == (1, 1),
            Self::Divide => left == columns / 2 && top < rows / 2,
            Self::Hourglass => is_middle(top, rows) && inset.1 < (columns - 1) / 3,
            Self::Stairs => bottom + left < rows.min(columns) / 2,
            Self::Pinwheel => {
                [(top, right), (right, bottom), (bottom, left), (left, top)].contains(&(0, 1))
            }
            Self::Random => false,
        }
    }
}

/// An even side has two middle cells, but a short one cannot spare both.
fn is_middle(index: usize, side: usize) -> bool {
    index == side / 2 || (side >= 6 && index == (side - 1) / 2)
}

fn random_walls(size: Size, dice: &mut Dice) -> Board {
    let mut board = Board::empty(size);
    for _ in 0..(size.cells() / CELLS_PER_RANDOM_WALL).max(1) {
        // A connected shape always has a cell that it can lose and stay connected.
        let harmless: Vec<_> =
            board.empty_cells().filter(|&at| board.with(at, Cell::Wall).is_connected()).collect();
        if let Some(&at) = dice.pick(&harmless) {
            board.set(at, Cell::Wall);
        }
    }
    board
}
