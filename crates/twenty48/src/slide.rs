//! Sliding and merging.

use crate::{
    Board, Direction, Position, Tile,
    board::{EMPTY, STRIDE, WALL, position_of},
};

/// What a move leaves, before a new tile falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// The board after sliding and merging.
    pub board: Board,
    /// The sum of the tiles made by merging.
    pub gained: u128,
}

/// One tile's part in a slide, for animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    /// The tile, as it was before the slide.
    pub tile: Tile,
    /// Where it started.
    pub from: Position,
    /// Where it stopped, which is `from` if it stayed put.
    pub to: Position,
    /// For the second tile of a pair only: the tile that the two became.
    pub merged_into: Option<Tile>,
}

impl Board {
    /// Slides every tile toward `direction`, or gives `None` if that changes nothing. It adds no
    /// tile and allocates nothing.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let slide = self.slide_watched(direction, |_| {});
        (slide.board.codes != self.codes).then_some(slide)
    }

    /// What each tile does in a slide toward `direction`, those that stay put included.
    pub fn movements(&self, direction: Direction) -> Vec<Movement> {
        let mut movements = Vec::new();
        self.slide_watched(direction, |movement| movements.push(movement));
        movements
    }

    /// The directions that change the board, in the order of [`Direction::ALL`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(|&direction| self.slide(direction).is_some())
    }

    /// Whether no direction changes the board.
    pub fn is_stuck(&self) -> bool {
        // Loading a game asks this at every step, and neighbours answer far sooner than slides do.
        let can_move = |one: u8, other: u8| {
            one != WALL && other != WALL && (one == other) != (one == EMPTY || other == EMPTY)
        };
        let in_a_row = |row: &[u8]| row.windows(2).any(|pair| can_move(pair[0], pair[1]));
        let mut in_columns = self.codes.iter().zip(&self.codes[STRIDE..]);
        !self.codes.chunks(STRIDE).any(in_a_row) && !in_columns.any(|(&a, &b)| can_move(a, b))
    }

    #[inline]
    fn slide_watched(&self, direction: Direction, mut watch: impl FnMut(Movement)) -> Slide {
        let (rows, columns) = (self.size().rows(), self.size().columns());
        let mut slide = Slide { board: *self, gained: 0 };
        let mut pack = |front, step, length| slide.pack(Line { front, step, length }, &mut watch);
        let (down, last_row) = (STRIDE as isize, (rows - 1) * STRIDE);
        match direction {
            Direction::Up => (0..columns).for_each(|column| pack(column, down, rows)),
            Direction::Down => (0..columns).for_each(|column| pack(last_row + column, -down, rows)),
            Direction::Left => (0..rows).for_each(|row| pack(row * STRIDE, 1, columns)),
            Direction::Right => {
                (0..rows).for_each(|row| pack(row * STRIDE + columns - 1, -1, columns));
            }
        }
        slide
    }
}

/// A row or a column, walked from the edge that its tiles move toward.
#[derive(Clone, Copy)]
struct Line {
    front: usize,
    step: isize,
    length: usize,
}

impl Line {
    #[inline]
    fn index(self, offset: usize) -> usize {
        self.front.wrapping_add_signed(self.step * offset as isize)
    }
}

impl Slide {
    #[inline]
    fn pack(&mut self, line: Line, watch: &mut impl FnMut(Movement)) {
        let codes = &mut self.board.codes;
        let mut free = 0;
        // The tile just ahead of `free`, for as long as it may still merge.
        let mut partner = EMPTY;
        for offset in 0..line.length {
            let from = line.index(offset);
            let code = codes[from];
            if code == WALL {
                (free, partner) = (offset + 1, EMPTY);
            } else if code != EMPTY {
                let merged_into = (code == partner).then_some(Tile(code + 1));
                if let Some(made) = merged_into {
                    self.gained += made.value();
                    partner = EMPTY;
                } else {
                    (free, partner) = (free + 1, code);
                }
                let to = line.index(free - 1);
                codes[from] = EMPTY;
                codes[to] = merged_into.map_or(code, Tile::exponent);
                let (from, to) = (position_of(from), position_of(to));
                watch(Movement { tile: Tile(code), from, to, merged_into });
            }
        }
    }
}
