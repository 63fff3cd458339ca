//! The board of the tuned path, which has at most four rows and columns.

use dice::Dice;
use twenty48::{Board, Cell, Size, Tile};

use crate::network::features::LAST_LARGE;
use crate::new_tiles::TWOS_IN_TEN;
use crate::shape::Shape;

/// A board in 128 bits: one exponent to a byte, in reading order, and 0 for an empty cell.
///
/// Bytes are what vector shuffles move, and unlike nibbles they hold every tile that play can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub struct Bitboard(pub [u8; 16]);

/// The byte of a cell that lies outside a smaller board. No exponent has this bit.
pub const OUTSIDE: u8 = 0x40;
/// The byte of a wall, which a network sees as a tile too large ever to merge.
pub const WALL: u8 = OUTSIDE | LAST_LARGE;

impl Bitboard {
    /// The same position as `board`, if that has a [`Shape`], and tiles that play can make.
    /// A board with more rows than columns is transposed.
    pub fn from_board(board: &Board) -> Option<Self> {
        let shape = Shape::of_board(board)?;
        // No game gets past this sum: those just below need every cell, with no two tiles alike.
        if board.tile_sum() >= 4 << shape.area() {
            return None;
        }
        let (mut bits, is_upright) = (shape.empty, board.size().rows() == shape.rows);
        for (at, tile) in board.tiles() {
            let (row, column) = if is_upright { (at.row, at.column) } else { (at.column, at.row) };
            bits.0[usize::from(row * 4 + column)] = tile.exponent();
        }
        Some(bits)
    }

    /// The top left corner of this, as a board of `size`.
    pub fn to_board(self, size: Size) -> Board {
        Board::from_fn(size, |at| match self.0[usize::from(at.row * 4 + at.column)] {
            WALL => Cell::Wall,
            exponent => Tile::from_exponent(exponent).map_or(Cell::Empty, Cell::Tile),
        })
    }

    /// Two ordinary new tiles on an empty board.
    pub fn start(shape: &Shape, dice: &mut Dice) -> Self {
        shape.empty.with_new_tile(dice).0.with_new_tile(dice).0
    }

    /// The exponent in each cell, and 0 for a wall or outside the board.
    #[inline]
    pub fn exponents(self) -> [u8; 16] {
        self.0.map(|byte| if byte < OUTSIDE { byte } else { 0 })
    }

    /// One bit for each wall.
    #[inline]
    pub fn walls(self) -> u16 {
        self.0.iter().rev().fold(0, |walls, &byte| walls << 1 | u16::from(byte == WALL))
    }

    #[inline]
    pub fn bits(self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    /// A copy with a tile of `exponent` on the empty `cell`.
    #[inline]
    pub fn with(self, cell: u32, exponent: u8) -> Self {
        Self((self.bits() | u128::from(exponent) << (8 * cell)).to_le_bytes())
    }

    /// One bit for each empty cell.
    #[inline]
    fn empty_mask(self) -> u32 {
        const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
        // The multiplication gathers the high bit of each byte into the top byte.
        let gather =
            |half: u64| ((HIGH_BITS - half) & HIGH_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        (gather(self.bits() as u64) | gather((self.bits() >> 64) as u64) << 8) as u32
    }

    #[inline]
    pub fn empty_count(self) -> u32 {
        self.empty_mask().count_ones()
    }

    /// The empty cells, in reading order.
    #[inline]
    pub fn empty_cells(self) -> impl Iterator<Item = u32> {
        let mut mask = self.empty_mask();
        std::iter::from_fn(move || {
            let cell = mask.trailing_zeros();
            mask &= mask.checked_sub(1)?;
            Some(cell)
        })
    }

    /// Adds a tile exactly as [`Board::add_tile`] does with the same dice, and gives its value too.
    /// A board that has just slid always has room for it.
    #[inline]
    pub fn with_new_tile(self, dice: &mut Dice) -> (Self, u32) {
        const ONES: u128 = u128::MAX / 0xFF;
        const HIGH_BITS: u128 = ONES << 7;
        // Each byte of `counts` is the number of empty cells up to its own. Finding the chosen one
        // by comparing all of them at once spares a loop that would be mispredicted on every move.
        let counts = (((HIGH_BITS - self.bits()) & HIGH_BITS) >> 7).wrapping_mul(ONES);
        let chosen = dice.below((counts >> 120) as u32);
        let reached = ((counts | HIGH_BITS) - u128::from(chosen + 1) * ONES) & HIGH_BITS;
        let exponent = if dice.chance(TWOS_IN_TEN, 10) { 1 } else { 2 };
        (self.with(reached.trailing_zeros() / 8 % 16, exponent), 1 << exponent)
    }

    pub fn tile_sum(self) -> u32 {
        self.exponents().iter().map(|&exponent| (1 << exponent) & !1).sum()
    }

    /// The exponent of the largest tile.
    #[inline]
    pub fn largest(self) -> u8 {
        self.exponents().into_iter().fold(0, u8::max)
    }

    /// What these tiles would have scored, had they all been built from twos.
    pub fn worth(self) -> u32 {
        self.exponents()
            .iter()
            .map(|&exponent| u32::from(exponent.saturating_sub(1)) << exponent)
            .sum()
    }

    /// Well-mixed bits for a hash table.
    #[inline]
    pub fn hash(self) -> u64 {
        let (low, high) = (self.bits() as u64, (self.bits() >> 64) as u64);
        // WebAssembly has no product of 128 bits.
        let mixed = low.wrapping_mul(0xA076_1D64_78BD_642F)
            ^ high.wrapping_mul(0xE703_7ED1_A0B4_28DB).rotate_left(16);
        (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}
