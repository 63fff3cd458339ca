//! Why a text is not a board.

use crate::{SizeError, TileError};

/// An error quotes no more of a cell than this many characters.
const LONGEST_QUOTE: usize = 24;

/// Why a text is not a board. Rows and cells are counted from 1, as people count them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is longer than [`Board::MAX_INPUT_BYTES`](crate::Board::MAX_INPUT_BYTES).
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
        /// The start of what stood there, safe to print.
        text: String,
        /// Why it is no tile.
        cause: TileError,
    },
    /// A row is longer or shorter than the others.
    #[error(
        "row {row}, cell {}: the row should have {expected} cells like the others, but has {found}",
        .found.min(.expected) + 1
    )]
    UnevenRow {
        /// The row.
        row: usize,
        /// Its cells.
        found: usize,
        /// The other rows' cells.
        expected: usize,
    },
    /// There is a single row, of this many cells, which is not a flat list of 16.
    #[error("row 1 is the only row, so it needs 16 cells, not {0}; put rows on lines or between /")]
    OneRow(usize),
    /// This row is blank, and may as well be a gap above or below a square board as a part of it.
    #[error("row {0} is blank, so it may be a gap or an empty row; remove it or fill it with 0s")]
    BlankRow(usize),
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A list is cut short, or closed twice.
    #[error("the brackets do not pair up")]
    Brackets,
    /// The input starts as JSON but does not go on as JSON.
    #[error("the JSON is broken at line {line}, column {column}")]
    BrokenJson {
        /// The line, counted from the opening brace.
        line: usize,
        /// The character within the line.
        column: usize,
    },
    /// The code in a link to a board has a length that no board has.
    #[error("the link's code should have 16, 12, 9 or 8 letters and digits")]
    Link,
    /// There is a second link, code or JSON object.
    #[error("the input holds more than one board")]
    SeveralBoards,
    /// A JSON object holds no board.
    #[error("the JSON has neither a `board` nor the web game's `grid.cells`")]
    NoBoardInJson,
}

impl ReadError {
    /// The error for `text`, in a row and a column that are counted from 0.
    pub(super) fn at_cell(row: usize, column: usize, text: &str, cause: TileError) -> Self {
        // Control characters would let a file redraw the terminal that shows the error.
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let mut quote: String = text.chars().take(LONGEST_QUOTE).map(printable).collect();
        quote.extend(text.chars().nth(LONGEST_QUOTE).map(|_| '…'));
        Self::Cell { row: row + 1, cell: column + 1, text: quote, cause }
    }
}
