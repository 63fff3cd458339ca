//! Why a move was bad for a person, who plays by the shape of the board.

use twenty48::{Board, Cell, Direction, NewTile, Position, Tile};

use super::Reason;
use super::layout::{self, Home};
use super::reason::{Choice, Jam, is_notable, most_telling};

/// An added chance of trouble that explains a mistake by itself.
const TELLING_RISK: f32 = 0.05;

impl Reason {
    /// As [`Reason::find`], with the corner and the order of the large tiles put first, and with
    /// more kinds of reason to choose from.
    pub fn explain(board: &Board, played: Direction, best: Direction) -> Self {
        let choice = Choice::new(board, played, best);
        let jams = choice.jams();
        let jam = most_telling(&jams);
        let is_telling = |jams: &[Jam]| jams.iter().any(|jam| jam.added_risk() >= TELLING_RISK);
        (jam.filter(|_| is_telling(&jams[..1])))
            .or_else(|| choice.left_home())
            .or_else(|| choice.lost_shelter())
            .or(jam.filter(|_| is_telling(&jams)))
            .or_else(|| choice.missed_corner())
            .or_else(|| choice.risked_corner())
            .or_else(|| choice.missed_merge(played, best))
            .or_else(|| choice.broke_chain())
            .or_else(|| choice.stray_tile())
            .or_else(|| choice.missed_pair())
            .or_else(|| choice.buried_tile())
            .or(jam)
            .or_else(|| choice.loose_row())
            .or_else(|| choice.wedged_tile())
            .or_else(|| choice.missed_link())
            .or_else(|| choice.less_room())
            .or_else(|| choice.fewer_pairs())
            .or_else(|| choice.mismatch())
            .or_else(|| choice.small_pair())
            .or_else(|| choice.distant_tile())
            .unwrap_or(Self::LookAhead)
    }
}

impl Choice {
    /// The corner that the best move keeps.
    fn home(&self) -> Option<Home> {
        Home::of(&self.before).filter(|home| home.is_kept_on(&self.best))
    }

    fn left_home(&self) -> Option<Reason> {
        let home = self.home().filter(|home| !home.is_kept_on(&self.played))?;
        Some(Reason::LeftCorner(home.tile))
    }

    fn risked_corner(&self) -> Option<Reason> {
        let home = self.home()?;
        let [chance, best_chance] =
            [&self.played, &self.best].map(|slid| eviction_chance(slid, home));
        (chance - best_chance >= TELLING_RISK)
            .then_some(Reason::RiskedCorner { tile: home.tile, chance })
    }

    fn loose_row(&self) -> Option<Reason> {
        let home = self.home()?;
        let is_locked = [&self.played, &self.best].map(|slid| has_locked_line(slid, home.at));
        (is_locked == [false, true]).then_some(Reason::LooseRow(home.tile))
    }

    /// Only a size that both moves leave as many of: a tile that merged has not strayed.
    fn stray_tile(&self) -> Option<Reason> {
        let top =
            self.played.largest_tile().filter(|&top| self.best.largest_tile() == Some(top))?;
        let is_stray = |&tile: &Tile| {
            let [before, played, best] =
                [&self.before, &self.played, &self.best].map(|board| steps_apart(board, tile, top));
            count(&self.played, tile) == count(&self.best, tile)
                && before.is_some()
                && played > before.max(best)
        };
        let tiles = self.played.tiles().map(|(_, tile)| tile);
        let stray = tiles.filter(|&tile| is_notable(tile) && tile < top).filter(is_stray).max()?;
        Some(Reason::StrayTile(stray, top))
    }

    fn wedged_tile(&self) -> Option<Reason> {
        let in_best: Vec<_> = wedges(&self.best).collect();
        let worst = wedges(&self.played).filter(|wedge| !in_best.contains(wedge)).max()?;
        let (lesser, greater, tile) = worst;
        let is_worse =
            wedges(&self.played).count() > in_best.len() || in_best.iter().max() < Some(&worst);
        is_worse.then_some(Reason::WedgedTile(tile, greater, lesser))
    }

    fn missed_link(&self) -> Option<Reason> {
        let is_missed = |&(tile, half): &(Tile, Tile)| {
            let touch = [&self.played, &self.best].map(|board| layout::touch(board, tile, half));
            is_notable(tile)
                && steps_apart(&self.played, tile, half).is_some()
                && touch == [false, true]
        };
        let links = self.best.tiles().filter_map(|(_, tile)| Some((tile, tile.halved()?)));
        links.filter(is_missed).max().map(|(tile, half)| Reason::MissedLink(tile, half))
    }
}

/// Lesser faults, for when none of the others is found.
impl Choice {
    fn mismatch(&self) -> Option<Reason> {
        const FAR_LARGER: u8 = 2;
        let gap = |&(tile, large): &(Tile, Tile)| large.exponent() - tile.exponent();
        let [played, best] =
            [&self.played, &self.best].map(|board| neighbours(board).collect::<Vec<_>>());
        let [unevenness, least] =
            [&played, &best].map(|all| all.iter().map(|it| u32::from(gap(it))).sum::<u32>());
        let worst = played.into_iter().filter(|pair| !best.contains(pair)).max_by_key(gap)?;
        (unevenness > least && gap(&worst) >= FAR_LARGER)
            .then_some(Reason::Mismatch(worst.0, worst.1))
    }

    /// A pair of any size that only the best move lines up, unless the played one has merged it.
    fn small_pair(&self) -> Option<Reason> {
        let next =
            |board| Direction::ALL.into_iter().flat_map(move |way| layout::merges(board, way));
        let is_missed = |&made: &Tile| {
            next(&self.played).all(|other| other != made)
                && count(&self.played, made) <= count(&self.best, made)
        };
        next(&self.best).filter(is_missed).max()?.halved().map(Reason::MissedPair)
    }

    /// A tile that the best move brings nearer to its like, to its double or to the largest tile.
    fn distant_tile(&self) -> Option<Reason> {
        let is_distant = |&(tile, other): &(Tile, Tile)| {
            let [played, best] =
                [&self.played, &self.best].map(|board| steps_apart(board, tile, other));
            tile > Tile::TWO && is_notable(other) && best.is_some() && played > best
        };
        let tiles = self.played.tiles().map(|(_, tile)| tile);
        let pairs = tiles.flat_map(|tile| {
            [Some(tile), tile.doubled(), self.played.largest_tile()]
                .map(|other| Some((tile, other?)))
        });
        pairs.flatten().filter(is_distant).max().map(|(tile, other)| Reason::StrayTile(tile, other))
    }
}

fn count(board: &Board, tile: Tile) -> usize {
    board.tiles().filter(|&(_, other)| other == tile).count()
}

/// Each two tiles that touch and differ, the smaller first.
fn neighbours(board: &Board) -> impl Iterator<Item = (Tile, Tile)> {
    board.tiles().flat_map(move |(at, tile)| {
        let around =
            Direction::ALL.into_iter().filter_map(move |way| layout::beside(board, at, way).tile());
        around.filter(move |&other| tile < other).map(move |other| (tile, other))
    })
}

/// The chance that the tile which falls on `slid` leaves only moves that give up `home`.
fn eviction_chance(slid: &Board, home: Home) -> f32 {
    let evicts = |board: Board| {
        !board.is_stuck() && !board.legal_moves().any(|way| home.is_kept_by(&board, way))
    };
    let falls = slid.empty_cells().flat_map(|at| NewTile::ODDS.map(|odds| (at, odds)));
    let evicting = falls.filter(|&(at, (tile, _))| evicts(slid.with(at, Cell::Tile(tile))));
    evicting.map(|(_, (_, chance))| chance as f32).sum::<f32>() / slid.empty_count().max(1) as f32
}

/// Whether the heavier of the two lines that start at `corner` is full and has no pair, so that it
/// cannot slide.
fn has_locked_line(board: &Board, corner: Position) -> bool {
    let line = |way| {
        let places = std::iter::successors(Some(corner), |&at| board.size().neighbour(at, way));
        let cells = places.map(|at| board.get(at)).take_while(|&cell| cell != Cell::Wall);
        cells.map(Cell::tile).collect::<Vec<_>>()
    };
    let weight =
        |line: &Vec<Option<Tile>>| line.iter().flatten().map(|it| it.value()).sum::<u128>();
    let heaviest = Direction::ALL.map(line).into_iter().max_by_key(weight).unwrap_or_default();
    !heaviest.contains(&None) && heaviest.windows(2).all(|pair| pair[0] != pair[1])
}

/// The fewest steps from some `one` to some `other`, if the board has both.
fn steps_apart(board: &Board, one: Tile, other: Tile) -> Option<u8> {
    let places = |wanted| board.tiles().filter(move |&(_, tile)| tile == wanted).map(|(at, _)| at);
    let steps = |a: Position, b: Position| a.row.abs_diff(b.row) + a.column.abs_diff(b.column);
    places(one)
        .flat_map(|a| places(other).map(move |b| steps(a, b)))
        .filter(|&steps| steps > 0)
        .min()
}

/// Each tile that lies in a line between two larger ones: the lesser of those, the greater, and it.
fn wedges(board: &Board) -> impl Iterator<Item = (Tile, Tile, Tile)> {
    const AXES: [[Direction; 2]; 2] =
        [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];
    board.tiles().flat_map(move |(at, tile)| {
        AXES.into_iter().filter_map(move |axis| {
            let [one, other] = axis.map(|way| layout::beside(board, at, way).tile());
            let (lesser, greater) = (one.min(other)?, one.max(other)?);
            (tile < lesser && is_notable(greater)).then_some((lesser, greater, tile))
        })
    })
}
