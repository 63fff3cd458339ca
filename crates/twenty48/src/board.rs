//! The board and what lies on it.

use dice::Dice;

use crate::{Position, Refusal, Size, Tile};

/// Rows lie this far apart in every board, so that one slide serves all sizes.
pub(crate) const STRIDE: usize = Size::MAX_SIDE;
pub(crate) const EMPTY: u8 = 0;
pub(crate) const WALL: u8 = u8::MAX;

/// What one place on a board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A tile.
    Tile(Tile),
    /// A wall, which never moves and which nothing crosses.
    Wall,
}

impl Cell {
    /// The tile here, if there is one.
    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) => Some(tile),
            Self::Empty | Self::Wall => None,
        }
    }
}

/// A tile that falls after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    /// Where it fell.
    pub at: Position,
    /// A 2 or a 4.
    pub tile: Tile,
}

impl NewTile {
    /// Each tile that can fall after a move, with its chance.
    pub const ODDS: [(Tile, f64); 2] = [
        (Tile::TWO, Self::TWOS_IN_TEN as f64 / 10.0),
        (Tile::FOUR, (10 - Self::TWOS_IN_TEN) as f64 / 10.0),
    ];
    /// The dice roll whole numbers, so that a seed gives the same tiles everywhere.
    const TWOS_IN_TEN: u32 = 9;
}

/// A grid of cells. Displayed and stored in the written form, `2 2 0/0 # 4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Exponents, [`EMPTY`] or [`WALL`]. Places outside `size` are walls, so nothing lands there.
    pub(crate) codes: [u8; STRIDE * STRIDE],
    size: Size,
}

impl Board {
    /// A board with nothing on it.
    pub fn empty(size: Size) -> Self {
        Self::from_fn(size, |_| Cell::Empty)
    }

    /// A board with `cell(position)` in each place, asked for in reading order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Position) -> Cell) -> Self {
        let mut board = Self { codes: [WALL; STRIDE * STRIDE], size };
        size.positions().for_each(|position| board.set(position, cell(position)));
        board
    }

    /// The rows and columns.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cell at `position`. Everything off the board is wall.
    #[inline]
    pub fn get(&self, position: Position) -> Cell {
        if !self.size.contains(position) {
            return Cell::Wall;
        }
        match self.codes[index_of(position)] {
            EMPTY => Cell::Empty,
            WALL => Cell::Wall,
            exponent => Cell::Tile(Tile(exponent)),
        }
    }

    /// Puts `cell` at `position`. Off the board, nothing happens.
    #[inline]
    pub fn set(&mut self, position: Position, cell: Cell) {
        if self.size.contains(position) {
            self.codes[index_of(position)] = match cell {
                Cell::Empty => EMPTY,
                Cell::Wall => WALL,
                Cell::Tile(tile) => tile.exponent(),
            };
        }
    }

    /// A copy with `cell` at `position`.
    #[inline]
    pub fn with(mut self, position: Position, cell: Cell) -> Self {
        self.set(position, cell);
        self
    }

    /// Every cell with its place, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> + Clone {
        self.size.positions().map(|position| (position, self.get(position)))
    }

    /// Every tile with its place, in reading order.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> + Clone {
        self.cells().filter_map(|(position, cell)| Some((position, cell.tile()?)))
    }

    /// The empty places, in reading order.
    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = Position> + Clone {
        let mut mask = self.empty_mask();
        std::iter::from_fn(move || {
            let index = mask.trailing_zeros() as usize;
            mask &= mask.checked_sub(1)?;
            Some(position_of(index))
        })
    }

    /// The number of empty cells.
    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_mask().count_ones() as usize
    }

    /// The number of walls.
    pub fn wall_count(&self) -> usize {
        self.cells().filter(|&(_, cell)| cell == Cell::Wall).count()
    }

    /// The largest tile, unless there is none.
    #[inline]
    pub fn largest_tile(&self) -> Option<Tile> {
        // Adding one wraps walls round to the bottom, which leaves a plain maximum.
        let top = self.codes.iter().fold(0, |top, code| code.wrapping_add(1).max(top));
        (top > 1).then(|| Tile(top - 1))
    }

    /// The sum of all tiles, which no slide changes.
    pub fn tile_sum(&self) -> u128 {
        self.tiles().map(|(_, tile)| tile.value()).sum()
    }

    /// Whether `other` is this board, as it stands or turned or mirrored. Advice on either is then
    /// advice on both.
    pub fn is_symmetric_with(&self, other: &Self) -> bool {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let matches = |transposes: bool, flips_rows: bool, flips_columns: bool| {
            let size = if transposes { Size::new(columns, rows) } else { Ok(self.size) };
            let image = |at: Position| {
                let row = if flips_rows { rows as u8 - 1 - at.row } else { at.row };
                let column = if flips_columns { columns as u8 - 1 - at.column } else { at.column };
                if transposes { Position::new(column, row) } else { Position::new(row, column) }
            };
            size == Ok(other.size) && self.cells().all(|(at, cell)| other.get(image(at)) == cell)
        };
        (0..8).any(|bits| matches(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0))
    }

    /// Adds a tile by [`NewTile::ODDS`] on a uniformly chosen empty cell. A full board rolls no dice.
    #[inline]
    pub fn add_tile(&mut self, dice: &mut Dice) -> Option<NewTile> {
        let at = self.pick_empty(dice)?;
        let tile = if dice.chance(NewTile::TWOS_IN_TEN, 10) { Tile::TWO } else { Tile::FOUR };
        self.set(at, Cell::Tile(tile));
        Some(NewTile { at, tile })
    }

    /// A copy with `new` on it, if the dice could have put it there.
    pub fn with_new_tile(self, new: NewTile) -> Result<Self, Refusal> {
        if !NewTile::ODDS.iter().any(|&(tile, _)| tile == new.tile) {
            Err(Refusal::NotANewTile)
        } else if !self.size.contains(new.at) {
            Err(Refusal::OffBoard(new.at))
        } else if self.get(new.at) != Cell::Empty {
            Err(Refusal::Occupied(new.at))
        } else {
            Ok(self.with(new.at, Cell::Tile(new.tile)))
        }
    }

    #[inline]
    pub(crate) fn pick_empty(&self, dice: &mut Dice) -> Option<Position> {
        match self.empty_count() {
            0 => None,
            count => self.empty_cells().nth(dice.below(count as u32) as usize),
        }
    }

    /// One bit for each empty cell, by index.
    #[inline]
    fn empty_mask(&self) -> u64 {
        let bit = |(index, &code): (usize, &u8)| u64::from(code == EMPTY) << index;
        self.codes.iter().enumerate().map(bit).fold(0, |mask, bit| mask | bit)
    }
}

#[inline]
const fn index_of(position: Position) -> usize {
    position.row as usize * STRIDE + position.column as usize
}

#[inline]
pub(crate) const fn position_of(index: usize) -> Position {
    Position::new((index / STRIDE) as u8, (index % STRIDE) as u8)
}
