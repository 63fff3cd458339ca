//! Plain facts about where the tiles lie, as a player would put them.

use twenty48::{Board, Cell, Direction, NewTile, Position, Tile};

/// How well a tile is backed by the edges of the board and by walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelter {
    Open,
    Edge,
    Corner,
}

/// The best shelter of any tile that is `tile` or larger.
pub fn shelter(board: &Board, tile: Tile) -> Shelter {
    let places = board.tiles().filter(|&(_, other)| other >= tile);
    places.map(|(at, _)| shelter_at(board, at)).max().unwrap_or(Shelter::Open)
}

pub fn shelter_at(board: &Board, at: Position) -> Shelter {
    let backed = |way| beside(board, at, way) == Cell::Wall;
    let by_row = backed(Direction::Up) || backed(Direction::Down);
    let by_column = backed(Direction::Left) || backed(Direction::Right);
    match (by_row, by_column) {
        (true, true) => Shelter::Corner,
        (false, false) => Shelter::Open,
        _ => Shelter::Edge,
    }
}

/// The largest tile and the corner that it stands in.
#[derive(Clone, Copy, Debug)]
pub struct Home {
    pub at: Position,
    pub tile: Tile,
}

impl Home {
    /// That of `board`, once it has a tile that is worth a corner.
    pub fn of(board: &Board) -> Option<Self> {
        const SMALLEST: u128 = 16;
        let top = board.largest_tile().filter(|tile| tile.value() >= SMALLEST)?;
        let is_home = |&(at, tile): &_| tile == top && shelter_at(board, at) == Shelter::Corner;
        board.tiles().find(is_home).map(|(at, tile)| Self { at, tile })
    }

    /// Whether the tile, or what it has grown into, is still there on `later`.
    pub fn is_kept_on(self, later: &Board) -> bool {
        later.get(self.at).tile() >= Some(self.tile)
    }

    pub fn is_kept_by(self, board: &Board, direction: Direction) -> bool {
        board.slide(direction).is_some_and(|slide| self.is_kept_on(&slide.board))
    }
}

/// The tiles that moving `direction` makes by merging.
pub fn merges(board: &Board, direction: Direction) -> impl Iterator<Item = Tile> + use<> {
    board.movements(direction).into_iter().filter_map(|movement| movement.merged_into)
}

/// The largest tile that one move could make.
pub fn largest_merge(board: &Board) -> Option<Tile> {
    Direction::ALL.into_iter().flat_map(|way| merges(board, way)).max()
}

/// The most merges that one move could make.
pub fn pairs(board: &Board) -> usize {
    let slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
    slides.map(|slide| slide.board.empty_count() - board.empty_count()).max().unwrap_or(0)
}

/// The tiles whose every neighbour is a wall, or a tile at least four times as large.
pub fn buried(board: &Board) -> impl Iterator<Item = Tile> {
    let is_buried = |&(at, tile): &(Position, Tile)| {
        let around = Direction::ALL.map(|way| beside(board, at, way));
        let dwarfs =
            |cell: &Cell| cell.tile().is_some_and(|it| it.exponent() > tile.exponent() + 1);
        around.iter().any(dwarfs) && around.iter().all(|cell| *cell == Cell::Wall || dwarfs(cell))
    };
    board.tiles().filter(is_buried).map(|(_, tile)| tile)
}

/// Whether some `one` lies next to some `other`.
pub fn touch(board: &Board, one: Tile, other: Tile) -> bool {
    let next_to =
        |at| Direction::ALL.iter().any(|&way| beside(board, at, way) == Cell::Tile(other));
    board.tiles().any(|(at, tile)| tile == one && next_to(at))
}

/// The chance that `slid`, on which a tile is about to fall, is stuck by the time that `tiles` new
/// tiles have fallen, however well it is played.
pub fn jam_chance(slid: &Board, tiles: u8) -> f32 {
    let gaps = slid.empty_count();
    // Each new tile fills one cell, and only walls can jam a board that has room.
    if tiles == 0 || gaps > usize::from(tiles) {
        return 0.0;
    }
    let after = |gap, tile| {
        let board = slid.with(gap, Cell::Tile(tile));
        let slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
        let mut chances = slides.map(|slide| jam_chance(&slide.board, tiles - 1));
        // There is usually a safe move, and then the others need no search.
        let lesser = |least: f32, chance: f32| (chance > 0.0).then_some(least.min(chance));
        chances.try_fold(1.0, lesser).unwrap_or(0.0)
    };
    let at = |gap| NewTile::ODDS.map(|(tile, chance)| chance as f32 * after(gap, tile));
    slid.empty_cells().map(at).map(|[two, four]| two + four).sum::<f32>() / gaps as f32
}

/// The neighbouring cell, where the outside of the board is a wall.
pub fn beside(board: &Board, at: Position, direction: Direction) -> Cell {
    board.size().neighbour(at, direction).map_or(Cell::Wall, |next| board.get(next))
}
