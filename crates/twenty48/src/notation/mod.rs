//! Boards as text: the one written form, and the many ways in which people type and copy them.
//!
//! Bytes first become plain [`characters`]. The text then holds its board in one of two ways:
//!
//! - [`embedded`] in one marked piece: a [`json`] object, or a [`code`] in a link or in brackets;
//! - laid out on [`lines`], as a bare code or as a table. A table loses its title and score
//!   ([`frame`]), and its [`rows`] of [`cells`] make a [`grid`].
//!
//! Spellings are entries in the tables at the head of those modules. No stage repairs anything:
//! what it does not recognise it hands on, and the last stage refuses it by row and cell.

mod cells;
mod characters;
mod code;
mod embedded;
mod error;
mod frame;
mod grid;
mod json;
mod lines;
mod rows;
mod written;

pub use self::error::ReadError;
use crate::Board;

impl Board {
    /// The longest input that is read as a board.
    pub const MAX_INPUT_BYTES: usize = 64 * 1024;

    /// Reads a board as people type and copy it: in the written form, as a table, a list, a code
    /// of exponents, a 2048verse link, or the saved game of the web original or of GNOME 2048.
    ///
    /// ```
    /// # use twenty48::Board;
    /// let board = Board::read("My board\n| 2 |     |\n| # | 16K |\nScore: 12")?;
    /// assert_eq!(board.to_string(), "2 0/# 16384");
    /// # Ok::<(), twenty48::ReadError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, ReadError> {
        check_length(text.len())?;
        read_any_length(text)
    }

    /// As [`Board::read`], from the bytes of a file or a pipe.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_length(bytes.len())?;
        read_any_length(&characters::decode(bytes)?)
    }
}

fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > Board::MAX_INPUT_BYTES { Err(ReadError::TooLong) } else { Ok(()) }
}

fn read_any_length(text: &str) -> Result<Board, ReadError> {
    // Bots send the written form by the million, and it needs none of the rest.
    if let Ok(board) = text.trim_end_matches(['\r', '\n']).parse() {
        return Ok(board);
    }
    let text = characters::simplify(text);
    embedded::read(&text).unwrap_or_else(|| read_laid_out(&text))
}

fn read_laid_out(text: &str) -> Result<Board, ReadError> {
    let lines = lines::split(text)?;
    if let Some(board) = code::bare(&lines) {
        return Ok(board);
    }
    let table = frame::remove(&lines);
    grid::assemble(&rows::of(table, table.len() < lines.len())?, cells::read)
}
