//! What stands after the `#` of a link to Twincade. `docs/browser.md` lists the forms.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use twenty48::{Board, Mode};

/// A place in the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A new game of 2048, with the mode's usual settings.
    Twenty48(Mode),
    /// A Custom game from this board.
    Board(Board),
    /// Defender's menu.
    Defender(Option<defender::Mode>),
    /// The viewer of the replay in this file, which is still to be checked.
    Replay(Vec<u8>),
}

/// Why a link was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongLink {
    TooLong,
    Malformed,
}

impl Link {
    /// The longest that is read or made. Mail and chat programs cut longer ones.
    pub const MAX_CHARS: usize = 8000;

    pub fn read(text: &str) -> Result<Self, WrongLink> {
        if text.len() > Self::MAX_CHARS {
            return Err(WrongLink::TooLong);
        }
        // A link that ends a sentence is often clicked with the sentence's last mark on it.
        let text = text.trim_end_matches(['/', '.', ',', '!', ')']);
        let (first, rest) = text.split_once('/').unwrap_or((text, ""));
        let lower = rest.to_ascii_lowercase();
        let link = match (&*first.to_ascii_lowercase(), lower.strip_prefix("board/")) {
            ("2048", _) if rest.is_empty() => Some(Self::Twenty48(Mode::Classic)),
            ("2048", Some(board)) => {
                board.replace('-', " ").replace('w', "#").parse().ok().map(Self::Board)
            }
            ("2048", None) => lower.parse().ok().map(Self::Twenty48),
            ("defender", _) if rest.is_empty() => Some(Self::Defender(None)),
            ("defender", _) => lower.parse().ok().map(|mode| Self::Defender(Some(mode))),
            ("replay", _) => BASE64_URL_SAFE_NO_PAD.decode(rest).ok().map(Self::Replay),
            _ => None,
        };
        link.ok_or(WrongLink::Malformed)
    }

    /// The whole link, unless it would be too long.
    pub fn at(&self, address: &str) -> Option<String> {
        let text = self.to_string();
        (text.len() <= Self::MAX_CHARS).then(|| format!("{address}#{text}"))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Twenty48(mode) => write!(f, "2048/{}", mode.name()),
            Self::Board(board) => {
                write!(f, "2048/board/{}", board.to_string().replace(' ', "-").replace('#', "w"))
            }
            Self::Defender(None) => write!(f, "defender"),
            Self::Defender(Some(mode)) => write!(f, "defender/{}", mode.name()),
            Self::Replay(file) => write!(f, "replay/{}", BASE64_URL_SAFE_NO_PAD.encode(file)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_reads_back_as_people_pass_it_on() {
        let board = Link::Board("2 0 #/0 131072 4".parse().unwrap());
        assert_eq!(board.to_string(), "2048/board/2-0-w/0-131072-4");
        let modes = Mode::ALL.iter().copied().map(Link::Twenty48);
        let others = [board, Link::Defender(None), Link::Defender(Some(defender::Mode::Arcade))];
        for link in modes.chain(others) {
            for text in [format!("{link}"), format!("{link}/"), format!("{link}.").to_uppercase()] {
                assert_eq!(Link::read(&text).as_ref(), Ok(&link), "{text}");
            }
        }
        let replay = Link::Replay((0..=255).collect());
        assert_eq!(Link::read(&replay.to_string()), Ok(replay));
    }

    #[test]
    fn a_link_that_is_malformed_or_too_long_is_refused() {
        for text in ["", "tetris", "2048/hard", "2048/board/2-3/0-0", "defender/2", "replay/<b>"] {
            assert_eq!(Link::read(text), Err(WrongLink::Malformed), "{text}");
        }
        let long = Link::Replay(vec![0; Link::MAX_CHARS]);
        assert_eq!(Link::read(&long.to_string()), Err(WrongLink::TooLong));
        assert_eq!(long.at("https://example.org/"), None);
    }
}
