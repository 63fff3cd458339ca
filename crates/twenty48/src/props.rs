//! Hammer, Swap and Clear.

use crate::{Board, Cell, Position, Refusal, Tile};

/// A tool of the Props mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prop {
    /// Removes a tile.
    Hammer,
    /// Exchanges two tiles.
    Swap,
    /// Removes every tile of one value.
    Clear,
}

impl Prop {
    /// Every prop, the most easily earned first.
    pub const ALL: &[Self] = &[Self::Hammer, Self::Swap, Self::Clear];

    /// The tile whose making earns one of these.
    pub const fn earned_by(self) -> Tile {
        match self {
            Self::Hammer => Tile(8),
            Self::Swap => Tile(9),
            Self::Clear => Tile(10),
        }
    }
}

/// A prop and what it is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PropUse {
    /// Removes the tile here.
    Hammer(Position),
    /// Exchanges the tiles in these two places.
    Swap(Position, Position),
    /// Removes the tile here and all that equal it.
    Clear(Position),
}

impl PropUse {
    /// The prop that this spends.
    pub const fn prop(self) -> Prop {
        match self {
            Self::Hammer(_) => Prop::Hammer,
            Self::Swap(..) => Prop::Swap,
            Self::Clear(_) => Prop::Clear,
        }
    }

    /// The board that this would leave.
    pub fn applied_to(self, board: &Board) -> Result<Board, Refusal> {
        let tile_at = |at| board.get(at).tile().map(Cell::Tile).ok_or(Refusal::NoTile(at));
        let after = match self {
            Self::Hammer(at) => tile_at(at).map(|_| board.with(at, Cell::Empty))?,
            Self::Swap(one, other) => {
                let (first, second) = (tile_at(one)?, tile_at(other)?);
                if first == second {
                    return Err(Refusal::EqualTiles);
                }
                board.with(one, second).with(other, first)
            }
            Self::Clear(at) => {
                let cleared = tile_at(at)?;
                let kept = |cell| if cell == cleared { Cell::Empty } else { cell };
                Board::from_fn(board.size(), |at| kept(board.get(at)))
            }
        };
        after.largest_tile().map(|_| after).ok_or(Refusal::WouldEmptyBoard)
    }

    /// The cells of `board` that this would change: none, if it would be refused.
    pub fn cells_changed(self, board: &Board) -> Vec<Position> {
        let after = self.applied_to(board).unwrap_or(*board);
        board.size().positions().filter(|&at| after.get(at) != board.get(at)).collect()
    }
}

/// The props that a player holds.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Hand([u8; 3]);

impl Hand {
    /// The most of one prop that a hand holds.
    pub const MOST: u8 = 3;
    pub(crate) const ONE_OF_EACH: Self = Self([1; 3]);

    /// How many of `prop` are in hand.
    pub const fn count(self, prop: Prop) -> u8 {
        self.0[prop as usize]
    }

    /// Every use of a prop in hand after which `board` has a legal move.
    pub fn rescues(self, board: &Board) -> impl Iterator<Item = PropUse> {
        let places = || board.tiles().map(|(at, _)| at);
        let swaps = move |one| {
            places().filter(move |&other| one < other).map(move |other| PropUse::Swap(one, other))
        };
        (places().map(PropUse::Hammer))
            .chain(places().flat_map(swaps))
            .chain(places().map(PropUse::Clear))
            .filter(move |usage| self.count(usage.prop()) > 0)
            .filter(|usage| usage.applied_to(board).is_ok_and(|after| !after.is_stuck()))
    }

    /// Takes the prop that making `tile` earns, if there is one and room for it.
    pub(crate) fn earn(&mut self, tile: Tile) {
        if let Some(prop) = Prop::ALL.iter().copied().find(|prop| prop.earned_by() == tile) {
            self.0[prop as usize] = Self::MOST.min(self.count(prop) + 1);
        }
    }

    /// The hand that is left once `prop` is spent, or the refusal that using it would meet.
    pub fn without(mut self, prop: Prop) -> Result<Self, Refusal> {
        self.0[prop as usize] = self.count(prop).checked_sub(1).ok_or(Refusal::NoProp(prop))?;
        Ok(self)
    }
}
