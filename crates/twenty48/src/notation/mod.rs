//! Boards as text: the one written form, and the many ways in which people type and copy them.
//!
//! Reading goes from bytes to plain [`characters`], to [`lines`], past a title and a score
//! ([`frame`]), to [`cells`] and then to a [`grid`]. No stage repairs anything: what it does not
//! recognise it hands on, and the last stage refuses it by row and cell.

mod cells;
mod characters;
mod error;
mod flat;
mod frame;
mod grid;
mod json;
mod lines;
mod written;

pub use self::error::ReadError;
use crate::Board;

impl Board {
    /// The longest input that is read as a board.
    pub const MAX_INPUT_BYTES: usize = 64 * 1024;

    /// Reads a board as people type and copy it: in the written form, as a table, a list, a string
    /// of exponents, or the saved game of the web original or of GNOME 2048.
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
    if let Some(result) = json::read(&text) {
        return result;
    }
    let lines = lines::split(&text)?;
    match flat::exponents(&lines) {
        Some(board) => Ok(board),
        None => grid::assemble(&flat::folded(frame::rows(&lines)?), cells::read),
    }
}
