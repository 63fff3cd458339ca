//! Any board as a square of bytes, held both by rows and by columns.

use twenty48::{Board, Cell};

use super::line::{Line, WALL};

/// A board within a square of side `N`, whose spare cells are walls.
#[derive(Clone, Copy)]
pub struct Grid<const N: usize> {
    pub rows: [Line; N],
    pub columns: [Line; N],
}

impl<const N: usize> Grid<N> {
    /// The bytes of a line that lie within the square.
    pub const INSIDE: Line = Line::MAX >> (64 - 8 * N);

    pub fn of(board: &Board) -> Self {
        let mut rows = [Self::INSIDE; N];
        for (position, cell) in board.cells() {
            let byte = match cell {
                Cell::Empty => 0,
                Cell::Tile(tile) => tile.exponent(),
                Cell::Wall => WALL,
            };
            rows[usize::from(position.row)] ^= Line::from(byte ^ WALL) << (8 * position.column);
        }
        Self::from_rows(rows)
    }

    #[inline]
    pub fn from_rows(rows: [Line; N]) -> Self {
        Self { rows, columns: transpose(rows) }
    }

    #[inline]
    pub fn from_columns(columns: [Line; N]) -> Self {
        Self { rows: transpose(columns), columns }
    }

    /// The row and column of each empty cell.
    #[inline]
    pub fn gaps(&self) -> impl Iterator<Item = (usize, usize)> + use<N> {
        const LOW_SEVEN: Line = 0x7F7F_7F7F_7F7F_7F7F;
        // Row `r` takes bit `r` of each byte, so that one number marks the gaps of all rows.
        let mut gaps = self.rows.iter().zip(0..).fold(0, |gaps, (&row, index)| {
            let empty = !(((row & LOW_SEVEN) + LOW_SEVEN) | row | LOW_SEVEN) & Self::INSIDE;
            gaps | empty >> 7 << index
        });
        std::iter::from_fn(move || {
            let bit = (gaps != 0).then(|| gaps.trailing_zeros() as usize)?;
            gaps &= gaps - 1;
            Some((bit % 8, bit / 8))
        })
    }

    /// This grid with a tile of `exponent` in an empty cell.
    #[inline]
    pub fn with(mut self, (row, column): (usize, usize), exponent: u64) -> Self {
        self.rows[row] |= exponent << (8 * column);
        self.columns[column] |= exponent << (8 * row);
        self
    }

    #[inline]
    pub fn hash(&self, salt: u64) -> u64 {
        self.rows.iter().fold(salt, |hash, &row| {
            let product = u128::from(hash ^ row) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        })
    }
}

/// Swaps ever larger blocks of bytes across the diagonal.
#[inline]
fn transpose<const N: usize>(lines: [Line; N]) -> [Line; N] {
    const BLOCKS: [(usize, Line); 3] =
        [(1, 0x00FF_00FF_00FF_00FF), (2, 0x0000_FFFF_0000_FFFF), (4, 0x0000_0000_FFFF_FFFF)];
    let mut square = [0; 8];
    square[..N].copy_from_slice(&lines);
    for (side, mask) in BLOCKS {
        for upper in 0..8 {
            if side < N && upper & side == 0 {
                let difference = (square[upper] >> (8 * side) ^ square[upper + side]) & mask;
                square[upper] ^= difference << (8 * side);
                square[upper + side] ^= difference;
            }
        }
    }
    std::array::from_fn(|line| square[line])
}
