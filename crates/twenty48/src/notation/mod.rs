//! Boards as text.

use std::{fmt, str::FromStr};

use crate::{Board, Cell, Size, SizeError, TileError, as_text::serde_as_text};

/// Why a text is not a board. Rows and cells are counted from 1, as people count them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is longer than [`Board::MAX_INPUT_BYTES`].
    #[error("the input is over 64 KiB, which is too long for a board")]
    TooLong,
    /// The bytes are neither UTF-8 nor UTF-16 with a byte-order mark.
    #[error("the input is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    NotText,
    /// There are no rows at all.
    #[error("there is no board in the input")]
    Empty,
    /// A cell is not empty, a wall or a tile.
    #[error("row {row}, cell {cell}: `{text}` is {cause}")]
    Cell {
        /// The row.
        row: usize,
        /// The cell within the row.
        cell: usize,
        /// The start of what stood there.
        text: String,
        /// Why it is no tile.
        cause: TileError,
    },
    /// A row is longer or shorter than the others.
    #[error("row {row} has {found} cells, but the other rows have {expected}")]
    UnevenRow {
        /// The row.
        row: usize,
        /// Its cells.
        found: usize,
        /// The other rows' cells.
        expected: usize,
    },
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    /// The longest input that is read as a board.
    pub const MAX_INPUT_BYTES: usize = 64 * 1024;

    /// Reads a board as people type and copy it.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > Self::MAX_INPUT_BYTES {
            return Err(ReadError::TooLong);
        }
        text.trim().replace('\n', "/").parse()
    }

    /// As [`Board::read`], from the bytes of a file or a pipe.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read(str::from_utf8(bytes).map_err(|_| ReadError::NotText)?)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads the written form only. For what people type, use [`Board::read`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(' ').collect()).collect();
        let size = Size::new(rows.len(), rows[0].len())?;
        let mut board = Self::empty(size);
        if let Some(row) = rows.iter().position(|row| row.len() != size.columns()) {
            let (found, expected) = (rows[row].len(), size.columns());
            return Err(ReadError::UnevenRow { row: row + 1, found, expected });
        }
        for (at, &text) in size.positions().zip(rows.iter().flatten()) {
            let (row, cell) = (usize::from(at.row) + 1, usize::from(at.column) + 1);
            let refuse = |cause| ReadError::Cell { row, cell, text: text.to_owned(), cause };
            match text {
                "0" => {}
                "#" => board.set(at, Cell::Wall),
                _ => board.set(at, Cell::Tile(text.parse().map_err(refuse)?)),
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad("0"),
            Self::Wall => f.pad("#"),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().try_for_each(|(at, cell)| match (at.row, at.column) {
            (0, 0) => write!(f, "{cell}"),
            (_, 0) => write!(f, "/{cell}"),
            _ => write!(f, " {cell}"),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

serde_as_text!(Board);
