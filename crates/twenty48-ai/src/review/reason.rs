//! Why a move was bad, in terms that a player can check on the board.

use std::fmt;

use twenty48::{Board, Direction, Tile};

use super::layout::{self, Shelter};

/// Where smaller tiles lie is seldom what a game turns on.
const SMALLEST_NOTABLE: u8 = 4;

/// How many new tiles ahead a jam is looked for.
const JAM_HORIZON: u8 = 4;

/// A difference in the chance of a jam that is worth telling of.
const NOTABLE_RISK: f32 = 0.015;

/// A plain difference between the played move and the best. It is always true of the position; that
/// it is also the cause of the loss is likely, but not certain.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The move risked a jam that no later play could avert.
    RiskedJam {
        /// The chance of being stuck.
        chance: f32,
        /// The same chance after the best move.
        best_chance: f32,
        /// How many new tiles it takes at most: 1 for the very next.
        within: u8,
    },
    /// The move pulled this, the largest tile, out of its corner. The best move left it there.
    LeftCorner(Tile),
    /// The move pulled this, the largest tile, off the edge. The best move did not.
    LeftEdge(Tile),
    /// The best move would have made this tile, and no move could make it afterwards.
    MissedMerge(Tile),
    /// The best move would have brought this, the largest tile, into a corner.
    MissedCorner(Tile),
    /// The move shut this tile in among much larger ones. The best move did not.
    BuriedTile(Tile),
    /// The move parted a large tile from its half, which the best move kept next to it.
    BrokeChain(Tile, Tile),
    /// The best move would have lined up two of this tile, ready to merge.
    MissedPair(Tile),
    /// The move left fewer empty cells than the best.
    LessRoom {
        /// The empty cells after the slide.
        empty: usize,
        /// The same after the best move.
        best_empty: usize,
    },
    /// The move lined up fewer pairs for the next one than the best.
    FewerPairs {
        /// The most merges that one further move could make.
        pairs: usize,
        /// The same after the best move.
        best_pairs: usize,
    },
    /// Nothing stands out on the board. The loss shows only by looking ahead.
    LookAhead,
    /// The move risked a new tile after which every move pulls the largest tile from its corner.
    RiskedCorner {
        /// The largest tile.
        tile: Tile,
        /// The chance of such a new tile.
        chance: f32,
    },
    /// The move left the row of this, the largest tile, free to slide. The best move locked it.
    LooseRow(Tile),
    /// The move left the first tile further than the best did from the second, which it is to join.
    StrayTile(Tile, Tile),
    /// The move left the first tile between the two others, which are larger. The best did not.
    WedgedTile(Tile, Tile, Tile),
    /// The best move would have put the second tile next to the first, which is twice as large.
    MissedLink(Tile, Tile),
    /// The move left the first tile against the second, which is far larger, and the board more
    /// uneven than the best did.
    Mismatch(Tile, Tile),
}

impl Reason {
    /// The most telling way in which `played` is worse than `best` on `board`.
    pub fn find(board: &Board, played: Direction, best: Direction) -> Self {
        let choice = Choice::new(board, played, best);
        let jams = choice.jams();
        let jam = most_telling(&jams);
        (jam.filter(|_| jams[0].added_risk() >= NOTABLE_RISK))
            .or_else(|| choice.lost_shelter())
            .or_else(|| choice.missed_merge(played, best))
            .or(jam)
            .or_else(|| choice.missed_corner())
            .or_else(|| choice.buried_tile())
            .or_else(|| choice.broke_chain())
            .or_else(|| choice.missed_pair())
            .or_else(|| choice.less_room())
            .or_else(|| choice.fewer_pairs())
            .unwrap_or(Self::LookAhead)
    }
}

/// The makings of a [`Reason::RiskedJam`].
pub(super) struct Jam {
    pub chance: f32,
    best_chance: f32,
    within: u8,
}

impl Jam {
    pub fn added_risk(&self) -> f32 {
        self.chance - self.best_chance
    }
}

/// The soonest jam that tells most of the story. A small risk on the next tile would understate a
/// move that is sure to lose on the one after.
pub(super) fn most_telling(jams: &[Jam]) -> Option<Reason> {
    let least = jams.iter().map(|jam| jam.added_risk() / 2.0).fold(NOTABLE_RISK, f32::max);
    let &Jam { chance, best_chance, within } = jams.iter().find(|jam| jam.added_risk() >= least)?;
    Some(Reason::RiskedJam { chance, best_chance, within })
}

/// A board, and what each of two moves makes of it before the new tile.
pub(super) struct Choice {
    pub before: Board,
    pub played: Board,
    pub best: Board,
}

impl Choice {
    pub fn new(board: &Board, played: Direction, best: Direction) -> Self {
        let slid = |way| board.slide(way).map_or(*board, |slide| slide.board);
        Self { before: *board, played: slid(played), best: slid(best) }
    }

    /// The chances of a jam within one new tile, within two, and so on.
    pub fn jams(&self) -> [Jam; JAM_HORIZON as usize] {
        std::array::from_fn(|index| {
            let within = index as u8 + 1;
            let [chance, best_chance] =
                [self.played, self.best].map(|board| layout::jam_chance(&board, within));
            Jam { chance, best_chance, within }
        })
    }

    /// The largest tile, and its shelter before, after the played move and after the best.
    fn shelters(&self) -> Option<(Tile, [Shelter; 3])> {
        let tile = self.before.largest_tile().filter(|&tile| is_notable(tile))?;
        let boards = [self.before, self.played, self.best];
        // Once it has merged, it is no longer the tile that the player would look for.
        let remains = self.played.largest_tile() == Some(tile);
        remains.then(|| (tile, boards.map(|board| layout::shelter(&board, tile))))
    }

    pub fn lost_shelter(&self) -> Option<Reason> {
        use Shelter::{Corner, Edge, Open};
        match self.shelters()? {
            (tile, [Corner, Edge | Open, Corner]) => Some(Reason::LeftCorner(tile)),
            (tile, [Corner | Edge, Open, Corner | Edge]) => Some(Reason::LeftEdge(tile)),
            _ => None,
        }
    }

    pub fn missed_corner(&self) -> Option<Reason> {
        let (tile, [before, played, best]) = self.shelters()?;
        let missed = before.max(played) < Shelter::Corner && best == Shelter::Corner;
        missed.then_some(Reason::MissedCorner(tile))
    }

    pub fn missed_merge(&self, played: Direction, best: Direction) -> Option<Reason> {
        let tile = layout::merges(&self.before, best).max().filter(|&tile| is_notable(tile))?;
        let next = Direction::ALL.into_iter().flat_map(|way| layout::merges(&self.played, way));
        let still_made = layout::merges(&self.before, played).chain(next).any(|made| made >= tile);
        (!still_made).then_some(Reason::MissedMerge(tile))
    }

    pub fn buried_tile(&self) -> Option<Reason> {
        let count = |board, tile| layout::buried(board).filter(|&other| other == tile).count();
        let is_new = |&tile: &Tile| {
            count(&self.played, tile) > count(&self.before, tile).max(count(&self.best, tile))
        };
        layout::buried(&self.played).filter(is_new).min().map(Reason::BuriedTile)
    }

    pub fn broke_chain(&self) -> Option<Reason> {
        let has = |tile| self.played.tiles().any(|(_, other)| other == tile);
        let is_broken = |&(tile, half): &(Tile, Tile)| {
            let touch =
                [self.before, self.played, self.best].map(|b| layout::touch(&b, tile, half));
            is_notable(half) && has(tile) && has(half) && touch == [true, false, true]
        };
        let links = self.before.tiles().filter_map(|(_, tile)| Some((tile, tile.halved()?)));
        links.filter(is_broken).max().map(|(tile, half)| Reason::BrokeChain(tile, half))
    }

    pub fn missed_pair(&self) -> Option<Reason> {
        let next = layout::largest_merge;
        let made = next(&self.best).filter(|&made| is_notable(made))?;
        let count = |board: &Board| board.tiles().filter(|&(_, tile)| tile >= made).count();
        let missed = next(&self.played) < Some(made) && count(&self.played) <= count(&self.best);
        made.halved().filter(|_| missed).map(Reason::MissedPair)
    }

    pub fn less_room(&self) -> Option<Reason> {
        let (empty, best_empty) = (self.played.empty_count(), self.best.empty_count());
        (empty < best_empty).then_some(Reason::LessRoom { empty, best_empty })
    }

    pub fn fewer_pairs(&self) -> Option<Reason> {
        let (pairs, best_pairs) = (layout::pairs(&self.played), layout::pairs(&self.best));
        (pairs < best_pairs).then_some(Reason::FewerPairs { pairs, best_pairs })
    }
}

pub(super) fn is_notable(tile: Tile) -> bool {
    tile.exponent() >= SMALLEST_NOTABLE
}

/// In English, for logs and the terminal, with the played move as the unspoken subject.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::RiskedJam { chance, within: 1, .. } => {
                write!(f, "ran a {:.0}% risk that the next tile jams the board", 100.0 * chance)
            }
            Self::RiskedJam { chance, within, .. } => {
                write!(f, "ran a {:.0}% risk of a jam within {within} tiles", 100.0 * chance)
            }
            Self::LeftCorner(tile) => write!(f, "pulled the {tile} out of its corner"),
            Self::LeftEdge(tile) => write!(f, "pulled the {tile} off the edge"),
            Self::MissedMerge(tile) => write!(f, "missed the merge that makes {tile}"),
            Self::MissedCorner(tile) => write!(f, "missed bringing the {tile} into a corner"),
            Self::BuriedTile(tile) => write!(f, "shut the {tile} in among larger tiles"),
            Self::BrokeChain(tile, half) => write!(f, "parted the {tile} from the {half}"),
            Self::MissedPair(tile) => write!(f, "missed lining up two {tile}s"),
            Self::LessRoom { empty, best_empty } => {
                write!(f, "freed fewer cells, {empty} instead of {best_empty}")
            }
            Self::FewerPairs { pairs, best_pairs } => {
                write!(f, "lined up fewer pairs, {pairs} instead of {best_pairs}")
            }
            Self::LookAhead => f.write_str("leads to a harder board in the next few moves"),
            Self::RiskedCorner { tile, chance } => {
                write!(f, "ran a {:.0}% risk of the {tile} losing its corner", 100.0 * chance)
            }
            Self::Mismatch(tile, large) => {
                write!(f, "pushed the {tile} up against the far larger {large}")
            }
            Self::LooseRow(tile) => write!(f, "let the row of the {tile} come loose"),
            Self::StrayTile(tile, top) => write!(f, "kept the {tile} too far from the {top}"),
            Self::WedgedTile(tile, one, other) => {
                write!(f, "wedged the {tile} between the {one} and the {other}")
            }
            Self::MissedLink(tile, half) => write!(f, "kept the {half} from the {tile}"),
        }
    }
}
