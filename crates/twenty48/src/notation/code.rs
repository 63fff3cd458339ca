//! Boards as codes: one character a cell, which is its exponent in base 36.

use super::{embedded::Found, frame, lines::Line};
use crate::{Board, Cell, ReadError, Size, Tile};

/// The rows and columns of each board that has a code. No two have as many cells.
const SIDES: [(usize, usize); 4] = [(4, 4), (3, 4), (3, 3), (2, 4)];
/// What stands before the code in a link.
const LINK: &str = "2048verse.com/p/";

/// The board whose cells, in reading order, are `digits`.
fn decode(digits: impl Iterator<Item = char>, radix: u32) -> Option<Board> {
    let exponents: Vec<_> = digits.map(|digit| digit.to_digit(radix)).collect::<Option<_>>()?;
    let (rows, columns) = SIDES.into_iter().find(|(r, c)| r * c == exponents.len())?;
    let mut tiles = exponents.iter().map(|&exponent| Tile::from_exponent(exponent as u8));
    let cell = |_| tiles.next().flatten().map_or(Cell::Empty, Cell::Tile);
    Some(Board::from_fn(Size::new(rows, columns).ok()?, cell))
}

/// The first link to a board in `text`, with whatever clings to it up to a space.
pub(super) fn find_link(text: &str) -> Option<Found<'_>> {
    let start = text.to_ascii_lowercase().find(LINK)?;
    let (before, after) = (&text[..start], &text[start + LINK.len()..]);
    Some(Found {
        above: before.trim_end_matches(|c: char| !c.is_whitespace()),
        board: decode(after.chars().take_while(char::is_ascii_alphanumeric), 36)
            .ok_or(ReadError::Link),
        below: after.trim_start_matches(|c: char| !c.is_whitespace()),
    })
}

/// The first board in `text` as TDL2048+ prints it: in square brackets, the top-left cell last.
pub(super) fn find_bracketed(text: &str) -> Option<Found<'_>> {
    text.match_indices('[').find_map(|(start, _)| {
        let (digits, rest) = text[start + 1..].split_at_checked(Size::CLASSIC.cells())?;
        let (below, board) = (rest.strip_prefix(']')?, decode(digits.chars().rev(), 16)?);
        Some(Found { above: &text[..start], board: Ok(board), below })
    })
}

/// The board of a code with nothing to mark it as one, if one line is that and the others are a
/// title and a score.
pub(super) fn bare(lines: &[Line]) -> Option<Board> {
    let (index, board) = lines.iter().enumerate().find_map(|(i, l)| Some((i, on_line(l)?)))?;
    let (numbers, others): (Vec<_>, Vec<_>) =
        lines[index + 1..].iter().partition(|l| l.is_number());
    let is_second = |line| on_line(line).is_some_and(|other| other.size() == board.size());
    let is_alone = lines[..index].iter().all(|line| frame::is_title(line, None))
        && others.into_iter().all(|line| frame::is_caption(line, None))
        && numbers.len() <= 1
        && !numbers.into_iter().any(is_second);
    is_alone.then_some(board)
}

/// Any word of the right length has digits of base 36, so only tiles that its board can make tell
/// a code from a title.
fn on_line(line: &Line) -> Option<Board> {
    let [text] = line.cells.as_slice() else { return None };
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let board = decode(digits.chars(), 36)?;
    (board.largest_tile() <= Some(Board::empty(board.size()).capacity())).then_some(board)
}
