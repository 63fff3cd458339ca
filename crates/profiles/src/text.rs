//! Text as editors leave it.

use std::borrow::Cow;

/// Decodes UTF-8, with or without a byte-order mark, or UTF-16 with one.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().map(Cow::Owned)
}

/// Valid JSON without the spaces and line ends between its tokens, which carry no meaning.
pub(crate) fn without_layout(json: &str) -> Vec<u8> {
    let (mut in_string, mut escaped) = (false, false);
    let mut bytes = json.as_bytes().to_vec();
    bytes.retain(|&byte| {
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        in_string || !byte.is_ascii_whitespace()
    });
    bytes
}
