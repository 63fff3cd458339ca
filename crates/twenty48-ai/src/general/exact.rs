//! Exact values for boards so small that every way the game can go is soon tried.

use std::cell::RefCell;
use std::collections::HashMap;

use twenty48::{Board, Cell, Direction, NewTile, Position, Tile};

use super::{Values, open_cells};

pub const MOST_OPEN_CELLS: usize = 6;

/// Several times the positions of a whole game on six cells.
const MOST_REMEMBERED: usize = 200_000;

thread_local! {
    /// A game's first answer finds all the later ones. Being exact, they are the same whether
    /// remembered or worked out again.
    static SOLVED: RefCell<SolvedPositions> = RefCell::default();
}

/// The exact values of the moves on `board`, if it is small enough.
pub fn values(board: &Board) -> Option<Values> {
    if open_cells(board) > MOST_OPEN_CELLS {
        return None;
    }
    let open = board.cells().filter(|&(_, cell)| cell != Cell::Wall).map(|(at, _)| at);
    SOLVED.with_borrow_mut(|solved| {
        if solved.points.len() > MOST_REMEMBERED || !open.clone().eq(solved.open.iter().copied()) {
            *solved = SolvedPositions { open: open.collect(), points: HashMap::new() };
        }
        Some(Direction::ALL.map(|way| solved.after_move(board, way).map(|points| points as f32)))
    })
}

/// What has been worked out for one shape of board.
#[derive(Default)]
struct SolvedPositions {
    open: Vec<Position>,
    /// The points still to come when a tile is about to fall, by the exponents in the open cells.
    points: HashMap<u64, f64>,
}

impl SolvedPositions {
    fn after_move(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let slide = board.slide(direction)?;
        Some(slide.gained as f64 + self.before_new_tile(&slide.board))
    }

    fn before_new_tile(&mut self, board: &Board) -> f64 {
        let exponent = |at| board.get(at).tile().map_or(0, Tile::exponent);
        let key = self.open.iter().fold(0, |key, &at| key << 8 | u64::from(exponent(at)));
        if let Some(&points) = self.points.get(&key) {
            return points;
        }
        let mut total = 0.0;
        for gap in board.empty_cells() {
            for (tile, chance) in NewTile::ODDS {
                let next = board.with(gap, Cell::Tile(tile));
                let moves =
                    Direction::ALL.into_iter().filter_map(|way| self.after_move(&next, way));
                total += chance * moves.fold(0.0, f64::max);
            }
        }
        let points = total / board.empty_count() as f64;
        self.points.insert(key, points);
        points
    }
}
