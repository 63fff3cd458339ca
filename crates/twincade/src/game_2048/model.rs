//! The AI's network, loaded once and only when first needed.

use twenty48::{Board, Direction};
use twenty48_ai::general::{self, Values};
use twenty48_ai::{Cancel, Strength};

/// A handle to the network that any thread may hold.
#[derive(Clone)]
pub struct SharedModel;

impl SharedModel {
    /// The network that ships in the program.
    pub fn built_in() -> Self {
        Self
    }

    /// A weak network that loads at once, for tests.
    pub fn tiny() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "the general search needs no network")]
    pub(crate) fn adviser(&self) -> Adviser {
        Adviser
    }
}

/// One thread's way to the AI.
pub struct Adviser;

impl Adviser {
    /// The best move and the worth of each, unless the board is stuck or the search is cancelled.
    #[expect(clippy::unused_self, reason = "the general search needs no network")]
    pub fn advise(
        &mut self,
        board: &Board,
        strength: Strength,
        cancel: &Cancel,
    ) -> Option<(Direction, Values)> {
        let values = general::values(board, strength, cancel)?;
        let worth = |direction: &Direction| values[direction.index()].unwrap_or(f32::MIN);
        let best = board.legal_moves().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        Some((best, values))
    }
}
