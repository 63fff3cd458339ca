//! The boards that a network can be trained for. Each lies in the top left of a 4x4 [`Bitboard`].

use twenty48::Size;

use crate::bitboard::{Bitboard, OUTSIDE};

/// Stands for no cell in a table of cells. Vector shuffles make 0 of it.
pub const NO_CELL: u8 = 0x80;

/// A size of board, with the tables that slide and turn it. It has no more rows than columns.
#[derive(Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Shape {
    /// For each of `Direction::ALL`, the cells as four lines that slide toward their start.
    pub lines: [[u8; 16]; 4],
    /// Undoes `lines`.
    pub cells: [[u8; 16]; 4],
    /// How far each cell lies right of the middle, and below it, in halves of a cell.
    pub from_centre: [[i16; 16]; 2],
    /// The bits of each cell's number that change when left and right swap, and top and bottom.
    pub mirrors: [[u8; 16]; 2],
    /// Each cell's image across the diagonal, or on an oblong board the cell itself.
    pub transposed: [u8; 16],
    pub empty: Bitboard,
    pub rows: usize,
    pub columns: usize,
}

/// 4x4.
pub static CLASSIC: Shape = Shape::new(4, 4);
/// Every shape. Smaller boards are solved exactly.
pub const SHAPES: [&Shape; 4] = [&CLASSIC, &Shape::new(3, 4), &Shape::new(3, 3), &Shape::new(2, 4)];

impl Shape {
    /// The shape of `size`, upright or on its side.
    pub fn of(size: Size) -> Option<&'static Self> {
        Self::with_sides(size.rows().min(size.columns()), size.rows().max(size.columns()))
    }

    pub fn with_sides(rows: usize, columns: usize) -> Option<&'static Self> {
        SHAPES.into_iter().find(|shape| (shape.rows, shape.columns) == (rows, columns))
    }

    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        self.rows * self.columns
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.area() == 16
    }

    const fn new(rows: usize, columns: usize) -> Self {
        let mut shape = Self {
            lines: [[NO_CELL; 16]; 4],
            cells: [[NO_CELL; 16]; 4],
            from_centre: [[0; 16]; 2],
            mirrors: [[0; 16]; 2],
            transposed: [NO_CELL; 16],
            empty: Bitboard([OUTSIDE; 16]),
            rows,
            columns,
        };
        let mut index = 0;
        while index < rows * columns {
            shape.add_cell(index / columns, index % columns);
            index += 1;
        }
        shape
    }

    const fn add_cell(&mut self, row: usize, column: usize) {
        let cell = row * 4 + column;
        let (from_bottom, from_right) = (self.rows - 1 - row, self.columns - 1 - column);
        let places = [column * 4 + row, column * 4 + from_bottom, cell, row * 4 + from_right];
        let mut direction = 0;
        while direction < 4 {
            self.lines[direction][places[direction]] = cell as u8;
            self.cells[direction][cell] = places[direction] as u8;
            direction += 1;
        }
        self.from_centre[0][cell] = column as i16 - from_right as i16;
        self.from_centre[1][cell] = row as i16 - from_bottom as i16;
        self.mirrors[0][cell] = (column ^ from_right) as u8;
        self.mirrors[1][cell] = (row ^ from_bottom) as u8 * 4;
        self.transposed[cell] = if self.rows == self.columns { places[0] } else { cell } as u8;
        self.empty.0[cell] = 0;
    }
}
