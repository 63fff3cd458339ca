//! The boards that a network can be trained for. Each lies in the top left of a 4x4 [`Bitboard`].

use twenty48::{Board, Cell, Size};

use crate::bitboard::{Bitboard, OUTSIDE, WALL};

/// Stands for no cell in a table of cells. Vector shuffles make 0 of it.
pub const NO_CELL: u8 = 0x80;

/// A size of board and its walls, with the tables that slide and turn it. It has no more rows than
/// columns.
#[derive(Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Shape {
    /// For each of `Direction::ALL`, the cells as four lines that slide toward their start.
    pub lines: [[u8; 16]; 4],
    /// Undoes `lines`.
    pub cells: [[u8; 16]; 4],
    /// All ones for each cell that is in none of those lines, and so stays as it is.
    pub still: [[u8; 16]; 4],
    /// How far each cell lies right of the middle, and below it, in halves of a cell.
    pub from_centre: [[i16; 16]; 2],
    /// The bits of each cell's number that change when left and right swap, and top and bottom.
    pub mirrors: [[u8; 16]; 2],
    /// Each cell's image across the diagonal, or on an oblong board the cell itself.
    pub transposed: [u8; 16],
    pub empty: Bitboard,
    pub rows: usize,
    pub columns: usize,
    /// A bit for each cell that is a wall.
    pub walls: u16,
}

/// 4x4.
pub static CLASSIC: Shape = Shape::new(4, 4, 0);
/// Stands for all of [`LAYOUTS`], which share one network.
pub static WALLED: Shape = Shape::new(4, 4, 1);
/// The shape of each network. Smaller boards are solved exactly.
pub const SHAPES: [&Shape; 5] =
    [&CLASSIC, &Shape::new(3, 4, 0), &Shape::new(3, 3, 0), &Shape::new(2, 4, 0), &WALLED];

/// The named walls of the Obstacles mode on 4x4, in the order of `Walls::ALL`.
pub static LAYOUTS: [Shape; 8] = [
    Shape::new(4, 4, 0x0001),
    Shape::new(4, 4, 0x0400),
    Shape::new(4, 4, 0x9009),
    Shape::new(4, 4, 0x0660),
    Shape::new(4, 4, 0x0044),
    Shape::new(4, 4, 0x0900),
    Shape::new(4, 4, 0x3100),
    Shape::new(4, 4, 0x2814),
];

impl Shape {
    /// The shape of `size` with no walls, upright or on its side.
    pub fn of(size: Size) -> Option<&'static Self> {
        Self::with_sides(size.rows().min(size.columns()), size.rows().max(size.columns()))
    }

    pub fn with_sides(rows: usize, columns: usize) -> Option<&'static Self> {
        SHAPES.into_iter().find(|shape| (shape.rows, shape.columns) == (rows, columns))
    }

    /// The shape of `board`, walls and all.
    pub fn of_board(board: &Board) -> Option<&'static Self> {
        if board.wall_count() == 0 {
            return Self::of(board.size());
        }
        let cells = (board.size() == Size::CLASSIC).then(|| board.cells().zip(0..))?;
        Self::with_walls(cells.map(|((_, cell), bit)| u16::from(cell == Cell::Wall) << bit).sum())
    }

    fn with_walls(walls: u16) -> Option<&'static Self> {
        LAYOUTS.iter().find(|layout| layout.walls == walls)
    }

    /// The shapes that the network of this one serves.
    pub fn layouts(&'static self) -> &'static [Self] {
        if self.walls == 0 { std::slice::from_ref(self) } else { &LAYOUTS }
    }

    /// The shape that slides `board`, which is one for the network of this shape.
    #[inline]
    pub fn under(&'static self, board: Bitboard) -> &'static Self {
        if self.walls == 0 { self } else { Self::with_walls(board.walls()).unwrap_or(self) }
    }

    /// Whether one network serves both.
    pub fn shares_network_with(&self, other: &Self) -> bool {
        let kind = |shape: &Self| (shape.rows, shape.columns, shape.walls == 0);
        kind(self) == kind(other)
    }

    /// The number of cells that can hold a tile.
    #[inline]
    pub fn area(&self) -> usize {
        self.rows * self.columns - self.walls.count_ones() as usize
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.area() == 16
    }

    const fn new(rows: usize, columns: usize, walls: u16) -> Self {
        let mut shape = Self {
            lines: [[NO_CELL; 16]; 4],
            cells: [[NO_CELL; 16]; 4],
            still: [[u8::MAX; 16]; 4],
            from_centre: [[0; 16]; 2],
            mirrors: [[0; 16]; 2],
            transposed: [NO_CELL; 16],
            empty: Bitboard([OUTSIDE; 16]),
            rows,
            columns,
            walls,
        };
        let mut index = 0;
        while index < rows * columns {
            shape.add_cell(index / columns, index % columns);
            shape.add_to_lines(index / columns, index % columns);
            index += 1;
        }
        shape
    }

    const fn add_cell(&mut self, row: usize, column: usize) {
        let cell = row * 4 + column;
        let (from_bottom, from_right) = (self.rows - 1 - row, self.columns - 1 - column);
        self.from_centre[0][cell] = column as i16 - from_right as i16;
        self.from_centre[1][cell] = row as i16 - from_bottom as i16;
        self.mirrors[0][cell] = (column ^ from_right) as u8;
        self.mirrors[1][cell] = (row ^ from_bottom) as u8 * 4;
        self.transposed[cell] =
            if self.rows == self.columns { column * 4 + row } else { cell } as u8;
        self.empty.0[cell] = if self.is_open(row, column) { 0 } else { WALL };
    }

    /// A wall cuts a line in two, but four cells leave only one part long enough to slide in.
    const fn add_to_lines(&mut self, row: usize, column: usize) {
        let room = [
            self.room(row, column, -1, 0),
            self.room(row, column, 1, 0),
            self.room(row, column, 0, -1),
            self.room(row, column, 0, 1),
        ];
        let (cell, mut direction) = (row * 4 + column, 0);
        while direction < 4 {
            if self.is_open(row, column) && room[direction] + room[direction ^ 1] > 0 {
                let place = if direction < 2 { column } else { row } * 4 + room[direction];
                self.lines[direction][place] = cell as u8;
                self.cells[direction][cell] = place as u8;
                self.still[direction][cell] = 0;
            }
            direction += 1;
        }
    }

    /// The open cells that follow one, in steps of `down` rows and `across` columns.
    const fn room(&self, row: usize, column: usize, down: isize, across: isize) -> usize {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
        if self.is_open(row, column) { 1 + self.room(row, column, down, across) } else { 0 }
    }

    const fn is_open(&self, row: usize, column: usize) -> bool {
        row < self.rows && column < self.columns && self.walls >> (row * 4 + column) & 1 == 0
    }
}
