//! Boards that one marked piece of a text holds whole, with only remarks around it.

use super::{code, frame, json, lines::Line};
use crate::{Board, ReadError};

/// A piece that holds a board, and the text on either side of it.
pub(super) struct Found<'a> {
    pub above: &'a str,
    pub board: Result<Board, ReadError>,
    pub below: &'a str,
}

/// Finds the first piece of one kind.
type Finder = fn(&str) -> Option<Found<'_>>;

const FINDERS: [Finder; 3] = [json::find, code::find_link, code::find_bracketed];

/// Reads the one piece in `text`, unless there is none or it is part of something larger.
pub(super) fn read(text: &str) -> Option<Result<Board, ReadError>> {
    // A browser's console shows what it has stored as a quoted string.
    let unquoted = serde_json::from_str::<String>(text).ok();
    let text = unquoted.as_deref().unwrap_or(text);
    FINDERS.into_iter().find_map(|find| {
        let Found { above, board, below } = find(text)?;
        if find(below).is_some() {
            return Some(Err(ReadError::SeveralBoards));
        }
        (is_remark(above) && is_remark(below)).then_some(board)
    })
}

/// Whether `text` can be left out, because it holds nothing that may be a row.
fn is_remark(text: &str) -> bool {
    let is_punctuation = |c: char| c.is_whitespace() || "'\"`;,|[]()".contains(c);
    let lines = text.split('\n').map(|line| line.trim_matches(is_punctuation));
    let is_harmless =
        |line: Line| line.is_number() || line.is_ruled() || frame::is_title(&line, None);
    lines.filter(|line| !line.is_empty()).map(|line| Line::new(line, false)).all(is_harmless)
}
