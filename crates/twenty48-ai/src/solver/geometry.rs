//! Boards packed into one number, and their mirror images.
//!
//! A move in any direction is a move to the left on one of a board's four images. So the solver
//! only ever slides left, and keeps each result as it comes out, packed against the left edge,
//! or upside down if that is the smaller number.

use twenty48::{Board, Cell, Direction, Size};

/// A board as one exponent per four bits, row by row.
pub type Key = u64;

/// A board turned or mirrored so that its left, right, top and bottom edge is on the left.
pub type Images = [Key; 4];

/// Stands for the result of a move that is not legal. No game has an empty board.
pub const NO_KEY: Key = 0;

pub const MOST_CELLS: usize = 16;

/// Marks the key of an oblong board that lies on its side. A board of 16 cells is only solved for
/// small tiles, which leave this bit free.
pub const ON_SIDE: Key = 1 << 63;

/// Everything that depends on the size of the board.
pub struct Geometry {
    size: Size,
    /// For each cell of an upright key, and of one on its side: the images of a 2 in that cell.
    twos: [Vec<Images>; 2],
    /// The result of sliding each row of up to four cells.
    slid_rows: Vec<u16>,
}

impl Geometry {
    pub fn new(size: Size) -> Self {
        let (rows, columns) = (size.rows(), size.columns());
        let cells = 0..size.cells();
        let upright = cells.clone().map(|cell| images_of_two(size, cell / columns, cell % columns));
        let on_side = cells.map(|cell| images_of_two(size, cell % rows, cell / rows));
        let slid_rows = (0..1 << 16).map(|row| slide_row(row) as u16).collect();
        Self { size, twos: [upright.collect(), on_side.collect()], slid_rows }
    }

    pub fn cells(&self) -> usize {
        self.size.cells()
    }

    /// The upright key of `board`, if it has this size, no wall and no tile too large to pack.
    pub fn key_of(&self, board: &Board) -> Option<Key> {
        let packed = board.cells().zip(0..).try_fold(0, |key, ((_, cell), index)| match cell {
            Cell::Empty => Some(key),
            Cell::Tile(tile) if tile.exponent() < 15 => {
                Some(key | Key::from(tile.exponent()).checked_shl(4 * index)?)
            }
            _ => None,
        });
        packed.filter(|key| board.size() == self.size && key & ON_SIDE == 0)
    }

    /// The exponent in each cell of `key`.
    #[inline]
    pub fn exponents(&self, key: Key) -> impl Iterator<Item = u64> + use<> {
        (0..self.cells()).map(move |cell| (key & !ON_SIDE) >> (4 * cell) & 0xF)
    }

    #[inline]
    pub fn images(&self, key: Key) -> Images {
        let twos = self.twos_of(key);
        twos.iter()
            .zip(self.exponents(key))
            .fold([0; 4], |images, (two, exponent)| with_tile(&images, two, exponent))
    }

    /// The images of a 2 in each empty cell of `key`.
    #[inline]
    pub fn gaps(&self, key: Key) -> impl Iterator<Item = &Images> {
        const LOW_BITS: Key = 0x1111_1111_1111_1111;
        let twos = self.twos_of(key);
        let tiles = key & !ON_SIDE;
        let filled = tiles | tiles >> 1 | tiles >> 2 | tiles >> 3;
        let mut empty = !filled & LOW_BITS >> (64 - 4 * self.cells());
        std::iter::from_fn(move || {
            let two = twos.get(empty.trailing_zeros() as usize / 4)?;
            empty &= empty - 1;
            Some(two)
        })
    }

    /// The results of moving left, right, up and down, with [`NO_KEY`] for an illegal move.
    #[inline]
    pub fn slides(&self, images: &Images) -> [Key; 4] {
        // With the shape a constant, the loops over rows unroll.
        match (self.size.rows(), self.size.columns()) {
            (3, 3) => self.slides_of_shape(images, 3, 3),
            (rows, columns) => self.slides_of_shape(images, rows, columns),
        }
    }

    /// The result of one move on an upright key.
    pub fn slide(&self, key: Key, direction: Direction) -> Option<Key> {
        let [left, right, up, down] = self.slides(&self.images(key));
        Some([up, down, left, right][direction.index()]).filter(|&after| after != NO_KEY)
    }

    #[inline]
    fn twos_of(&self, key: Key) -> &[Images] {
        &self.twos[usize::from(key & ON_SIDE != 0)]
    }

    #[expect(clippy::inline_always, reason = "the caller's constant shape must reach the loops")]
    #[inline(always)]
    fn slides_of_shape(&self, images: &Images, rows: usize, columns: usize) -> [Key; 4] {
        let on_side = if rows == columns { 0 } else { ON_SIDE };
        let mut results = [NO_KEY; 4];
        for (edge, result) in results.iter_mut().enumerate() {
            let (rows, columns, mark) =
                if edge < 2 { (rows, columns, 0) } else { (columns, rows, on_side) };
            let image = images[edge];
            let (mut slid, mut upside_down) = (0, 0);
            for row in 0..rows {
                let cells =
                    self.slid_row(image >> (4 * columns * row) & ((1 << (4 * columns)) - 1));
                slid |= cells << (4 * columns * row);
                upside_down |= cells << (4 * columns * (rows - 1 - row));
            }
            *result = if slid == image { NO_KEY } else { slid.min(upside_down) | mark };
        }
        results
    }

    #[inline]
    fn slid_row(&self, row: u64) -> u64 {
        self.slid_rows.get(row as usize).map_or_else(|| slide_row(row), |&slid| slid.into())
    }
}

/// `images` with a tile of `exponent` in the empty cell whose 2 has the images `two`.
#[inline]
pub fn with_tile(images: &Images, two: &Images, exponent: u64) -> Images {
    std::array::from_fn(|image| images[image] + two[image] * exponent)
}

fn images_of_two(size: Size, row: usize, column: usize) -> Images {
    let (rows, columns) = (size.rows(), size.columns());
    let cells = [
        row * columns + column,
        row * columns + (columns - 1 - column),
        column * rows + row,
        column * rows + (rows - 1 - row),
    ];
    cells.map(|cell| 1 << (4 * cell))
}

/// Slides a row toward its low bits.
fn slide_row(mut row: u64) -> u64 {
    let (mut slid, mut shift, mut unmerged) = (0, 0, 0);
    while row != 0 {
        let exponent = row & 0xF;
        row >>= 4;
        if exponent == 0 {
            continue;
        }
        if exponent == unmerged {
            slid += 1 << (shift - 4);
            unmerged = 0;
        } else {
            slid |= exponent << shift;
            shift += 4;
            unmerged = exponent;
        }
    }
    slid
}
