//! What goes into a game, and what comes out.

use std::time::Duration;

use crate::{
    Direction, Ending, GivenMove, Help, Movement, NewTile, Position, Prop, PropUse, Step, Tile,
};

/// Anything that a player, the AI or the clock does to a [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The player's move. It is refused while the victory screen is up.
    Move(Direction),
    /// A move and the tile after it: the only kind of step in a game whose tiles are given.
    GivenMove(GivenMove),
    /// The player uses a prop.
    UseProp(PropUse),
    /// The AI's move or prop. Its score is never the player's, and it plays on past a victory.
    Autoplay(Step),
    /// Takes back the last move or prop.
    Undo,
    /// Plays again what was last taken back.
    Redo,
    /// Dismisses the victory screen.
    KeepPlaying,
    /// Ends a game that only a prop could save.
    End,
    /// This much time has passed in play. Send none while paused, unfocused or in a dialog.
    Tick(Duration),
    /// The player had help that the rules cannot see, such as a hint.
    Assist(Help),
}

impl From<Step> for Action {
    fn from(step: Step) -> Self {
        match step {
            Step::Move(direction) => Self::Move(direction),
            Step::Prop(usage) => Self::UseProp(usage),
        }
    }
}

/// Something that an action brought about, for the screen to animate and sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The tiles slid.
    Slid {
        /// Which way.
        direction: Direction,
        /// What every tile did.
        movements: Vec<Movement>,
        /// What the merges scored.
        gained: u128,
    },
    /// A new tile fell.
    TileAdded(NewTile),
    /// A merge earned a prop.
    PropEarned(Prop),
    /// A prop was spent.
    PropUsed {
        /// Which, and where.
        usage: PropUse,
        /// The tiles that it took off the board.
        removed: Vec<(Position, Tile)>,
    },
    /// A step was taken back. These were its events, to be shown in reverse.
    Undone(Vec<Event>),
    /// The game has had help for the first time.
    Assisted(Help),
    /// The target was made, for the first time in this game.
    Won,
    /// No direction changes the board, but a prop in hand could free it.
    OnlyProps,
    /// The game ended.
    Over(Ending),
}

/// Why an action was refused. A refused action changes nothing, the dice included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move changes nothing.
    #[error("nothing can move {0}")]
    Blocked(Direction),
    /// The victory screen is up.
    #[error("the victory has not been dismissed")]
    VictoryShowing,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// None of this prop is in hand.
    #[error("there is no {0:?} in hand")]
    NoProp(Prop),
    /// A prop is aimed at a place that holds no tile.
    #[error("there is no tile in {}", place(*.0))]
    NoTile(Position),
    /// Swap is aimed at two equal tiles.
    #[error("swapping equal tiles changes nothing")]
    EqualTiles,
    /// The prop would remove the last tile.
    #[error("a prop cannot leave the board empty")]
    WouldEmptyBoard,
    /// The tiles are given, and a move lacks its own.
    #[error("the move needs its new tile")]
    TileNeeded,
    /// A given tile is neither a 2 nor a 4.
    #[error("a new tile is a 2 or a 4")]
    NotANewTile,
    /// A given tile falls outside the board.
    #[error("the new tile falls off the board, in {}", place(*.0))]
    OffBoard(Position),
    /// A given tile falls on a cell that is not empty.
    #[error("the new tile falls on an occupied cell, in {}", place(*.0))]
    Occupied(Position),
    /// The mode has no undo.
    #[error("this mode has no undo")]
    NoUndoInMode,
    /// The game is at its start.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// Nothing has been taken back.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The clock has not started, or has stopped.
    #[error("the clock is not running")]
    ClockStopped,
    /// The action answers a question that the game is not asking.
    #[error("that choice is not on offer")]
    NotOffered,
}

/// A place as people count it, from 1.
fn place(at: Position) -> String {
    format!("row {}, cell {}", u16::from(at.row) + 1, u16::from(at.column) + 1)
}
