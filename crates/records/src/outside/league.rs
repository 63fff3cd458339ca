//! The `replay_` text of 2048league and of early 2048verse: one character for each move.

use twenty48::{Direction, Game, GivenMove, NewTile, Position, Size, Source, Tile};

use super::{Fault, bad_character, play_listed};

const PREFIXES: [&str; 2] = ["replay_", "replay:"];
/// What follows the prefix on every board but 4x4.
const SIZES: [&str; 3] = ["2x4", "3x3", "3x4"];
/// The codes that come after those of the printable ASCII characters.
const HIGH_CODES: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
const MOVES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// The rest of `text`, if it starts as this format does.
pub(super) fn without_prefix(text: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix))
}

/// The game in what follows the prefix.
pub(super) fn read(text: &str) -> Result<Game, Fault> {
    let (size, events) = match SIZES.iter().find(|&&size| text.starts_with(size)) {
        Some(size) => (size.parse()?, &text[size.len()..]),
        None => (Size::CLASSIC, text),
    };
    // A space is a code, so only line ends can be passed over.
    let mut events = events.chars().filter(|c| !matches!(c, '\r' | '\n')).peekable();
    play_listed(Source::League, size, |number| {
        let Some(found) = events.next() else { return Ok(None) };
        let refuse = || bad_character(number, found, events.peek().is_none());
        code_of(found).map(|code| Some(unpack(code))).ok_or_else(refuse)
    })
}

fn code_of(character: char) -> Option<u8> {
    const FIRST_HIGH_CODE: u8 = b'~' - b' ' + 1;
    match character {
        ' '..='~' => Some(character as u8 - b' '),
        _ => HIGH_CODES.chars().position(|c| c == character).map(|i| FIRST_HIGH_CODE + i as u8),
    }
}

fn unpack(code: u8) -> GivenMove {
    let at = Position::new(code & 0b11, (code >> 2) & 0b11);
    let tile = if code & 0b1_0000 == 0 { Tile::TWO } else { Tile::FOUR };
    GivenMove::new(MOVES[usize::from(code >> 5)], NewTile { at, tile }, None)
}
