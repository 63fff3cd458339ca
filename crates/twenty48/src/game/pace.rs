//! How quickly a game was played, and whether that cost the player.

use std::time::Duration;

use crate::Game;

/// Fewer hurried mistakes than this could well be chance.
const FEWEST_FOR_A_PATTERN: usize = 3;
/// Hurried moves must have this many times their share of the mistakes to be blamed for them.
const EXCESS_FOR_A_PATTERN: f32 = 1.5;

/// A player's speed in one game. Experts move several times a second and beginners far more
/// slowly, so a move is hurried only by the measure of its own game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pace {
    /// The median time of a move.
    pub usual: Duration,
    /// The share of the timed moves that were hurried, from 0 to 1.
    pub hurried_share: f32,
}

/// Mistakes that gather in a game's hurried moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hurrying {
    /// The mistakes that were hurried.
    pub hurried: usize,
    /// All the mistakes whose time is known.
    pub mistakes: usize,
}

impl Pace {
    /// The pace of `game`, unless none of its moves has a time.
    pub fn of(game: &Game) -> Option<Self> {
        let mut times: Vec<_> = (0..game.steps().len()).filter_map(|i| game.move_time(i)).collect();
        let middle = times.len().checked_sub(1)? / 2;
        let pace = Self { usual: *times.select_nth_unstable(middle).1, hurried_share: 0.0 };
        let hurried = times.iter().filter(|&&time| pace.is_hurried(time)).count();
        Some(Self { hurried_share: hurried as f32 / times.len() as f32, ..pace })
    }

    /// Whether a move that took `time` was hurried: it took under half the usual time.
    pub fn is_hurried(&self, time: Duration) -> bool {
        time < self.usual / 2
    }

    /// Given the times of a game's mistakes, tells if clearly more of them were hurried than of
    /// its moves in general.
    pub fn hurrying(&self, mistakes: impl IntoIterator<Item = Duration>) -> Option<Hurrying> {
        let mut found = Hurrying { hurried: 0, mistakes: 0 };
        for time in mistakes {
            found.hurried += usize::from(self.is_hurried(time));
            found.mistakes += 1;
        }
        let by_chance = self.hurried_share * found.mistakes as f32;
        let is_excessive = found.hurried as f32 >= EXCESS_FOR_A_PATTERN * by_chance;
        (found.hurried >= FEWEST_FOR_A_PATTERN && is_excessive).then_some(found)
    }
}
