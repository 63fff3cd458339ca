//! Endgames: the last moves before a chain of tiles that fills nearly the whole board can merge.
//!
//! The way through can be a narrow one that the network never found in training, and then it judges
//! every board before that way as nearly lost. No search that stops short of the merge can tell it
//! otherwise, however wide, while a narrow one that gets there does.

use std::fmt;

use super::plan::Breadth;
use super::{ILLEGAL, Risks, Tree, plan, safest};
use crate::Strength;
use crate::bitboard::Bitboard;
use crate::shape::Shape;

/// An endgame leaves at most this many cells to spare.
const SPARE_CELLS: u32 = 2;
/// A chain merges when the tiles sum to somewhat more than it does, since small ones lie beside it.
/// A search runs this far past its sum, and the endgame lasts [`LAST_SEARCH`] past it.
const MARGIN: u32 = 40;
const LAST_SEARCH: u32 = 24;
/// Below this risk the network knows its way, and searching to the end gains nothing.
const LEAST_RISK: f32 = 0.3;
/// The boards in a layer of the widest search.
const WIDEST: usize = 6_000;
/// The boards in all layers of a search below `max`. With more, a hint would take over 80 MB.
const BOARDS_FOR_A_HINT: usize = 48_000;
/// A [`Plan`] is followed only to boards that it found this likely. It knows little beyond others.
const LEAST_PLANNED_REACH: f32 = 3e-4;

/// A board whose way to the next merge is worth searching whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Endgame {
    layers: usize,
    risk: f32,
    /// How many times narrower than on 4x4 its searches are.
    narrowing: usize,
}

impl Endgame {
    /// The endgame on `board`, if it is in one and has a `risk` that search might lower much.
    #[inline]
    pub fn on(board: Bitboard, shape: &Shape, risk: f32) -> Option<Self> {
        if !(LEAST_RISK..ILLEGAL).contains(&risk) {
            return None;
        }
        // Small boards have fewer ways to go, and spend much more of a game in endgames.
        let (longest, narrowing) = match shape.area() {
            ..=9 => (128, 4),
            10..=12 => (64, 8),
            _ => (256, 1),
        };
        let sum = board.tile_sum();
        let tiles = board.exponents().into_iter().map(|exponent| 1_u32 << exponent);
        let merged: u32 = tiles.filter(|&tile| tile >= longest).sum();
        let goal = sum.saturating_sub(LAST_SEARCH).max(merged + 1).next_multiple_of(longest);
        // The last of a chain are two 4s.
        let cells_needed = (goal - 4).count_ones() + 1;
        let layers = (goal + MARGIN - sum) as usize / 2;
        (cells_needed + SPARE_CELLS >= shape.area() as u32).then_some(Self {
            layers,
            risk,
            narrowing,
        })
    }

    /// The search for one move, if `strength` makes any. The more there is to gain, the wider it is.
    pub fn breadth(self, strength: Strength) -> Option<Breadth> {
        let (widest, in_all) = match strength {
            Strength::Instant => return None,
            Strength::Fast => (600, BOARDS_FOR_A_HINT),
            Strength::Strong => (2_000, BOARDS_FOR_A_HINT),
            Strength::Max => (WIDEST, usize::MAX),
        };
        let share = (2.0 * self.risk * self.risk).min(1.0) / self.narrowing as f32;
        let boards = ((share * widest as f32) as usize).min(in_all / self.layers);
        Some(Breadth::to_the_end(self.layers, boards, 0.06))
    }

    /// The search for a [`Plan`], which must cover the later moves too.
    pub fn planning_breadth(self) -> Breadth {
        Breadth::to_the_end(self.layers, WIDEST / self.narrowing, 0.3)
    }
}

/// What one wide search of an endgame found, which serves the rest of that endgame.
///
/// It is empty at first. See [`Advisor::advise_by_plan`](crate::Advisor::advise_by_plan).
#[derive(Clone, Default)]
pub struct Plan {
    /// The sum of the tiles in the first layer. Each later one has 2 more.
    first_sum: u32,
    layers: Vec<Vec<PlannedBoard>>,
}

/// A board just after a slide.
#[derive(Clone, Copy)]
struct PlannedBoard {
    board: Bitboard,
    risk: f32,
    reach: f32,
}

impl Plan {
    /// The most memory, in bytes, that making and keeping a plan takes.
    pub const MEMORY_NEEDED: u64 = 200 << 20;

    /// What `tree` has just found out from `board`.
    pub(super) fn of(tree: &Tree, board: Bitboard) -> Self {
        // The last layers saw too little beyond themselves.
        let trusted = tree.layers().len().saturating_sub((MARGIN - LAST_SEARCH) as usize / 2);
        let layers = tree.layers()[..trusted].iter().map(|layer| {
            let planned = layer.opened.iter().map(|opened| PlannedBoard {
                board: opened.board,
                risk: layer.risks[opened.index as usize],
                reach: opened.reach,
            });
            planned.collect()
        });
        Self { first_sum: board.tile_sum(), layers: layers.collect() }
    }

    /// The risks of the boards `after` the four moves, given their `shallow` ones, unless the game
    /// has left the plan.
    pub(super) fn risks(&self, after: [Bitboard; 4], shallow: Risks) -> Option<Risks> {
        let layer =
            self.layers.get(after[0].tile_sum().checked_sub(self.first_sum)? as usize / 2)?;
        let found: [_; 4] = std::array::from_fn(|index| {
            layer.iter().find(|planned| shallow[index] < ILLEGAL && planned.board == after[index])
        });
        let planned = found.map(|found| found.map_or(ILLEGAL, |found| found.risk));
        found[safest(planned)?].filter(|best| best.reach > LEAST_PLANNED_REACH)?;
        let risks = plan::merge(shallow, planned);
        found[safest(risks)?].map(|_| risks)
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("layers", &self.layers.len()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layers(text: &str, risk: f32) -> Option<usize> {
        let board = text.parse().unwrap();
        let (shape, bits) = (Shape::of_board(&board).unwrap(), Bitboard::from_board(&board));
        Endgame::on(bits.unwrap(), shape, risk).map(|endgame| endgame.layers)
    }

    #[test]
    fn a_risky_chain_that_fills_the_board_is_searched_past_its_merge() {
        // The tiles sum to 114 less than 32768, and to 10 less than 512.
        let hard = "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2";
        assert_eq!(layers(hard, 0.7), Some(57 + 20));
        assert_eq!(layers("256 128 64/2 16 32/0 2 2", 0.7), Some(5 + 20));
        assert_eq!(layers(hard, 0.2), None);
        assert_eq!(layers("0 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2", 0.7), None);
    }

    #[test]
    fn the_next_endgame_begins_as_soon_as_a_chain_has_merged() {
        // Both sum to 14 more than a multiple of 256, and 242 less than 65536.
        let merged = "32768 16384 8192 0/4096 2048 1024 0/512 256 4 2/2 2 2 2";
        let unmerged = "32768 16384 8192 0/4096 2048 1024 0/512 128 128 2/2 2 4 4";
        assert_eq!(layers(merged, 0.9), Some(121 + 20));
        assert_eq!(layers(unmerged, 0.9), Some(20 - 7));
    }
}
