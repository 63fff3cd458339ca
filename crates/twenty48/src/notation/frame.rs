//! Telling a title above and a score below from a row that was mistyped.

use std::collections::HashSet;

use super::{cells, grid, lines::Line};
use crate::{Size, Tile};

/// The one tile that titles are apt to start with.
const NAME: &str = "2048";

/// `lines` without what stands above and below the board. What could be a row is kept, to be read
/// or refused as one.
pub(super) fn remove(lines: &[Line]) -> &[Line] {
    let could_be_rows = lines.iter().filter(|line| !is_caption(line, None) && line.cells.len() > 1);
    let width = grid::usual_width(could_be_rows.map(|line| line.cells.len()));
    let Some(first) = lines.iter().position(|line| !is_title(line, width)) else {
        return lines;
    };
    let body = without_captions_below(&lines[first..], width);
    match (body, width) {
        ([rows @ .., last], Some(width)) if is_score(last, rows, width) => {
            without_size_line(without_captions_below(rows, Some(width)), true)
        }
        _ => without_size_line(body, false),
    }
}

fn without_captions_below(lines: &[Line], width: Option<usize>) -> &[Line] {
    let last = lines.iter().rposition(|line| !is_caption(line, width));
    &lines[..last.map_or(0, |last| last + 1)]
}

/// Drops `4x4`, or the `4 4` of GNOME 2048, if the rows below are of that size. Only its score
/// line tells GNOME's from a row.
fn without_size_line(lines: &[Line], has_score: bool) -> &[Line] {
    let [first, rows @ ..] = lines else { return lines };
    let size = match first.cells.as_slice() {
        [rows, columns] if has_score => format!("{rows}x{columns}").parse::<Size>(),
        _ => first.text.parse(),
    };
    let describes = |size: Size| {
        let width = grid::usual_width(rows.iter().map(|row| row.cells.len()));
        rows.len() == size.rows() && width == Some(size.columns())
    };
    if !first.is_delimited && size.is_ok_and(describes) { rows } else { lines }
}

/// Whether the line can stand above a board: a caption, or the game's name, plain or decorated.
pub(super) fn is_title(line: &Line, width: Option<usize>) -> bool {
    let is_name = line.text.trim_matches([' ', '=', '*', '#', '-']) == NAME;
    let could_be_row = line.is_delimited || width == Some(line.cells.len());
    is_caption(line, width) || (is_name && !could_be_row)
}

/// Whether the line is words about a board that is `width` cells wide.
pub(super) fn is_caption(line: &Line, width: Option<usize>) -> bool {
    !line.is_delimited && is_prose(&line.text, width)
}

/// Whether `text` has a word in it and is too unlike a row to be one with a slip in it.
pub(super) fn is_prose(text: &str, width: Option<usize>) -> bool {
    let tokens = cells::split(text);
    let is_as_wide = width == Some(tokens.len());
    let mut filled: Vec<_> = tokens.iter().map(String::as_str).filter(|t| !t.is_empty()).collect();
    if !is_as_wide && filled.first() == Some(&"#") {
        filled.remove(0);
    }
    // The 128 of `Score: 128` is spoken for, and is no sign of a row.
    let is_free = |&i: &usize| !filled[i.saturating_sub(1)..=i].iter().copied().any(is_label);
    let free: Vec<_> = (0..filled.len()).filter(is_free).map(|i| filled[i]).collect();
    let cell_count = free.iter().filter(|token| cells::read(token).is_ok()).count();
    let is_half_cells =
        cell_count * 2 >= free.len() && cell_count >= if is_as_wide { 1 } else { 2 };
    // Titles do not repeat themselves, but `empty empty two empty` does.
    let repeats = is_as_wide && free.iter().collect::<HashSet<_>>().len() < free.len();
    filled.iter().copied().any(is_word) && !is_half_cells && !repeats && !starts_as_row(&filled)
}

fn starts_as_row(tokens: &[&str]) -> bool {
    let [first, second, ..] = *tokens else { return false };
    first.parse::<Tile>().is_ok() && first != NAME && !second.eq_ignore_ascii_case("points")
}

/// One letter, or one letter repeated, is more likely a slip for a cell: `O`, `x`, `oo`.
fn is_word(token: &str) -> bool {
    let mut letters = token.trim_start_matches(|c: char| c.is_ascii_punctuation()).chars();
    let starts_as_word = letters.next().zip(letters.next()).is_some_and(|(first, second)| {
        first.is_alphabetic() && second.is_alphabetic() && first != second
    });
    let is_foreign = |c: char| !c.is_ascii() && (c.is_alphabetic() || c == '\u{FFFD}');
    cells::read(token).is_err() && (starts_as_word || token.contains(is_foreign))
}

fn is_label(token: &str) -> bool {
    (token.ends_with(':') && is_word(token)) || token.eq_ignore_ascii_case("score")
}

/// Whether `line` is one number that cannot be taken for the last of `rows`.
fn is_score(line: &Line, rows: &[Line], width: usize) -> bool {
    let text = line.text.trim();
    let is_split_as_rows_are =
        |mark: char| text.contains(mark) && rows.iter().any(|row| row.text.contains(mark));
    let is_number = match cells::ungrouped(text) {
        Some(_) => !is_split_as_rows_are(',') && !is_split_as_rows_are(' '),
        // No merge scores a 2, and no score is padded with zeros.
        None => cells::is_digits(text) && text != "2" && (text == "0" || !text.starts_with('0')),
    };
    let is_row_without_spaces =
        rows.len() < width && text.len() == width && text.chars().all(|c| "0248".contains(c));
    // A row of a spreadsheet with one tile in it also trims down to one number.
    let has_empty_cells = line.cells.iter().any(String::is_empty);
    !line.is_delimited && is_number && !is_row_without_spaces && !has_empty_cells
}
