//! A small network that tells how many more moves a player of one level will last.
//!
//! It has a weight for each content of a row, a column or a square of four cells. The weights of a
//! board add up to the logarithm of its value, because faults cost shares of a game and not moves.
//!
//! Two things keep those weights from saying what is not so. How far the game has come is told by
//! a weight of its own, for the sum of the tiles. And each stage of the game has its own weights,
//! since a muddle of small tiles that is grave beside a 1024 costs nothing beside a 32.

use std::sync::LazyLock;

use super::grid::{self, Grid, WALL};
use super::player::ModelPlayer;
use crate::new_tiles::NEW_TILES;

/// The groups of four cells on a board: four of each kind but the last.
const GROUPS: usize = 17;
/// The weights of a board: one for each group, and then one for its sum.
pub const WEIGHTS: usize = GROUPS + 1;
/// The exponents of the largest tile from which each later stage begins.
const STAGES: [u8; 2] = [7, 9];
/// Sums share a weight in steps of 8, up to this many steps.
const SUMS: usize = 2048;
/// The sum's weight counts so many times, because it has further to reach.
const SUM_FACTOR: f32 = 4.0;
/// The value of a board whose weights are all 0.
const UNTAUGHT: f32 = 300.0;

/// For each kind of group, the other orders of its cells that mirroring and turning give.
const SYMMETRIES: [&[[usize; 4]]; 5] = [
    // An outer row, and an inner one.
    &[[3, 2, 1, 0]],
    &[[3, 2, 1, 0]],
    // A square in a corner, at an edge, and in the middle.
    &[[0, 2, 1, 3]],
    &[[1, 0, 3, 2]],
    &[
        [0, 2, 1, 3],
        [1, 0, 3, 2],
        [1, 3, 0, 2],
        [2, 0, 3, 1],
        [2, 3, 0, 1],
        [3, 1, 2, 0],
        [3, 2, 1, 0],
    ],
];

/// Where the weight of each group lies. Images of one group share a weight.
static SLOTS: LazyLock<Slots> = LazyLock::new(Slots::new);

struct Slots {
    /// By the kind of group, and then by its four codes.
    of: Vec<u32>,
    count: usize,
}

impl Slots {
    fn new() -> Self {
        let mut slots = Self { of: Vec::with_capacity(SYMMETRIES.len() << 16), count: 0 };
        for (kind, orders) in SYMMETRIES.into_iter().enumerate() {
            for four in 0..=u16::MAX {
                let codes = grid::codes(four);
                let images = orders.iter().map(|order| grid::joined(order.map(|at| codes[at])));
                let slot = match images.min().filter(|&first| first < four) {
                    _ if codes.contains(&WALL) => 0,
                    Some(first) => slots.of[kind << 16 | usize::from(first)],
                    None => {
                        slots.count += 1;
                        slots.count as u32 - 1
                    }
                };
                slots.of.push(slot);
            }
        }
        slots
    }
}

/// The weights of one level.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueTable(pub Vec<f32>);

impl ValueTable {
    /// How many weights a table has.
    pub fn length() -> usize {
        SUMS + (STAGES.len() + 1) * SLOTS.count
    }

    /// Where the weights of `grid` lie. It has no walls.
    #[inline]
    pub fn slots(grid: Grid) -> [usize; WEIGHTS] {
        let (slots, turns, largest) = (&*SLOTS, grid.turns(), grid.largest());
        let stage = SUMS + slots.count * STAGES.iter().filter(|&&first| largest >= first).count();
        let square = |bits: u64| bits & 0xFF | (bits >> 8) & 0xFF00;
        std::array::from_fn(|index| {
            if index == GROUPS {
                return (grid.tile_sum() / 8).min(SUMS - 1);
            }
            let (kind, Grid(bits)) = (index / 4, turns[index % 4]);
            let four =
                [bits, bits >> 16, square(bits), square(bits >> 4), square(bits >> 20)][kind];
            stage + slots.of[kind << 16 | usize::from(four as u16)] as usize
        })
    }

    #[inline]
    pub fn value_of(&self, [groups @ .., sum]: &[usize; WEIGHTS]) -> f32 {
        let of_groups: f32 = groups.iter().map(|&slot| self.0[slot]).sum();
        UNTAUGHT * (of_groups + SUM_FACTOR * self.0[*sum]).exp()
    }

    /// The moves still to come from `slid`, on which a tile is about to fall.
    #[inline]
    pub fn value(&self, slid: Grid) -> f32 {
        self.value_of(&Self::slots(slid))
    }

    /// The same after `players` have answered so many new `tiles`, which evens out the errors of
    /// single weights. They share the cells between them. Taking the best answer instead of theirs
    /// would seek those errors out, and forget who plays on.
    pub fn value_ahead(&self, slid: Grid, players: &[ModelPlayer], tiles: u8) -> f32 {
        if tiles == 0 {
            return self.value(slid);
        }
        let after = |cell: u8, (code, chance): (u8, f32)| {
            let player = &players[usize::from(cell + cell / 4 + tiles) % players.len()];
            // The rare 4 is followed less far.
            let further = |next| self.value_ahead(next, players, tiles.saturating_sub(code));
            player
                .usual(slid.with(cell, code))
                .map_or(0.0, |(_, next)| chance * (1.0 + further(next)))
        };
        let at = |cell| after(cell, NEW_TILES[0]) + after(cell, NEW_TILES[1]);
        slid.empty_cells().map(at).sum::<f32>() / slid.empty_count() as f32
    }
}
