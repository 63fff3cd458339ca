//! The written form: `2 2 0/0 # 4`.

use std::{fmt, str::FromStr};

use super::grid;
use crate::{Board, Cell, ReadError, as_text::serde_as_text};

impl FromStr for Board {
    type Err = ReadError;

    /// Reads the written form only. For what people type, use [`Board::read`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        super::check_length(text.len())?;
        let rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(' ').collect()).collect();
        grid::assemble(&rows, |text| match text {
            "0" => Ok(Cell::Empty),
            "#" => Ok(Cell::Wall),
            _ => text.parse().map(Cell::Tile),
        })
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
