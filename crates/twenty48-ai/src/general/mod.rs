//! Advice for every board that no network knows: any size, walls, any tiles.
//!
//! Boards with few open cells are solved exactly. The rest get an expectimax search that looks as
//! far ahead as its allowance of work reaches, and then asks how tidy the board is.

mod exact;
mod grid;
mod line;
mod rescue;
mod search;

use twenty48::Board;

pub use self::rescue::rescue;
use crate::{Cancel, Strength};

/// The points still to come after each move of `Direction::ALL`, or `None` if it is not legal.
pub type Values = [Option<f32>; 4];

/// Judges the moves on `board`, on this thread. Gives `None` soon after `cancel` is set.
pub fn values(board: &Board, strength: Strength, cancel: &Cancel) -> Option<Values> {
    let allowance = match strength {
        Strength::Instant => 40,
        Strength::Fast => 6_000,
        Strength::Strong => 250_000,
        Strength::Max => 5_000_000,
    };
    values_within(board, allowance, cancel)
}

/// As [`values`], looking at no more than about `allowance` boards.
pub(crate) fn values_within(board: &Board, allowance: u64, cancel: &Cancel) -> Option<Values> {
    if let Some(values) = exact::values(board) {
        return Some(values);
    }
    let size = board.size();
    let health = match size.rows().max(size.columns()) {
        ..=3 => search::health::<3>(board, allowance, cancel),
        4 => search::health::<4>(board, allowance, cancel),
        5 => search::health::<5>(board, allowance, cancel),
        6 => search::health::<6>(board, allowance, cancel),
        _ => search::health::<8>(board, allowance, cancel),
    }?;
    // Close to the mean score of best play wherever that is known: 5,120 against 5,468 on 3x3.
    let cells = open_cells(board);
    let whole_game = ((cells as u128 + 1) << cells) as f32;
    Some(health.map(|health| health.map(|health| health * whole_game)))
}

/// Whether the values of `board` are exact.
pub(crate) fn is_exact(board: &Board) -> bool {
    open_cells(board) <= exact::MOST_OPEN_CELLS
}

fn open_cells(board: &Board) -> usize {
    board.size().cells() - board.wall_count()
}
