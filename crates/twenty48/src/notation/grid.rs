//! From rows of cell texts to a board.

use std::collections::HashMap;

use crate::{Board, Cell, ReadError, Size, TileError};

/// The board with these rows, or the first thing wrong with them.
pub(super) fn assemble(
    rows: &[Vec<impl AsRef<str>>],
    read_cell: impl Fn(&str) -> Result<Cell, TileError>,
) -> Result<Board, ReadError> {
    let expected = usual_width(rows.iter().map(Vec::len)).ok_or(ReadError::Empty)?;
    let mut cells = Vec::new();
    for (row, texts) in rows.iter().enumerate() {
        for (column, text) in texts.iter().map(AsRef::as_ref).enumerate() {
            let refuse = |cause| ReadError::at_cell(row, column, text, cause);
            cells.push(read_cell(text).map_err(refuse)?);
        }
        if texts.len() != expected {
            return Err(ReadError::UnevenRow { row: row + 1, found: texts.len(), expected });
        }
    }
    if rows.len() == 1 {
        return Err(ReadError::OneRow(expected));
    }
    let mut cells = cells.into_iter();
    Ok(Board::from_fn(Size::new(rows.len(), expected)?, |_| cells.next().unwrap_or_default()))
}

/// The commonest of `widths`, and of equally common ones the earliest, so that an error blames the
/// odd row out.
pub(super) fn usual_width(widths: impl DoubleEndedIterator<Item = usize> + Clone) -> Option<usize> {
    let mut counts = HashMap::<usize, usize>::new();
    widths.clone().for_each(|width| *counts.entry(width).or_default() += 1);
    widths.rev().max_by_key(|width| counts[width])
}
