//! Expectimax on a grid.
//!
//! The search looks ahead by the sum of the new tiles rather than by moves: a 2 uses one step of
//! the horizon and a 4 uses two. So the rare 4s are followed less far, the boards compared at the
//! horizon hold alike amounts, and a board's remaining steps are the same however it was reached,
//! which makes remembered values exact.

use std::cell::RefCell;

use twenty48::Board;

use super::grid::Grid;
use super::line::{Line, LineCache};
use super::{Values, open_cells};
use crate::Cancel;
use crate::new_tiles::NEW_TILES;

const FARTHEST_HORIZON: i32 = 64;

/// What each step survived is worth, so that a lost game is still played for as long as it can be.
const STEP_SURVIVED: f32 = 1e-4;

thread_local! {
    static LINES: RefCell<LineCache> = RefCell::new(LineCache::new());
}

/// The health of `board` after each move, from 0 for a lost game to about 1.
pub fn health<const N: usize>(board: &Board, allowance: u64, cancel: &Cancel) -> Option<Values> {
    LINES.with_borrow_mut(|lines| {
        let slots = (allowance / 2).next_power_of_two().min(1 << 20) as usize;
        let mut search = Search::<N> {
            lines,
            seen: vec![(0, 0.0); slots],
            tolerance: tolerance(board),
            horizon: 0,
            work: 0,
            cancel,
        };
        search.deepen(&Grid::of(board), allowance)
    })
}

/// The trouble that halves a board's health. More room bears more trouble.
fn tolerance(board: &Board) -> f32 {
    const PER_CELL: f32 = 130.0;
    PER_CELL * open_cells(board) as f32
}

/// One search from one board.
struct Search<'a, const N: usize> {
    lines: &'a mut LineCache,
    /// The hash and the health of boards on which a tile is about to fall.
    seen: Vec<(u64, f32)>,
    tolerance: f32,
    horizon: i32,
    /// The boards looked at so far.
    work: u64,
    cancel: &'a Cancel,
}

impl<const N: usize> Search<'_, N> {
    /// Searches ever farther, until one more step would likely pass `allowance`.
    fn deepen(&mut self, grid: &Grid<N>, allowance: u64) -> Option<Values> {
        let mut moves = [None; 4];
        self.for_each_move(grid, |_, direction, after| moves[direction] = Some(*after));
        let mut earlier_work = 1;
        loop {
            let start = self.work;
            let values = moves.map(|after| Some(self.before_new_tile(&after?, self.horizon)));
            if self.cancel.is_cancelled() {
                return None;
            }
            let work = (self.work - start).max(1);
            let next_work = match self.horizon {
                0 => moves.iter().flatten().map(|after| 2 * after.gaps().count() as u64).sum(),
                _ => work * work / earlier_work,
            };
            if self.work + next_work > allowance || self.horizon == FARTHEST_HORIZON {
                return Some(values);
            }
            earlier_work = work;
            self.horizon += 1;
        }
    }

    /// The mean health over the tiles that can fall on `grid`.
    fn before_new_tile(&mut self, grid: &Grid<N>, steps: i32) -> f32 {
        if steps <= 0 {
            let trouble = self.trouble(grid);
            return self.health(trouble);
        }
        let hash = grid.hash((self.horizon as u64 + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93));
        let slot = hash as usize & (self.seen.len() - 1);
        if self.seen[slot].0 == hash || self.cancel.is_cancelled() {
            return self.seen[slot].1;
        }
        let (mut total, mut gaps) = (0.0, 0.0);
        for gap in grid.gaps() {
            for (exponent, chance) in NEW_TILES {
                let next = grid.with(gap, exponent.into());
                total += chance * self.best_move(&next, steps - i32::from(exponent));
            }
            gaps += 1.0;
        }
        let health = total / gaps + STEP_SURVIVED;
        self.seen[slot] = (hash, health);
        health
    }

    fn best_move(&mut self, grid: &Grid<N>, steps: i32) -> f32 {
        self.work += 1;
        if steps <= 0 {
            // A stuck board keeps its endless trouble, which is no health.
            let mut least = f32::INFINITY;
            self.for_each_move(grid, |search, _, after| least = least.min(search.trouble(after)));
            return self.health(least);
        }
        let mut best = 0.0_f32;
        self.for_each_move(grid, |search, _, after| {
            best = best.max(search.before_new_tile(after, steps));
        });
        best
    }

    /// Hands `visit` the index of each legal direction, and the grid after that move.
    #[inline]
    fn for_each_move(&mut self, grid: &Grid<N>, mut visit: impl FnMut(&mut Self, usize, &Grid<N>)) {
        for (direction, columns) in self.slides(&grid.columns).into_iter().enumerate() {
            if differ(&columns, &grid.columns) {
                visit(self, direction, &Grid::from_columns(columns));
            }
        }
        for (direction, rows) in self.slides(&grid.rows).into_iter().enumerate() {
            if differ(&rows, &grid.rows) {
                visit(self, direction + 2, &Grid::from_rows(rows));
            }
        }
    }

    #[inline]
    fn slides(&mut self, lines: &[Line; N]) -> [[Line; N]; 2] {
        let mut slid = [[0; N]; 2];
        for (index, line) in lines.iter().enumerate() {
            let [low, high] = self.lines.facts(line | !Grid::<N>::INSIDE).slid;
            slid[0][index] = low & Grid::<N>::INSIDE;
            slid[1][index] = high & Grid::<N>::INSIDE;
        }
        slid
    }

    #[inline]
    fn trouble(&mut self, grid: &Grid<N>) -> f32 {
        let mut of = |line: Line| self.lines.facts(line | !Grid::<N>::INSIDE).trouble;
        (0..N).map(|index| of(grid.rows[index]) + of(grid.columns[index])).sum()
    }

    #[inline]
    fn health(&self, trouble: f32) -> f32 {
        self.tolerance / (self.tolerance + trouble.max(0.0))
    }
}

/// As `!=`, without the call to `memcmp`.
#[inline]
fn differ<const N: usize>(a: &[Line; N], b: &[Line; N]) -> bool {
    a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0
}
