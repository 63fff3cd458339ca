//! Where a game stands.

use crate::{Medals, Timer};

/// The stage that a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The level is being fought.
    Playing,
    /// A ship was lost, and the aliens stand still. It lasts past its timer while someone falls.
    ShipLost(Timer),
    /// The level is cleared and its tally is shown. The ship can still fly.
    Cleared(Timer),
    /// The game has ended, and steps change nothing.
    Over,
    /// A planet has been reached, and its new alien is shown. The ship can already fly.
    Briefing(Timer),
    /// The campaign is won, and its ending is shown. The ship can still fly.
    Won(Timer),
}

/// The account of the present attempt at a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The level, from 1.
    pub level: u32,
    /// The landers that it began with, those yet to arrive included.
    pub landers: u32,
    /// The people that it began with.
    pub people: u32,
    /// The ticks spent fighting it.
    pub ticks: u32,
    /// Aliens destroyed.
    pub destroyed: u32,
    /// People set down.
    pub saved: u32,
    /// People still alive.
    pub survivors: u32,
    /// What the survivors paid when it was cleared.
    pub bonus: i32,
    /// All points scored in it, the bonus included.
    pub points: i64,
    /// Ships earned in it.
    pub ships_gained: u32,
}

/// How far the player has come toward the next extra ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "both count from the last extra ship")]
pub enum NextShip {
    /// It is earned by clearing levels.
    Levels { done: i64, needed: i64 },
    /// It is earned by points.
    Points { done: i64, needed: i64 },
}

/// The result of a game so far, which a replay must reproduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The score, which can be negative.
    pub score: i64,
    /// The level reached.
    pub level: u32,
    /// The ticks played.
    pub ticks: u32,
    /// Whether the game ran to its end, rather than being left.
    pub finished: bool,
    /// Whether it reached the campaign's ending.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won: bool,
    /// The medals that it won.
    #[serde(default, skip_serializing_if = "Medals::is_empty")]
    pub medals: Medals,
}

impl Outcome {
    /// Whether this is a new best for a player whose `best` score it was. It takes points to set one.
    pub fn beats(self, best: Option<i64>) -> bool {
        self.score > best.unwrap_or(0).max(0)
    }
}
