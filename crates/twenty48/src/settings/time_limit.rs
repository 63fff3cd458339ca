//! How long a Time attack lasts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Tile;

/// The length of a Time attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TimeLimit {
    /// A sprint to 128.
    OneMinute,
    /// Enough for 256.
    ThreeMinutes,
    /// Enough for 512.
    FiveMinutes,
    /// Enough for 1024.
    TenMinutes,
}

impl TimeLimit {
    /// Every limit, the shortest first.
    pub const ALL: &[Self] =
        &[Self::OneMinute, Self::ThreeMinutes, Self::FiveMinutes, Self::TenMinutes];

    /// The length in minutes.
    pub const fn minutes(self) -> u64 {
        match self {
            Self::OneMinute => 1,
            Self::ThreeMinutes => 3,
            Self::FiveMinutes => 5,
            Self::TenMinutes => 10,
        }
    }

    /// The length.
    pub const fn duration(self) -> Duration {
        Duration::from_mins(self.minutes())
    }

    /// The target, unless the player picks another.
    pub const fn default_target(self) -> Tile {
        match self {
            Self::OneMinute => Tile(7),
            Self::ThreeMinutes => Tile(8),
            Self::FiveMinutes => Tile(9),
            Self::TenMinutes => Tile(10),
        }
    }
}
