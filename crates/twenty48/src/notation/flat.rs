//! Whole boards on one line, with no slash to end a row.

use super::{cells, frame, lines::Line};
use crate::{Board, Cell, Size, Tile};

/// Exponents go on past `f` to `h`, the largest tile on 4x4.
const EXPONENT_RADIX: u32 = 18;

/// The board of 16 exponents, if one line is that and the others are a title and a score.
pub(super) fn exponents(lines: &[Line]) -> Option<Board> {
    let (index, board) = lines.iter().enumerate().find_map(|(i, l)| Some((i, from_digits(l)?)))?;
    let is_number = |line: &&Line| cells::is_digits(line.text.trim());
    let (numbers, others): (Vec<_>, Vec<_>) = lines[index + 1..].iter().partition(is_number);
    let is_alone = lines[..index].iter().all(|line| frame::is_title(line, None))
        && others.into_iter().all(|line| frame::is_caption(line, None))
        && matches!(numbers[..], [] | [_])
        && numbers.into_iter().all(|line| from_digits(line).is_none());
    is_alone.then_some(board)
}

fn from_digits(line: &Line) -> Option<Board> {
    let [text] = line.cells.as_slice() else { return None };
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let exponents: Vec<_> =
        digits.chars().map(|c| c.to_digit(EXPONENT_RADIX)).collect::<Option<_>>()?;
    let mut tiles = exponents.iter().map(|&exponent| Tile::from_exponent(exponent as u8));
    let cell = |_| tiles.next().flatten().map_or(Cell::Empty, Cell::Tile);
    (exponents.len() == Size::CLASSIC.cells()).then(|| Board::from_fn(Size::CLASSIC, cell))
}

/// The cells of `lines` row by row, with a single line or column of cells folded into rows.
pub(super) fn folded(lines: &[Line]) -> Vec<Vec<String>> {
    if let [line] = lines
        && let Some(rows) = rows_between_separators(&line.text)
    {
        return rows;
    }
    let rows: Vec<_> = lines.iter().map(|line| line.cells.clone()).collect();
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    match rows.concat() {
        list if is_list && list.len() == Size::CLASSIC.cells() => {
            list.chunks(Size::CLASSIC.columns()).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    }
}

/// The rows of `2 0; 0 2`, where one separator stands between rows and another between cells.
fn rows_between_separators(text: &str) -> Option<Vec<Vec<String>>> {
    ['|', ';', ','].into_iter().find_map(|separator| {
        let rows = text.trim_matches([' ', separator]).split(separator).map(cells::split);
        let rows: Vec<_> = rows.collect();
        (rows.len() > 1 && rows.iter().all(|row| row.len() > 1)).then_some(rows)
    })
}
