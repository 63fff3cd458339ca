//! What a game of a batch came to.

use twenty48::{Board, Direction, Tile};

/// A game of a [`Batch`](super::Batch), finished or under way.
///
/// The rules give the same game from a Custom layout of `start`, with `seed` and `directions`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The game's number in its batch.
    pub game: u64,
    /// The first board.
    pub start: Board,
    /// The seed of the dice that placed the tiles after the first board.
    pub seed: u64,
    /// The last board.
    pub board: Board,
    /// The points scored.
    pub score: u128,
    /// The moves made, in order.
    pub directions: Vec<Direction>,
}

impl Outcome {
    /// The largest tile on the last board.
    pub fn largest_tile(&self) -> Option<Tile> {
        self.board.largest_tile()
    }

    /// A hash of the game's number and every decision in it. The wrapping sum of these is the
    /// signature of a batch, in whatever order its games finished.
    pub fn signature(&self) -> u64 {
        // After FNV-1a, but on eight moves at a time.
        let mix =
            |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x0100_0000_01B3).rotate_left(29);
        let word = |moves: &[Direction]| {
            moves.iter().fold(1, |word, direction| word << 2 | direction.index() as u64)
        };
        self.directions.chunks(8).map(word).fold(mix(0xCBF2_9CE4_8422_2325, self.game), mix)
    }
}
