//! What a hinted move is for.

use std::fmt;

use serde::{Deserialize, Serialize};
use twenty48::{Board, Tile};

use super::layout::{self, Home};
use super::reason::is_notable;
use super::{Opinion, Reason};

/// The one thing to say for a move. It is always true of the position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Purpose {
    /// No other move is legal.
    OnlyMove,
    /// Every move pulls this, the largest tile, from its corner.
    CornerCannotStay(Tile),
    /// It gives up the corner of this tile, because keeping it has this chance of a jam.
    CornerWouldJam(Tile, f32),
    /// It gives up the corner of the first tile to make the second.
    CornerForMerge(Tile, Tile),
    /// It gives up the corner of this tile, because keeping it has this loss.
    CornerCostsMore(Tile, f32),
    /// The next best move has this chance of a jam, and this one has less.
    AvoidsJam(f32),
    /// It brings this, the largest tile, into a corner.
    TakesCorner(Tile),
    /// It leaves this, the largest tile, in its corner.
    KeepsCorner(Tile),
    /// It makes this tile.
    Makes(Tile),
    /// It lines up two of this tile.
    LinesUp(Tile),
    /// It frees so many cells by merging.
    FreesCells(usize),
    /// Nothing stands out, and it leaves the board easiest to play on.
    KeepsTidy,
}

impl Purpose {
    /// What the best move of `opinion` does on `board`.
    pub fn of(board: &Board, opinion: &Opinion) -> Self {
        let Some(runner_up) = opinion.runner_up() else { return Self::OnlyMove };
        let (best, home) = (opinion.best, Home::of(board));
        if let Some(home) = home.filter(|home| !home.is_kept_by(board, best)) {
            return Self::of_leaving(board, opinion, home);
        }
        let after = board.slide(best).map_or(*board, |slide| slide.board);
        let made = layout::merges(board, best).max();
        // A pair that was lined up already is not this move's doing.
        let is_new =
            |&next: &Tile| Some(next) != layout::largest_merge(board) || Some(next) == made;
        let next = layout::largest_merge(&after).filter(is_new);
        let freed = after.empty_count() - board.empty_count();
        match Reason::explain(board, runner_up, best) {
            Reason::RiskedJam { chance, .. } => Some(Self::AvoidsJam(chance)),
            Reason::LeftCorner(tile) | Reason::RiskedCorner { tile, .. } => {
                Some(Self::KeepsCorner(tile))
            }
            _ => Home::of(&after).filter(|_| home.is_none()).map(|new| Self::TakesCorner(new.tile)),
        }
        .or(made.filter(|&made| is_notable(made) && Some(made) >= next).map(Self::Makes))
        .or(next.filter(|&next| is_notable(next)).and_then(Tile::halved).map(Self::LinesUp))
        .or((freed > 0).then_some(Self::FreesCells(freed)))
        .or(home.map(|home| Self::KeepsCorner(home.tile)))
        .unwrap_or(Self::KeepsTidy)
    }

    fn of_leaving(board: &Board, opinion: &Opinion, home: Home) -> Self {
        let keepers = board.legal_moves().filter(|&way| home.is_kept_by(board, way));
        let losses = keepers.filter_map(|way| Some((way, opinion.loss(way)?)));
        let Some((keeper, loss)) = losses.min_by(|one, other| one.1.total_cmp(&other.1)) else {
            return Self::CornerCannotStay(home.tile);
        };
        match Reason::explain(board, keeper, opinion.best) {
            Reason::RiskedJam { chance, .. } => Self::CornerWouldJam(home.tile, chance),
            Reason::MissedMerge(made) => Self::CornerForMerge(home.tile, made),
            _ => Self::CornerCostsMore(home.tile, loss),
        }
    }
}

/// In English, for logs and the terminal.
impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = |share: f32| (100.0 * share).round();
        match *self {
            Self::OnlyMove => write!(f, "it is the only move"),
            Self::CornerCannotStay(tile) => write!(f, "no move keeps the {tile} in its corner"),
            Self::CornerWouldJam(tile, chance) => {
                write!(
                    f,
                    "keeping the {tile} in its corner has a {}% risk of a jam",
                    percent(chance)
                )
            }
            Self::CornerForMerge(tile, made) => {
                write!(f, "making {made} is worth taking the {tile} from its corner")
            }
            Self::CornerCostsMore(tile, loss) => {
                write!(f, "keeping the {tile} in its corner costs {}% of the game", percent(loss))
            }
            Self::AvoidsJam(chance) => {
                write!(f, "the next best move has a {}% risk of a jam", percent(chance))
            }
            Self::TakesCorner(tile) => write!(f, "it puts the {tile} in a corner"),
            Self::KeepsCorner(tile) => write!(f, "it keeps the {tile} in its corner"),
            Self::Makes(tile) => write!(f, "it makes {tile}"),
            Self::LinesUp(tile) => write!(f, "it lines up two {tile}s"),
            Self::FreesCells(1) => write!(f, "it frees a cell"),
            Self::FreesCells(cells) => write!(f, "it frees {cells} cells"),
            Self::KeepsTidy => write!(f, "it leaves the tidiest board"),
        }
    }
}
