//! The shape of a board and the places on it.

use std::{fmt, str::FromStr};

use crate::{Direction, as_text::serde_as_text};

/// A board's rows and columns, each from 2 to 8. Written and stored as `3x8`, rows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// Why a size was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers joined by `x`.
    #[error("a size is written as rows x columns, such as 4x4")]
    Malformed,
    /// There are this many rows, which is too few or too many.
    #[error("a board has 2 to 8 rows, not {0}")]
    Rows(usize),
    /// There are this many columns, which is too few or too many.
    #[error("a board has 2 to 8 columns, not {0}")]
    Columns(usize),
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows below the top one.
    pub row: u8,
    /// Columns right of the leftmost one.
    pub column: u8,
}

impl Position {
    /// The place in `row` and `column`.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl Size {
    /// The fewest rows or columns.
    pub const MIN_SIDE: usize = 2;
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 8;
    /// Four by four.
    pub const CLASSIC: Self = Self { rows: 4, columns: 4 };
    /// Five by five, where the modes that need more room begin.
    pub(crate) const ROOMY: Self = Self { rows: 5, columns: 5 };

    /// The size with these sides.
    pub const fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        if rows < Self::MIN_SIDE || rows > Self::MAX_SIDE {
            Err(SizeError::Rows(rows))
        } else if columns < Self::MIN_SIDE || columns > Self::MAX_SIDE {
            Err(SizeError::Columns(columns))
        } else {
            Ok(Self { rows: rows as u8, columns: columns as u8 })
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells, walls included.
    #[inline]
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether `position` lies on a board of this size.
    #[inline]
    pub const fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.column < self.columns
    }

    /// Every place, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |c| Position::new(row, c)))
    }

    /// The place one step from `position`, unless that is off the board.
    pub fn neighbour(self, position: Position, direction: Direction) -> Option<Position> {
        use Direction::{Down, Left, Right, Up};
        let Position { row, column } = position;
        let next = match direction {
            Up => Position::new(row.checked_sub(1)?, column),
            Down => Position::new(row.checked_add(1)?, column),
            Left => Position::new(row, column.checked_sub(1)?),
            Right => Position::new(row, column.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Malformed);
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        Self::new(side(rows)?, side(columns)?)
    }
}

serde_as_text!(Size);
