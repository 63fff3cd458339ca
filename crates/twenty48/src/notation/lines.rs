//! Cutting a text into the lines that may be rows, by line ends, slashes and brackets.

use std::ops::Range;

use super::{cells, frame};
use crate::ReadError;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// A row, a title or a score.
pub(super) struct Line {
    pub text: String,
    pub cells: Vec<String>,
    /// It stood in brackets or between slashes, so it is a row whatever it looks like.
    pub is_delimited: bool,
}

impl Line {
    pub fn new(text: &str, is_delimited: bool) -> Self {
        Self { text: text.to_owned(), cells: cells::split(text), is_delimited }
    }

    pub fn is_number(&self) -> bool {
        cells::is_digits(self.text.trim())
    }

    /// A lone `-` or `_` is an empty cell, so only a longer stroke makes a ruled line.
    pub fn is_ruled(&self) -> bool {
        let is_stroke = |c: char| "-=_+:*~`".contains(c);
        let mut strokes = self.text.split(['|', ' ', '\t']);
        strokes.clone().all(|stroke| stroke.chars().all(is_stroke)) && strokes.any(|s| s.len() > 1)
    }

    /// Whether it has a tile like `___2`.
    fn has_padded_tile(&self) -> bool {
        let is_padded = |cell: &String| cell.contains(cells::PADDING) && cells::read(cell).is_ok();
        self.cells.iter().any(|cell| is_padded(cell) && !cells::spells_empty(cell))
    }

    /// Whether it is like `|____|____|`.
    fn is_all_padding(&self) -> bool {
        let is_padding = |cell: &String| cell.chars().all(|c| c == cells::PADDING);
        self.cells.len() > 1 && self.cells.iter().all(is_padding)
    }
}

/// The lines of `text` that are neither blank nor ruled.
pub(super) fn split(text: &str) -> Result<Vec<Line>, ReadError> {
    let text: Vec<_> = text.split('\n').map(cell_brackets_to_bars).collect();
    let text = text.join("\n");
    let lists = bracketed_rows(&text);
    if lists.is_empty() {
        return Ok(plain_lines(&text, false));
    }
    if text.matches(OPENING).count() != text.matches(CLOSING).count() {
        return Err(ReadError::Brackets);
    }
    let (mut lines, mut done) = (Vec::new(), 0);
    for list in &lists {
        lines.extend(lines_outside_lists(&text[done..list.start - 1]));
        let inside = unwrap_list(&text[list.clone()]);
        match lists.len() {
            1 => lines.extend(plain_lines(&inside, true)),
            _ => lines.push(Line::new(&inside.replace('\n', " "), true)),
        }
        done = list.end + 1;
    }
    lines.extend(lines_outside_lists(&text[done..]));
    Ok(lines)
}

fn plain_lines(text: &str, is_delimited: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in without_spacers(text) {
        let line = without_label(&line.text);
        if line.contains('/') && !frame::is_prose(&line.replace('/', " "), None) {
            let rows = line.trim_matches(' ');
            let rows = rows.strip_prefix('/').unwrap_or(rows);
            let rows = rows.strip_suffix('/').unwrap_or(rows);
            lines.extend(rows.split('/').map(|row| Line::new(row, true)));
        } else {
            lines.push(Line::new(line, is_delimited));
        }
    }
    lines
}

/// The lines of `text` but for blank and ruled ones. Either may be a row of empty cells, which
/// shows in how the other rows are written.
fn without_spacers(text: &str) -> Vec<Line> {
    let mut lines: Vec<_> = text.split('\n').map(|line| Line::new(line, false)).collect();
    let is_blank = |line: &Line| line.text.trim().is_empty();
    let has_tabs = lines.iter().any(|line| line.text.contains('\t') && !is_blank(line));
    let has_padding = lines.iter().any(Line::has_padded_tile);
    lines.retain(|line| {
        if is_blank(line) {
            has_tabs && line.text.contains('\t')
        } else {
            !line.is_ruled() || (has_padding && line.is_all_padding())
        }
    });
    lines
}

/// The cells of `Board: 2 0/0 2` or `Row 1: 2 0`.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once([':', '=']) else { return line };
    let rest = rest.trim_start();
    let cells = cells::split(&rest.replace('/', " "));
    let is_row = cells.iter().filter(|cell| !cell.is_empty()).count() > 1
        && cells.iter().all(|cell| cells::read(cell).is_ok());
    if is_row && frame::is_prose(label, None) { rest } else { line }
}

/// Redraws `[2][ ][4]`, where each cell has brackets of its own, as `|2| |4|`.
fn cell_brackets_to_bars(line: &str) -> String {
    let inner = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let inner = inner.unwrap_or_default().replace("] [", "][");
    let is_cell = |text: &str| !text.trim().contains([' ', '\t', ',', ';', '|', '[', ']']);
    if inner.contains("][") && inner.split("][").all(is_cell) {
        format!("|{}|", inner.replace("][", "|"))
    } else {
        line.to_owned()
    }
}

/// The insides of the innermost brackets, but for asides in a title such as `Game (2)`.
fn bracketed_rows(text: &str) -> Vec<Range<usize>> {
    let (mut rows, mut open, mut follows_words) = (Vec::new(), None, false);
    for (index, character) in text.char_indices() {
        if OPENING.contains(&character) {
            open = Some((index + 1, follows_words));
            follows_words = false;
        } else if CLOSING.contains(&character)
            && let Some((start, opened_after_words)) = open.take()
        {
            follows_words = opened_after_words && !is_flat_list(&text[start..index]);
            rows.extend((!follows_words).then_some(start..index));
        } else {
            follows_words = character != '\n' && (follows_words || character.is_alphanumeric());
        }
    }
    rows
}

fn is_flat_list(text: &str) -> bool {
    let cells = cells::split(&text.replace(['\n', '/'], " "));
    cells.len() > 2 && !frame::is_prose(text, None)
}

/// Joins the lines of a list that a program has wrapped after its commas.
fn unwrap_list(inside: &str) -> String {
    if !inside.contains('\n') {
        return inside.to_owned();
    }
    let lines: Vec<_> = inside.split('\n').map(str::trim).collect();
    let joined = lines.join("\n");
    joined.strip_suffix(",\n").unwrap_or(&joined).replace(",\n", ",").trim().to_owned()
}

fn lines_outside_lists(text: &str) -> Vec<Line> {
    let is_glue = |c: char| c.is_whitespace() || "[](){},;/\"'".contains(c);
    let lines: Vec<_> = text.split('\n').map(|line| line.trim_matches(is_glue)).collect();
    plain_lines(&lines.join("\n"), false)
}
