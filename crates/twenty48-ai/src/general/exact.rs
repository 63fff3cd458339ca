//! Exact values for boards so small that every way the game can go is soon tried.

use std::cell::RefCell;
use std::collections::HashMap;

use twenty48::{Board, Cell, Direction, Tile};

use super::{Values, open_cells};

const MOST_OPEN_CELLS: usize = 6;

/// Several times the positions of a whole game on six cells.
const MOST_REMEMBERED: usize = 200_000;

/// The points still to come on boards where a tile is about to fall.
type Known = HashMap<Board, f64>;

thread_local! {
    /// A game's first answer finds all the later ones. Being exact, they are the same whether
    /// remembered or worked out again.
    static KNOWN: RefCell<Known> = RefCell::default();
}

/// The exact values of the moves on `board`, if it is small enough.
pub fn values(board: &Board) -> Option<Values> {
    (open_cells(board) <= MOST_OPEN_CELLS).then(|| {
        KNOWN.with_borrow_mut(|known| {
            if known.len() > MOST_REMEMBERED {
                known.clear();
            }
            Direction::ALL.map(|direction| after_move(board, direction, known).map(|v| v as f32))
        })
    })
}

fn after_move(board: &Board, direction: Direction, known: &mut Known) -> Option<f64> {
    let slide = board.slide(direction)?;
    Some(slide.gained as f64 + before_new_tile(&slide.board, known))
}

fn before_new_tile(board: &Board, known: &mut Known) -> f64 {
    if let Some(&value) = known.get(board) {
        return value;
    }
    let mut total = 0.0;
    for gap in board.empty_cells() {
        for (tile, chance) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
            let next = board.with(gap, Cell::Tile(tile));
            let moves = Direction::ALL.into_iter().filter_map(|way| after_move(&next, way, known));
            total += chance * moves.fold(0.0, f64::max);
        }
    }
    let value = total / board.empty_count() as f64;
    known.insert(*board, value);
    value
}
