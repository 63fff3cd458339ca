//! From bytes to text, and from look-alike characters to the plain ones.

use std::borrow::Cow;

use crate::ReadError;

/// The text in `bytes`. Bytes of an old code page become replacement characters, which do no harm
/// in a title and are refused in a cell.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => Some(String::from_utf8_lossy(rest)),
    };
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::NotText)
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'_, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters.collect::<Result<_, _>>().ok()
}

/// `text` with `\n` for every line ending, and ASCII for what input methods, word processors and
/// table drawers put in its place.
pub(super) fn simplify(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match character {
        // Byte-order and direction marks, zero-width spaces, and the end-of-file mark of DOS.
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{1A}' => {
            return None;
        }
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)?,
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        '、' => ',',
        '。' | '·' | '•' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => '+',
        _ => character,
    })
}
