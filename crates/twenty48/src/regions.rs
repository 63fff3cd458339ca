//! The parts into which walls cut a board, and the largest tile each can make.

use crate::{Board, Cell, Direction, Position, Tile};

/// Cells that tiles can pass between.
#[derive(Default)]
struct Region {
    cells: u8,
    tile_sum: u128,
}

impl Region {
    /// The sum grows by 2 or 4 at a time and takes a cell for each of its binary ones. On the way
    /// to 2^e it must pass 2^e - 4 with a cell to spare, which takes e - 1 cells. Only tiles that
    /// were there from the start can do better.
    fn largest_exponent(&self) -> u8 {
        (self.cells + 1).max(self.tile_sum.checked_ilog2().unwrap_or(0) as u8)
    }
}

impl Board {
    /// A bound on the tiles that play from here can make: none is larger than this one.
    pub(crate) fn capacity(&self) -> Tile {
        let exponent = self.regions().iter().map(Region::largest_exponent).max().unwrap_or(1);
        Tile::from_exponent(exponent).unwrap_or(Tile::MAX)
    }

    /// Whether no open cell is sealed off from another.
    pub(crate) fn is_connected(&self) -> bool {
        self.regions().len() == 1
    }

    fn regions(&self) -> Vec<Region> {
        let mut unvisited = *self;
        let regions = self.size().positions().map(|start| unvisited.wall_up(start));
        regions.filter(|region| region.cells > 0).collect()
    }

    /// Fills the region around `start` with walls, and tells what was in it.
    fn wall_up(&mut self, start: Position) -> Region {
        let (mut region, mut waiting) = (Region::default(), vec![start]);
        while let Some(at) = waiting.pop() {
            let cell = self.get(at);
            if cell != Cell::Wall {
                region.cells += 1;
                region.tile_sum += cell.tile().map_or(0, Tile::value);
                self.set(at, Cell::Wall);
                waiting.extend(Direction::ALL.iter().filter_map(|&d| self.size().neighbour(at, d)));
            }
        }
        region
    }
}
