//! How a game was won or lost, as the facts for two or three sentences.

use std::fmt;

use twenty48::{Game, Tile};

use super::{Episode, Report};
use crate::review::Theme;
use crate::review::layout::{self, Shelter};

/// A tile that is back for fewer moves than this has only passed through its corner.
const SETTLED_MOVES: usize = 5;

/// How a game stood at its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// The target was made, whatever came after.
    Won,
    /// No move was left.
    Jammed,
    /// It stopped with moves still to make.
    Stopped,
}

/// What became of the largest tile after a move pulled it from its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CornerLoss {
    /// It settled in a corner again after so many moves.
    For(usize),
    /// It never did.
    ForGood,
}

/// What is worth saying of a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Story {
    /// How it ended.
    pub finish: Finish,
    /// The largest tile at the end.
    pub tile: Option<Tile>,
    /// How many moves were made.
    pub moves: u64,
    /// The costliest episode.
    pub turning_point: Option<Episode>,
    /// What came of that, if it lost the corner for more than a moment.
    pub corner_loss: Option<CornerLoss>,
    /// The kind of mistake that cost most, with its count, if it was made more than once.
    pub habit: Option<(Theme, usize)>,
}

impl Story {
    /// The story of `game` by its complete `report`.
    pub fn of(game: &Game, report: &Report) -> Self {
        let finish = match (game.has_won(), game.board().is_stuck()) {
            (true, _) => Finish::Won,
            (false, true) => Finish::Jammed,
            (false, false) => Finish::Stopped,
        };
        let turning_point = report.turning_points().first().copied();
        let habits = report.habits().iter().filter(|(_, habit)| habit.count > 1);
        let habit = habits.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost));
        Self {
            finish,
            tile: game.board().largest_tile(),
            moves: game.moves(),
            turning_point,
            corner_loss: turning_point
                .filter(Episode::lost_the_corner)
                .and_then(|it| corner_loss(game, &it)),
            habit: habit.map(|(&theme, habit)| (theme, habit.count)),
        }
    }
}

fn corner_loss(game: &Game, episode: &Episode) -> Option<CornerLoss> {
    let (mut moves, mut at_home) = (0, 0);
    for turn in game.turns().skip(episode.first.turn) {
        let board = turn.after.board;
        let is_home = layout::shelter(&board, board.largest_tile()?) == Shelter::Corner;
        (moves, at_home) = (moves + 1, if is_home { at_home + 1 } else { 0 });
        if at_home == SETTLED_MOVES {
            return Some(moves - at_home)
                .filter(|&away| away >= SETTLED_MOVES)
                .map(CornerLoss::For);
        }
    }
    (moves >= SETTLED_MOVES && at_home == 0).then_some(CornerLoss::ForGood)
}

/// In English, for logs and the terminal.
impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (tile, moves) = (self.tile.map_or(0, Tile::value), self.moves);
        match self.finish {
            Finish::Won => write!(f, "The game was won, and reached {tile} by move {moves}.")?,
            Finish::Jammed => write!(f, "The game reached {tile}, and jammed on move {moves}.")?,
            Finish::Stopped => write!(f, "The game reached {tile}, and stopped on move {moves}.")?,
        }
        let Some((first, reason)) =
            self.turning_point.and_then(|it| Some((it.first, it.first.reason?)))
        else {
            return write!(f, " No move gave much away.");
        };
        write!(f, " Move {} cost most: moving {} {reason}", first.number, first.played)?;
        match self.corner_loss {
            Some(CornerLoss::For(moves)) => write!(f, ", and it took {moves} moves to get back.")?,
            Some(CornerLoss::ForGood) => write!(f, ", and it never settled there again.")?,
            None => write!(f, ".")?,
        }
        self.habit.map_or(Ok(()), |(theme, count)| {
            write!(f, " The theme to practise is {}, with {count} mistakes.", theme.name())
        })
    }
}
