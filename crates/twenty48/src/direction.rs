//! The four ways to move.

use std::{fmt, str::FromStr};

use crate::as_text::serde_as_text;

/// The way a move slides the tiles. Written and stored as `up`, `down`, `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

/// A text that names no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is one of up, down, left and right")]
#[non_exhaustive]
pub struct DirectionError;

impl Direction {
    /// Every direction, in the order of [`Direction::index`].
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// This direction's place in [`Direction::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The written form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Direction {
    type Err = DirectionError;

    fn from_str(text: &str) -> Result<Self, DirectionError> {
        let is_named = |direction: &Self| direction.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(DirectionError)
    }
}

serde_as_text!(Direction);
