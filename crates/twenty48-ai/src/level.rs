//! Whom the coach judges for.

use serde::{Deserialize, Serialize};
use twenty48::{Game, Size, Tile};

/// How well the player is taken to play on after a move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Usually ends with a 512 or less.
    #[default]
    Beginner,
    /// Usually ends with a 1024.
    Intermediate,
    /// Usually ends with a 2048 or a 4096.
    Expert,
    /// Gets out of nearly anything, as the AI does.
    Ai,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Intermediate, Self::Expert, Self::Ai];

    /// The level that has this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The name used on command lines and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Ai => "ai",
        }
    }

    /// The level that one game shows, if it is on 4x4 without walls.
    pub fn of_game(game: &Game) -> Option<Self> {
        let board = game.board();
        let is_classic = board.size() == Size::CLASSIC && board.wall_count() == 0;
        Self::of_results(board.largest_tile().filter(|_| is_classic))
    }

    /// The level of someone whose games on 4x4 ended with these `largest` tiles, if there are any.
    /// It goes by their median, so one lucky or careless game changes nothing.
    pub fn of_results(largest: impl IntoIterator<Item = Tile>) -> Option<Self> {
        let mut largest = Vec::from_iter(largest);
        largest.sort();
        Some(match largest.get(largest.len() / 2)?.value() {
            ..=512 => Self::Beginner,
            513..=1024 => Self::Intermediate,
            1025..=4096 => Self::Expert,
            _ => Self::Ai,
        })
    }
}
