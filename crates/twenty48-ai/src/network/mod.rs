//! The n-tuple network that judges a board just after a slide.
//!
//! Each tuple of cells picks a row from its table. A classic n-tuple network has one number in a
//! row and adds them up. A look-up costs a cache line whatever it holds, so here a row is a vector:
//! the vectors are added, negative units are dropped, and the odd units are taken from the even
//! ones. That one bend lets what happens in a corner depend on the whole board.
//!
//! The result is the log-odds of surviving; see [`risk`].

pub mod features;
mod memory;
mod table;

use self::features::{Features, TABLES, code_of, entry, interleaved};
pub use self::memory::Memory;
pub use self::table::{Line, Table};

/// The rows in the table of one tuple.
pub const ENTRIES: usize = 1 << 16;
/// After the tuples' rows come one for each code in each cell. They are what all tuples fall back
/// on where they have learned nothing.
pub const FIRST_CELL_ROW: usize = TABLES * ENTRIES;
/// The rows of a whole network.
pub const ROWS: usize = FIRST_CELL_ROW + 16 * 16;

/// What a risk is still worth when it lies one move further off.
pub const DISCOUNT: f32 = 0.9975;

/// The weight that stands for 1. The sum of a unit has room for sixteen times this.
pub const ONE: f32 = 2048.0;

/// The number of units in each row of a network. Wider is stronger and slower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Width {
    /// 32 units, and 143 MB in training.
    Narrow,
    /// 64 units, and 285 MB in training.
    #[default]
    Medium,
    /// 128 units, and 570 MB in training.
    Wide,
}

impl Width {
    /// The width that has so many units, if there is one.
    pub fn from_units(units: usize) -> Option<Self> {
        [Self::Narrow, Self::Medium, Self::Wide].into_iter().find(|width| width.units() == units)
    }

    /// The number of units.
    #[inline]
    pub const fn units(self) -> usize {
        match self {
            Self::Narrow => 32,
            Self::Medium => 64,
            Self::Wide => 128,
        }
    }

    pub(crate) const fn row_bytes(self) -> usize {
        self.units() * size_of::<i16>()
    }

    /// The log-odds that one step of a network's output stands for.
    #[inline]
    pub(crate) fn output_scale(self) -> f32 {
        1.0 / (ONE * (self.units() as f32).sqrt())
    }
}

/// Runs `$body` with `$lines` as a constant: the cache lines in a row of `$width`.
macro_rules! with_lines {
    ($width:expr, $lines:ident => $body:expr) => {
        match $width {
            $crate::network::Width::Narrow => {
                const $lines: usize = 1;
                $body
            }
            $crate::network::Width::Medium => {
                const $lines: usize = 2;
                $body
            }
            $crate::network::Width::Wide => {
                const $lines: usize = 4;
                $body
            }
        }
    };
}
pub(crate) use with_lines;

#[inline]
pub fn tuple_row(features: &Features, tuple: usize) -> usize {
    tuple * ENTRIES + usize::from(entry(features, tuple))
}

/// The number that `row` has in a file, where codes are not [`interleaved`], or the other way round.
#[inline]
pub fn renumbered(row: usize) -> usize {
    let start = row - row % ENTRIES;
    if row < FIRST_CELL_ROW { start + usize::from(interleaved(row as u16)) } else { row }
}

#[inline]
pub fn cell_row(features: &Features, cell: usize) -> usize {
    FIRST_CELL_ROW + cell * 16 + code_of(features, cell)
}

/// The risk that `log_odds` of surviving stand for: the mean of [`DISCOUNT`] to the power of the
/// moves left in the game. It is 1 for a stuck board, and about the chance of losing within 400 moves.
///
/// Platforms differ in the last bits of `exp`, so the power is computed here from exact operations.
#[inline]
pub fn risk(log_odds: f32) -> f32 {
    const EXPONENT_BIAS: f32 = 127.0;
    let power = (log_odds * std::f32::consts::LOG2_E).clamp(-60.0, 60.0) + EXPONENT_BIAS;
    let whole = power as i32;
    let part = power - whole as f32;
    let two_to_part = 1.0 + part * (0.695_976_1 + part * (0.224_494_4 + part * 0.079_529_5));
    1.0 / (1.0 + f32::from_bits((whole as u32) << 23) * two_to_part)
}
