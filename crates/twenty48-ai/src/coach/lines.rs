//! Shows why a move was bad, by playing a few moves on from it and from the better one.

use serde::{Deserialize, Serialize};
use twenty48::{Board, Cell, Direction, NewTile, Tile};

use super::Coach;
use crate::Cancel;
use crate::review::layout::Home;
use crate::review::{Opinion, Reason};

/// The moves of a line, unless a jam takes more to show.
const MOVES: u8 = 3;

/// Two ways that a game might go on from one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// From the worse move, with the new tiles that punish it.
    pub played: Line,
    /// From the better move. Its first new tile is the worst for it too, unless that ends the game.
    pub better: Line,
}

/// A move, and the coach's own after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The moves in order. There is at least one.
    pub moves: Vec<LineMove>,
    /// How the board stands after them.
    pub upshot: Upshot,
}

/// One move of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineMove {
    /// The board that it is made on.
    pub before: Board,
    /// The move.
    pub direction: Direction,
    /// The board after it and its new tile.
    pub after: Board,
    /// The outlook there, from 0 for a lost game to 1 for one as good as a fresh board.
    pub outlook: f32,
}

/// The first thing to notice about the end of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Upshot {
    /// No move is left.
    Stuck,
    /// This, the largest tile, is in a corner.
    InCorner(Tile),
    /// This, the largest tile, is in no corner.
    OutOfCorner(Tile),
    /// This, the largest tile, is not in the corner that it had when the line began.
    AwayFromHome(Tile),
}

impl LineMove {
    /// The tile that fell.
    pub fn new_tile(&self) -> Option<NewTile> {
        let slid = self.before.slide(self.direction)?.board;
        slid.empty_cells().find_map(|at| Some(NewTile { at, tile: self.after.get(at).tile()? }))
    }
}

/// A board on which a tile has fallen, with what the coach makes of it.
struct Fall {
    board: Board,
    tile: Tile,
    /// None if it is stuck.
    opinion: Option<Opinion>,
}

impl Fall {
    fn value(&self) -> f32 {
        self.opinion.and_then(|opinion| opinion.value(opinion.best)).unwrap_or(0.0)
    }

    fn leaves_a_way_to(&self, home: Home) -> bool {
        home.is_kept_on(&self.board)
            || self.board.legal_moves().any(|direction| home.is_kept_by(&self.board, direction))
    }

    /// The lower, the sooner it is shown.
    fn rank(&self) -> f32 {
        /// A 4 is rare, so it is shown only if it is far worse than any 2.
        const FOUR_HANDICAP: f32 = 1.5;
        self.value() * if self.tile == Tile::TWO { 1.0 } else { FOUR_HANDICAP }
    }
}

impl Coach {
    /// Plays on from `played` and from `better`. Gives `None` if either is not legal, or soon after
    /// `cancel` is raised.
    pub fn compare(
        &mut self,
        board: &Board,
        played: Direction,
        better: Direction,
        cancel: &Cancel,
    ) -> Option<Comparison> {
        let unlucky = match Reason::explain(board, played, better) {
            Reason::RiskedJam { within, .. } => within,
            _ => 1,
        };
        let mut line = |first, unlucky_tiles| {
            self.line(*board, first, unlucky_tiles, MOVES.max(unlucky), cancel)
        };
        let survived = line(better, 1).filter(|line| line.upshot != Upshot::Stuck);
        let comparison = Comparison {
            played: line(played, unlucky)?,
            better: survived.or_else(|| line(better, 0))?,
        };
        (!cancel.is_cancelled()).then_some(comparison)
    }

    /// The first `unlucky` new tiles are the worst that can fall, and the rest are middling 2s.
    fn line(
        &mut self,
        mut before: Board,
        mut direction: Direction,
        unlucky: u8,
        length: u8,
        cancel: &Cancel,
    ) -> Option<Line> {
        let (mut moves, scale) = (Vec::new(), self.scale(&before, cancel) as f32);
        let first_home = Home::of(&before);
        for index in 0..length {
            let tiles = if index < unlucky { &[Tile::TWO, Tile::FOUR][..] } else { &[Tile::TWO] };
            let mut falls = self.falls(&before.slide(direction)?.board, tiles, cancel);
            if let Some(home) = first_home.filter(|_| index == 0) {
                // A lost corner is punished by a tile that bars the way back, whatever the judge says.
                falls.sort_by_key(|fall| fall.leaves_a_way_to(home));
            }
            let fall = falls.get(if index < unlucky { 0 } else { falls.len() / 2 })?;
            let outlook = (fall.value() / scale).min(1.0);
            moves.push(LineMove { before, direction, after: fall.board, outlook });
            before = fall.board;
            let Some(opinion) = fall.opinion else { break };
            direction = opinion.best;
        }
        let upshot = match Home::of(&before) {
            _ if before.is_stuck() => Upshot::Stuck,
            _ if first_home.is_some_and(|home| !home.is_kept_on(&before)) => {
                Upshot::AwayFromHome(before.largest_tile()?)
            }
            Some(home) => Upshot::InCorner(home.tile),
            None => Upshot::OutOfCorner(before.largest_tile()?),
        };
        Some(Line { moves, upshot })
    }

    /// Each way that one of `tiles` can fall on `slid`, the worst first.
    fn falls(&mut self, slid: &Board, tiles: &[Tile], cancel: &Cancel) -> Vec<Fall> {
        let places = tiles.iter().flat_map(|&tile| slid.empty_cells().map(move |at| (at, tile)));
        let fall = |(at, tile)| {
            let board = slid.with(at, Cell::Tile(tile));
            Fall { board, tile, opinion: self.opinion(&board, cancel) }
        };
        let mut falls: Vec<_> = places.map(fall).collect();
        falls.sort_by(|one, other| one.rank().total_cmp(&other.rank()));
        falls
    }
}
