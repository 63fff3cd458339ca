//! From the lines of a board to rows of cell texts: margins are cut off and flat lists folded.

use super::{cells, lines::Line};
use crate::{ReadError, Size};

/// The texts of a board's cells, row by row.
type Rows = Vec<Vec<String>>;

/// The rows in `lines`. `has_caption` says that a title or a score stood beside them.
pub(super) fn of(lines: &[Line], has_caption: bool) -> Result<Rows, ReadError> {
    if let [line] = lines
        && let Some(rows) = between_separators(&line.text)
    {
        return Ok(rows);
    }
    let mut rows: Rows = lines.iter().map(|line| line.cells.clone()).collect();
    // A blank is an empty cell only on a board that has no other way to write one.
    let spells_empty = rows.iter().flatten().any(|cell| cells::spells_empty(cell));
    if spells_empty {
        drop_row_ends(&mut rows);
    }
    match blank_edge_of_square(&rows) {
        Some(row) if has_caption || spells_empty => Err(ReadError::BlankRow(row)),
        _ => Ok(folded(rows)),
    }
}

/// The rows of `2 0; 0 2`, where one separator stands between rows and another between cells.
fn between_separators(text: &str) -> Option<Rows> {
    ['|', ';', ','].into_iter().find_map(|separator| {
        let rows = text.trim_matches([' ', separator]).split(separator).map(cells::split);
        let rows: Rows = rows.collect();
        (rows.len() > 1 && rows.iter().all(|row| row.len() > 1)).then_some(rows)
    })
}

/// Drops the blanks that separators leave at the end of every row.
fn drop_row_ends(rows: &mut Rows) {
    let blanks = |row: &Vec<String>| row.iter().rev().take_while(|cell| cell.is_empty()).count();
    let shared = rows.iter().map(blanks).min().unwrap_or(0);
    for row in rows {
        row.truncate(row.len() - shared);
    }
}

/// The number of a blank row above or below a square. Spreadsheets write the gap under a title just
/// as they write an empty row, and Markdown tables need a header even if it is blank.
fn blank_edge_of_square(rows: &Rows) -> Option<usize> {
    let is_filled = |row: &Vec<String>| row.iter().any(|cell| !cell.is_empty());
    let (first, last) = (rows.iter().position(is_filled)?, rows.iter().rposition(is_filled)?);
    let rest = &rows[first..=last];
    let is_square = rest.iter().all(|row| row.len() == rest.len());
    (rest.len() < rows.len() && is_square).then_some(if first > 0 { 1 } else { last + 2 })
}

/// `rows`, with a single row or column of 16 cells folded into four.
fn folded(rows: Rows) -> Rows {
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    match rows.concat() {
        list if is_list && list.len() == Size::CLASSIC.cells() => {
            list.chunks(Size::CLASSIC.columns()).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    }
}
