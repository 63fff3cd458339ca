//! The six ways to play, by name.

use std::{fmt, str::FromStr};

use crate::as_text::serde_as_text;

/// A way to play, without its [`Settings`](crate::Settings). Written and stored as `time-attack`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Four by four.
    #[default]
    Classic,
    /// Any board.
    Custom,
    /// The best score before the clock runs out.
    TimeAttack,
    /// Fixed walls.
    Obstacles,
    /// Hammer, Swap and Clear.
    Props,
    /// Classic with the same tiles for everyone on one day.
    Daily,
}

/// A text that names no mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mode is one of classic, custom, time-attack, obstacles, props and daily")]
#[non_exhaustive]
pub struct ModeError;

impl Mode {
    /// Every mode, in the order in which they are offered.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Custom, Self::TimeAttack, Self::Obstacles, Self::Props, Self::Daily];

    /// The written form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Custom => "custom",
            Self::TimeAttack => "time-attack",
            Self::Obstacles => "obstacles",
            Self::Props => "props",
            Self::Daily => "daily",
        }
    }

    /// Whether moves can be taken back.
    pub const fn has_undo(self) -> bool {
        !matches!(self, Self::Daily)
    }

    /// Whether the player holds and earns props.
    pub const fn has_props(self) -> bool {
        matches!(self, Self::Props)
    }

    /// Whether only the first attempt ranks, because every attempt gets the same tiles.
    pub const fn ranks_first_attempt_only(self) -> bool {
        matches!(self, Self::Daily)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = ModeError;

    fn from_str(text: &str) -> Result<Self, ModeError> {
        Self::ALL.iter().copied().find(|mode| mode.name() == text).ok_or(ModeError)
    }
}

serde_as_text!(Mode);
