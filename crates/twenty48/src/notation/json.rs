//! Boards inside JSON objects.

use serde_json::Value;

use super::{cells, embedded::Found, grid};
use crate::{Board, ReadError};

/// The first JSON object in `text`.
pub(super) fn find(text: &str) -> Option<Found<'_>> {
    let (above, object) = text.split_at(text.find('{')?);
    let first_key = object[1..].trim_start().strip_prefix('"')?.split_once('"')?;
    if !first_key.1.trim_start().starts_with(':') {
        return None;
    }
    let mut values = serde_json::Deserializer::from_str(object).into_iter::<Value>();
    let broken =
        |e: serde_json::Error| ReadError::BrokenJson { line: e.line(), column: e.column() };
    let value = values.next()?.map_err(broken);
    let below = value.as_ref().map_or("", |_| &object[values.byte_offset()..]);
    Some(Found { above, board: value.and_then(|value| board_in(&value)), below })
}

fn board_in(object: &Value) -> Result<Board, ReadError> {
    match (&object["board"], &object["grid"]["cells"]) {
        (Value::String(text), _) => Board::read(text),
        (list @ Value::Array(_), _) => Board::read(&list.to_string()),
        (_, Value::Array(columns)) => web_grid(columns),
        _ => Err(ReadError::NoBoardInJson),
    }
}

/// The original game keeps its cells by column.
fn web_grid(columns: &[Value]) -> Result<Board, ReadError> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for column in columns {
        let column = column.as_array().ok_or(ReadError::NoBoardInJson)?;
        rows.resize(rows.len().max(column.len()), Vec::new());
        for (row, cell) in rows.iter_mut().zip(column) {
            row.push(cell.get("value").unwrap_or(cell).to_string().replace('"', ""));
        }
    }
    match rows.iter().position(|row| row.len() != columns.len()) {
        Some(row) => Err(ReadError::UnevenRow {
            row: row + 1,
            found: rows[row].len(),
            expected: columns.len(),
        }),
        None => grid::assemble(&rows, cells::read),
    }
}
