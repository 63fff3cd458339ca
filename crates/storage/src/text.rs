//! Text from files that another program may have saved.

use std::borrow::Cow;

/// The text in `bytes`, and whether all of it could be read. It is UTF-8, unless a byte order mark
/// says UTF-16. A library for every encoding would add its tables to a browser's download.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            return str::from_utf8(rest).map_or_else(
                |_| (String::from_utf8_lossy(rest), false),
                |text| (text.into(), true),
            );
        }
    };
    let (pairs, odd) = rest.as_chunks();
    let mut units: Vec<_> = pairs.iter().copied().map(unit).collect();
    // Half a unit is as unreadable as half a surrogate pair.
    units.extend(odd.iter().map(|_| 0xD800));
    String::from_utf16(&units).map_or_else(
        |_| (String::from_utf16_lossy(&units).into(), false),
        |text| (text.into(), true),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_chooses_the_encoding_and_damage_is_reported() {
        for (bytes, text, is_whole) in [
            (&b"a\xC3\xA9"[..], "aé", true),
            (b"\xEF\xBB\xBFa", "a", true),
            (b"\xFF\xFEa\0\xE9\0", "aé", true),
            (b"\xFE\xFF\0a\0\xE9", "aé", true),
            (b"a\xE9", "a\u{FFFD}", false),
            (b"\xFF\xFEa\0b", "a\u{FFFD}", false),
        ] {
            assert_eq!(decode_text(bytes), (text.into(), is_whole));
        }
    }
}
