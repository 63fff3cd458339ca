//! The board that model players and their judges work on.

use std::sync::LazyLock;

use dice::Dice;
use twenty48::{Board, Cell, Direction, Position, Size, Tile};

use crate::new_tiles::TWOS_IN_TEN;

/// The code of a wall, and of the cells that a smaller board lacks.
pub const WALL: u8 = 15;
/// The code of the largest tile. Two of them do not merge.
pub const LARGEST: u8 = 14;

/// Every row slid to the left, and to the right.
static SLIDES: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
    (0..=u16::MAX).map(|row| [slid(row), reversed(slid(reversed(row)))]).collect()
});

/// A board of at most 4x4 in 64 bits: a code of four bits for each cell, in reading order. A code is
/// a tile's exponent, or 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub u64);

impl Grid {
    /// `board`, if it fits, with its tiles brought down to the exponent `top`.
    ///
    /// A large tile matters by its place in the order of tiles, so the highest sizes that the board
    /// lacks are closed up first: 8192 1024 512 plays much as 2048 1024 512 does.
    pub fn of(board: &Board, top: u8) -> Option<Self> {
        const SMALLEST_CLOSED: u8 = 5;
        if board.size().rows().max(board.size().columns()) > 4 {
            return None;
        }
        let largest = board.largest_tile().map_or(0, Tile::exponent);
        let is_absent = |size: &u8| board.tiles().all(|(_, tile)| tile.exponent() != *size);
        let gaps = (SMALLEST_CLOSED..largest).rev().filter(is_absent);
        let gaps: Vec<_> = gaps.take(largest.saturating_sub(top).into()).collect();
        let lowered = |size: u8| size - gaps.iter().filter(|&&gap| gap < size).count() as u8;
        let code = |cell: u8| match board.get(Position::new(cell / 4, cell % 4)) {
            Cell::Empty => 0,
            Cell::Wall => WALL,
            Cell::Tile(tile) => lowered(tile.exponent()).min(LARGEST),
        };
        Some((0..16).fold(Self(0), |grid, cell| grid.with(cell, code(cell))))
    }

    /// The top left corner of this, as a board of `size`.
    pub fn to_board(self, size: Size) -> Board {
        Board::from_fn(size, |at| match self.code(at.row * 4 + at.column) {
            WALL => Cell::Wall,
            code => Tile::from_exponent(code).map_or(Cell::Empty, Cell::Tile),
        })
    }

    #[inline]
    pub fn code(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The largest code.
    pub fn largest(self) -> u8 {
        (0..16).map(|cell| self.code(cell)).fold(0, u8::max)
    }

    /// The sum of the tiles, where there are no walls.
    pub fn tile_sum(self) -> usize {
        (0..16).map(|cell| (1 << self.code(cell)) & !1).sum()
    }

    /// A copy with `code` in the empty `cell`.
    #[inline]
    pub fn with(self, cell: u8, code: u8) -> Self {
        Self(self.0 | u64::from(code) << (4 * cell))
    }

    #[inline]
    pub fn rows(self) -> [u16; 4] {
        [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16)
    }

    /// The lowest bit of each empty cell.
    #[inline]
    fn empty_bits(self) -> u64 {
        let pairs = self.0 | self.0 >> 1;
        !(pairs | pairs >> 2) & 0x1111_1111_1111_1111
    }

    #[inline]
    pub fn empty_count(self) -> u32 {
        self.empty_bits().count_ones()
    }

    #[inline]
    pub fn empty_cells(self) -> impl Iterator<Item = u8> {
        let mut bits = self.empty_bits();
        std::iter::from_fn(move || {
            let cell = (bits.trailing_zeros() / 4) as u8;
            bits &= bits.checked_sub(1)?;
            Some(cell)
        })
    }

    /// With a new tile by the rules' odds, if there is room.
    #[inline]
    pub fn with_new_tile(self, dice: &mut Dice) -> Self {
        let cell = self.empty_cells().nth(dice.below(self.empty_count()) as usize);
        let code = if dice.chance(TWOS_IN_TEN, 10) { 1 } else { 2 };
        cell.map_or(self, |cell| self.with(cell, code))
    }

    /// Each legal move, with the grid that it leaves.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = (Direction, Self)> + Clone {
        let [up, down] = self.transposed().slid_sideways().map(Self::transposed);
        let [left, right] = self.slid_sideways();
        let moves = Direction::ALL.into_iter().zip([up, down, left, right]);
        moves.filter(move |&(_, after)| after != self)
    }

    #[inline]
    fn slid_sideways(self) -> [Self; 2] {
        let slides = &*SLIDES;
        let rows = self.rows().map(|row| slides[usize::from(row)]);
        let joined =
            |side: usize| rows.iter().rfold(0, |all, row| all << 16 | u64::from(row[side]));
        [Self(joined(0)), Self(joined(1))]
    }

    #[inline]
    pub fn transposed(self) -> Self {
        let swapped = |bits: u64, mask: u64, by: u32| {
            let difference = (bits ^ bits >> by) & mask;
            bits ^ difference ^ difference << by
        };
        Self(swapped(swapped(self.0, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24))
    }

    /// As it stands and after each quarter turn.
    #[inline]
    pub fn turns(self) -> [Self; 4] {
        let upside_down = |Self(bits)| {
            let bits = u64::rotate_left(bits, 32);
            Self((bits & 0x0000_FFFF_0000_FFFF) << 16 | (bits >> 16) & 0x0000_FFFF_0000_FFFF)
        };
        let quarter = upside_down(self.transposed());
        let half = upside_down(quarter.transposed());
        [self, quarter, half, upside_down(half.transposed())]
    }

    /// Every way that it can be turned and mirrored.
    pub fn images(self) -> [Self; 8] {
        let both = [self.turns(), self.transposed().turns()];
        std::array::from_fn(|index| both[index / 4][index % 4])
    }
}

/// The four codes of a row, or of any four cells.
pub fn codes(four: u16) -> [u8; 4] {
    [0, 4, 8, 12].map(|shift| (four >> shift) as u8 & 15)
}

/// Undoes [`codes`].
pub fn joined(codes: [u8; 4]) -> u16 {
    codes.iter().rfold(0, |four, &code| four << 4 | u16::from(code))
}

fn reversed(row: u16) -> u16 {
    let [a, b, c, d] = codes(row);
    joined([d, c, b, a])
}

fn slid(row: u16) -> u16 {
    let (mut slid, mut free, mut unmerged) = ([0; 4], 0, None);
    for (index, code) in codes(row).into_iter().enumerate() {
        if code == WALL {
            (slid[index], free, unmerged) = (WALL, index + 1, None);
        } else if unmerged == Some(code) && code < LARGEST {
            (slid[free - 1], unmerged) = (code + 1, None);
        } else if code != 0 {
            (slid[free], free, unmerged) = (code, free + 1, Some(code));
        }
    }
    joined(slid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_slides_as_the_rules_do_and_its_images_are_those_of_its_board() {
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let mut code = || *dice.pick(&[0, 0, 1, 1, 2, 3, 13, WALL]).unwrap();
            let grid = (0..16).fold(Grid(0), |grid, cell| grid.with(cell, code()));
            let board = grid.to_board(Size::CLASSIC);
            let by_rules = board.legal_moves().map(|way| (way, board.slide(way).unwrap().board));
            let by_grid = grid.moves().map(|(way, after)| (way, after.to_board(Size::CLASSIC)));
            assert!(by_rules.eq(by_grid), "{board}");
            let images = grid.images().map(|image| image.to_board(Size::CLASSIC));
            assert!(images.iter().all(|image| image.is_symmetric_with(&board)), "{board}");
            assert!((1..8).all(|index| !images[..index].contains(&images[index])), "{board}");
        }
    }

    #[test]
    fn large_tiles_are_lowered_by_closing_the_highest_gaps() {
        let board = "131072 8192 1024 512/0 0 0 64/0 0 0 0/2 0 0 0".parse().unwrap();
        let lowered = Grid::of(&board, 12).unwrap().to_board(Size::CLASSIC);
        assert_eq!(lowered.to_string(), "4096 2048 1024 512/0 0 0 64/0 0 0 0/2 0 0 0");
    }
}
