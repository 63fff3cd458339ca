//! Models of people: players who build toward a corner, look a little way ahead, and slip.

use std::sync::LazyLock;

use dice::Dice;
use twenty48::{Board, Direction};

use super::grid::{self, Grid, LARGEST, WALL};
use crate::Level;

/// For each row, how far its neighbouring tiles are from merging, in doublings.
static ROUGHNESS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let roughness = |row| {
        let tiles = grid::codes(row).into_iter().filter(|&code| code != 0 && code != WALL);
        tiles.clone().zip(tiles.skip(1)).map(|(one, other)| one.abs_diff(other)).sum()
    };
    (0..=u16::MAX).map(roughness).collect()
});

/// The order in which a player likes the cells, as steps from the top left corner.
type Order = [u8; 16];
/// Along the top row, back along the next, and so on.
const SNAKE: Order = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/// Each row from the left, like lines of text.
const ROWS: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// The top row first, and below it a heap.
const SHELF: Order = [0, 1, 2, 3, 5, 5, 5, 5, 7, 7, 7, 7, 9, 9, 9, 9];
/// A heap in the corner.
const HEAP: Order = [0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9];

/// A model of a person at play. Its home is the top left corner.
#[derive(Clone, Copy, Debug)]
pub struct ModelPlayer {
    /// What a point of tile is worth in each cell.
    weights: [f32; 16],
    /// What an empty cell is worth. A doubling between two neighbours costs a quarter of that.
    tidiness: f32,
    /// It looks a second move ahead with fewer empty cells than the first, and a third likewise.
    looks_ahead_below: [u32; 2],
    /// How many moves in a thousand are made at random.
    slips: u32,
    /// Whether it takes whichever corner suits the board for its home.
    roams: bool,
}

const BEGINNERS: [ModelPlayer; 4] = [
    ModelPlayer::new(HEAP, 0.6, 2.0, [0, 0], 30),
    ModelPlayer::new(ROWS, 0.7, 1.0, [2, 0], 40),
    ModelPlayer::new(SNAKE, 0.6, 0.5, [0, 0], 20).roaming(),
    ModelPlayer::new(SHELF, 0.6, 1.0, [0, 0], 30),
];
const INTERMEDIATES: [ModelPlayer; 4] = [
    ModelPlayer::new(SNAKE, 0.6, 0.3, [6, 0], 8).roaming(),
    ModelPlayer::new(SNAKE, 0.35, 0.0, [4, 0], 5),
    ModelPlayer::new(SHELF, 0.5, 0.3, [5, 0], 12),
    ModelPlayer::new(SNAKE, 0.45, 0.1, [6, 0], 8),
];
const EXPERTS: [ModelPlayer; 3] = [
    ModelPlayer::new(SNAKE, 0.6, 4.0, [7, 3], 0).roaming(),
    ModelPlayer::new(SNAKE, 0.7, 2.0, [7, 3], 1),
    ModelPlayer::new(SNAKE, 0.5, 6.0, [7, 3], 1),
];

impl ModelPlayer {
    /// Each step along `order` is worth `fall` times the one before.
    const fn new(
        order: Order,
        fall: f32,
        tidiness: f32,
        looks_ahead_below: [u32; 2],
        slips: u32,
    ) -> Self {
        let (mut weights, mut index) = ([1.0; 16], 0);
        while index < 16 * 16 {
            if index % 16 < order[index / 16] as usize {
                weights[index / 16] *= fall;
            }
            index += 1;
        }
        Self { weights, tidiness, looks_ahead_below, slips, roams: false }
    }

    const fn roaming(self) -> Self {
        Self { roams: true, ..self }
    }

    /// The players whom the judge of `level` has watched. The AI's level borrows the experts.
    pub(super) fn watched(level: Level) -> &'static [Self] {
        match level {
            Level::Beginner => &BEGINNERS,
            Level::Intermediate => &INTERMEDIATES,
            Level::Expert | Level::Ai => &EXPERTS,
        }
    }

    /// A player of `level` whom no judge has watched, by which to measure the judges.
    pub fn held_out(level: Level) -> Self {
        match level {
            Level::Beginner => Self::new(SNAKE, 0.55, 1.0, [0, 0], 30),
            Level::Intermediate => Self::new(SNAKE, 0.5, 0.0, [5, 0], 10),
            Level::Expert | Level::Ai => Self::new(SNAKE, 0.65, 3.0, [8, 3], 1),
        }
    }

    /// The move that it means to make, unless `board` is stuck or larger than 4x4.
    pub fn usual_move(&self, board: &Board) -> Option<Direction> {
        Some(self.usual(Grid::of(board, LARGEST)?)?.0)
    }

    /// The move that it makes in place of its usual one, on the rare turns when it slips.
    pub fn slip(&self, board: &Board, dice: &mut Dice) -> Option<Direction> {
        Some(self.slipped(Grid::of(board, LARGEST)?, dice)?.0)
    }

    /// How many moves it lasts from `slid`, on which a tile is about to fall.
    pub fn play_on(&self, slid: &Board, dice: &mut Dice) -> usize {
        let next = |grid: &Grid| self.next(grid.with_new_tile(dice), dice);
        std::iter::successors(Grid::of(slid, LARGEST), next).skip(1).count()
    }

    /// `grid` after its move, turned so that its home is at the top left.
    pub(super) fn next(&self, grid: Grid, dice: &mut Dice) -> Option<Grid> {
        let grid = if self.roams { self.facing_home(grid) } else { grid };
        Some(self.slipped(grid, dice).or_else(|| self.usual(grid))?.1)
    }

    /// Which of the [images](Grid::images) of `grid` it likes best.
    pub(super) fn home(&self, grid: Grid) -> usize {
        let images = grid.images();
        best_of(0..images.len(), |index| self.placement(images[index])).unwrap_or(0)
    }

    pub(super) fn facing_home(&self, grid: Grid) -> Grid {
        grid.images()[self.home(grid)]
    }

    pub(super) fn usual(&self, grid: Grid) -> Option<(Direction, Grid)> {
        let further = self.looks_ahead_below.iter().filter(|&&cells| grid.empty_count() < cells);
        let further = further.count();
        best_of(grid.moves(), |(_, after)| self.outlook(after, further))
    }

    fn slipped(&self, grid: Grid, dice: &mut Dice) -> Option<(Direction, Grid)> {
        dice.chance(self.slips, 1000).then(|| random_move(grid, dice))?
    }

    /// People plan for a 2, and hope.
    fn outlook(&self, slid: Grid, further: usize) -> f32 {
        const STUCK: f32 = -1000.0;
        if further == 0 {
            return self.placement(slid) + self.tidiness * order(slid);
        }
        let after = |cell| {
            let moves = slid.with(cell, 1).moves();
            moves.map(|(_, next)| self.outlook(next, further - 1)).fold(STUCK, f32::max)
        };
        slid.empty_cells().map(after).sum::<f32>() / slid.empty_count() as f32
    }

    #[inline]
    fn placement(&self, grid: Grid) -> f32 {
        const POINTS: [f32; 16] = [
            0.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0, 2048.0, 4096.0,
            8192.0, 16384.0, 0.0,
        ];
        let cell =
            |cell: u8| self.weights[usize::from(cell)] * POINTS[usize::from(grid.code(cell))];
        [0, 4, 8, 12]
            .map(|row| cell(row) + cell(row + 1) + cell(row + 2) + cell(row + 3))
            .iter()
            .sum()
    }
}

/// Room, less the roughness of rows and columns.
#[inline]
fn order(grid: Grid) -> f32 {
    let roughness = &*ROUGHNESS;
    let lines = grid.rows().into_iter().chain(grid.transposed().rows());
    let rough: u32 = lines.map(|line| u32::from(roughness[usize::from(line)])).sum();
    grid.empty_count() as f32 - rough as f32 / 4.0
}

pub(super) fn random_move(grid: Grid, dice: &mut Dice) -> Option<(Direction, Grid)> {
    grid.moves().nth(dice.below(grid.moves().count() as u32) as usize)
}

/// The first of `choices` with the highest `worth`.
fn best_of<T: Copy>(choices: impl Iterator<Item = T>, worth: impl Fn(T) -> f32) -> Option<T> {
    let valued = choices.map(|choice| (choice, worth(choice)));
    valued.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|best| best.0)
}
