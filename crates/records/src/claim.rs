//! Holding what a file says about a game against the game itself.

use std::fmt::Display;

use defender::RecordingError;
use twenty48::{Game, RebuildError, Transcript};

/// Why a well-formed file tells of no game that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// A step of 2048 is illegal, or its settings or marks cannot be.
    #[error(transparent)]
    Twenty48(#[from] RebuildError),
    /// Defender's controls cannot be read, or outlast the game.
    #[error(transparent)]
    Defender(#[from] RecordingError),
    /// The game plays through, but to another result.
    #[error("its `{field}` is given as {claimed}, but playing it gives {actual}")]
    Claim {
        /// The key in the file.
        field: &'static str,
        /// What the file says.
        claimed: String,
        /// What the rules say.
        actual: String,
    },
}

/// What a file says that a game of 2048 came to.
pub(crate) struct Claim<'a> {
    pub board: &'a str,
    pub score: u128,
    pub moves: u64,
}

impl Claim<'_> {
    /// Plays `transcript` through, and returns the game if it comes to this.
    pub(crate) fn prove(&self, transcript: &Transcript) -> Result<Game, Impossible> {
        let game = Game::rebuild(transcript)?;
        agree("score", &self.score, &game.score())?;
        agree("moves", &self.moves, &game.moves())?;
        agree("board", self.board, &game.board().to_string())?;
        Ok(game)
    }
}

pub(crate) fn agree<T: PartialEq + Display + ?Sized>(
    field: &'static str,
    claimed: &T,
    actual: &T,
) -> Result<(), Impossible> {
    if claimed == actual {
        return Ok(());
    }
    let claimed = claimed.to_string().escape_debug().take(200).collect();
    Err(Impossible::Claim { field, claimed, actual: actual.to_string() })
}
