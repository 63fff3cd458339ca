//! The window's way to the AI.

use twenty48::{Board, Direction};
use twenty48_ai::{Cancel, Strength, general};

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
}

/// Judges boards on one thread, by the general search.
pub struct Advisor(Strength);

/// The worth of each move on a board.
pub struct Verdict(general::Values);

impl Advisor {
    pub fn new(_model: &SharedModel, strength: Strength) -> Self {
        Self(strength)
    }

    pub fn advise_unless(&mut self, board: &Board, cancel: &Cancel) -> Option<Verdict> {
        general::values(board, self.0, cancel).map(Verdict)
    }
}

impl Verdict {
    pub fn values(&self) -> [Option<f64>; 4] {
        self.0.map(|value| value.map(f64::from))
    }

    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, self.0[way.index()]?)));
        legal.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(way, _)| way)
    }
}
