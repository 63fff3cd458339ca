//! What a game of a batch came to.

use dice::Dice;
use twenty48::{Board, Direction, Tile};

use crate::network::DISCOUNT;
use crate::search::{Engine, Risks, Tree, upright};
use crate::{Cancel, Depth, Kernel, Model};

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

    /// How kind the new tiles were: the sum of the risk that each took away, against the mean of all
    /// that could have fallen. `None` if `model` does not cover the game's boards.
    ///
    /// Its mean over games is 0 for any player and any model. So the part of a result that it
    /// explains can be taken out without bias, and fewer games measure a player as well.
    pub fn luck(&self, model: &Model) -> Option<f64> {
        let (mut tree, cancel) = (Tree::default(), Cancel::new());
        let mut risks = |board: &Board, plies: u8| -> Option<Risks> {
            let (network, bits) = model.network_for(board)?;
            let engine = Engine { network, kernel: Kernel::fastest(), shares_work: false };
            let risks = engine.risks(bits, Depth::new(plies)?.into(), &mut tree, &cancel)?;
            Some(upright(risks, board.size()))
        };
        let (mut board, mut dice, mut luck) = (self.start, Dice::new(self.seed), 0.0);
        for &direction in &self.directions {
            let expected = f64::from(risks(&board, 2)?[direction.index()]) / f64::from(DISCOUNT);
            board = board.slide(direction)?.board;
            board.add_tile(&mut dice);
            luck += expected - f64::from(risks(&board, 1)?.into_iter().fold(1.0, f32::min));
        }
        Some(luck)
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
