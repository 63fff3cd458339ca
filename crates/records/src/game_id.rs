//! The identity that ties a game's save, record and replay together.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use twenty48::{Game, NewTile, Step};

use crate::Player;

/// Tells one game from all others, even from those with the same seed and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

impl GameId {
    /// An identity that no other game has.
    pub fn generate() -> Self {
        Self(getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(())))
    }

    /// The identity of `game` among the games that `player` has brought in. It follows from the
    /// start, the moves and the tiles, so a game has one record however often it is brought.
    pub fn of_imported(player: &Player, game: &Game) -> Self {
        let mut hash = Sha256::new();
        hash.update(format!("{}\n{}\n", player.key(), game.position_after(0).board));
        for turn in game.turns() {
            if let (Step::Move(direction), Some(NewTile { at, tile })) =
                (turn.step, turn.new_tile())
            {
                hash.update([direction.index() as u8, at.row, at.column, tile.exponent()]);
            }
        }
        Self(hash.finalize().into_iter().take(8).fold(0, |id, byte| (id << 8) | u64::from(byte)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
