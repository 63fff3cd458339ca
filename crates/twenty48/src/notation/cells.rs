//! Splitting a row into cells, and the spellings of one cell.

use crate::{Cell, Tile, TileError};

/// The ways to write an empty cell, besides zeros and nothing at all.
const EMPTY_WORDS: [&str; 5] = [".", "-", "*", "null", "none"];
/// What programs fill a cell out with in place of spaces.
pub(super) const PADDING: char = '_';
/// What programs put around the newest tile.
const MARKS: (char, char) = ('>', '<');
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Whether `text` is an empty cell that is written out, and not just left blank.
pub(super) fn spells_empty(text: &str) -> bool {
    !text.is_empty() && read(text) == Ok(Cell::Empty)
}

/// Reads one cell in any of its spellings.
pub(super) fn read(text: &str) -> Result<Cell, TileError> {
    let text = text.trim_matches(PADDING);
    if EMPTY_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Ok(Cell::Empty);
    }
    let expanded = without_power_of_ten(text);
    let text = expanded.as_deref().unwrap_or(text);
    match without_zero_decimals(text).unwrap_or(text) {
        "#" => Ok(Cell::Wall),
        digits if digits.bytes().all(|digit| digit == b'0') => Ok(Cell::Empty),
        digits => digits.parse().map(Cell::Tile),
    }
}

/// The `2` of `2.0`, `2.` or `2,00`, as spreadsheets and array libraries print whole numbers.
fn without_zero_decimals(text: &str) -> Option<&str> {
    text.trim_end_matches('0').strip_suffix(['.', ',']).filter(|whole| is_digits(whole))
}

/// The `16.000` of `1.6000e+01`. Moving the point keeps a rounded number from passing for a tile.
fn without_power_of_ten(text: &str) -> Option<String> {
    let (mantissa, power) = text.split_once("e+").or(text.split_once("E+"))?;
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power = usize::from(power.parse::<u8>().ok().filter(|_| is_digits(whole))?);
    let decimals = format!("{decimals:0<power$}");
    let (gained, left) = decimals.split_at_checked(power)?;
    Some(format!("{whole}{gained}.{left}"))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a number in groups of three, such as `16,384`.
pub(super) fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<_> = text.split([',', '.', '\'', ' ']).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = (first.len() <= 3 && !first.starts_with('0') && !rest.is_empty())
        && rest.iter().all(|group| group.len() == 3)
        && groups.iter().all(|group| is_digits(group));
    is_grouped.then(|| groups.concat())
}

/// No tile's last three digits are a tile themselves, so this never swallows a pair of cells.
fn ungrouped_tile(text: &str) -> Option<String> {
    ungrouped(text).filter(|digits| digits.parse::<Tile>().is_ok())
}

/// The texts of the cells in `row`, with an empty text for an empty cell.
pub(super) fn split(row: &str) -> Vec<String> {
    let row = ungroup_tiles(&without_marks(row)).replace("\"\"", ".").replace("''", ".");
    let row = row.replace(QUOTES, "");
    let mut cells = Vec::new();
    split_on(&['|', ';', '\t', ','], without_border(&row), &mut cells);
    cells
}

/// `row` with spaces for the marks of `> 2 <`.
fn without_marks(row: &str) -> String {
    let unmark = |piece: &str| {
        let (before, tile) = piece.strip_suffix(MARKS.1)?.rsplit_once(MARKS.0)?;
        is_digits(tile.trim()).then(|| format!("{before} {tile} "))
    };
    row.split_inclusive(MARKS.1)
        .map(|piece| unmark(piece).unwrap_or_else(|| piece.into()))
        .collect()
}

fn ungroup_tiles(row: &str) -> String {
    let ends_number = |c: char| !c.is_ascii_digit() && !",.'".contains(c);
    let ungroup = |piece: &str| {
        let number = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        ungrouped_tile(number).map_or(piece.to_owned(), |tile| tile + &piece[number.len()..])
    };
    row.split_inclusive(ends_number).map(ungroup).collect()
}

fn without_border(row: &str) -> &str {
    let row = row.trim_start().strip_prefix('|').unwrap_or(row);
    row.trim_end().strip_suffix('|').unwrap_or(row)
}

/// Splits on each of `separators` in turn, and at last on spaces.
fn split_on(separators: &[char], text: &str, cells: &mut Vec<String>) {
    let Some((&separator, weaker)) = separators.split_first() else {
        match ungrouped_tile(text.trim()) {
            Some(tile) => cells.push(tile),
            None if text.trim().is_empty() => cells.push(String::new()),
            None => cells.extend(text.split_whitespace().map(str::to_owned)),
        }
        return;
    };
    if !text.contains(separator) || (separator == '\t' && tabs_only_pad_commas(text)) {
        return split_on(weaker, text, cells);
    }
    let fields = text.split(separator).map(str::trim);
    if fields.clone().all(|field| field.is_empty() || has_decimal_comma(field)) {
        cells.extend(fields.map(str::to_owned));
    } else {
        fields.for_each(|field| split_on(weaker, field, cells));
    }
}

fn has_decimal_comma(field: &str) -> bool {
    field.ends_with('0') && field.contains(',') && without_zero_decimals(field).is_some()
}

fn tabs_only_pad_commas(text: &str) -> bool {
    text.contains(',')
        && text.split(',').all(|field| !field.trim().contains('\t'))
        && !text.starts_with('\t')
        && !text.split('\t').all(|field| field.trim().is_empty() || has_decimal_comma(field.trim()))
}
