//! What the network sees of a board, in plain code. The vector kernels compute the same.
//!
//! Two steps make different boards look alike, so that what is learned on one serves the others.
//! Idle large tiles are replaced by their rank, since the game among the small tiles is the same
//! whichever large ones stand by. Then the board is turned so that its weight lies top left.

use crate::bitboard::{Bitboard, OUTSIDE};
use crate::shape::Shape;

/// The groups of four cells that each have a table: the rows, the columns and the squares. Sixteen
/// fill a vector, so the seventeenth, the top left square, is read from the rows: see [`entry`].
#[rustfmt::skip]
pub const TUPLES: [[u8; 4]; 16] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15],
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [1, 2, 5, 6], [2, 3, 6, 7], [4, 5, 8, 9], [5, 6, 9, 10],
    [6, 7, 10, 11], [8, 9, 12, 13], [9, 10, 13, 14], [10, 11, 14, 15],
];

/// The exponent of the smallest tile that is ranked: 512.
pub const FIRST_LARGE: u8 = 9;
/// Eight kinds of large tile fit the bits of a byte, so 131072 shares the rank of 65536.
pub const LAST_LARGE: u8 = FIRST_LARGE + 7;

/// For each of [`TUPLES`], the codes of its cells in four bits each, first cell lowest, and then
/// [`interleaved`].
pub type Features = [u16; 16];

/// The low two bits of each code in a byte that holds two.
pub const LOW_PAIRS: u8 = 0x33;

/// Gathers the low two bits of four codes in the low byte, or undoes that.
///
/// A cache places a line by the low bits of its address. With the codes side by side, the common
/// rows, whose cells all hold small tiles, agree in so many of those that they crowd into a tenth of
/// the cache.
#[inline(always)]
pub fn interleaved(entry: u16) -> u16 {
    let differing = (entry >> 2 ^ entry >> 8) & u16::from(LOW_PAIRS);
    entry ^ differing << 2 ^ differing << 8
}

/// The kinds of large tile that leave so little room that the endgame is a hard one.
pub const CROWDED_KINDS: u8 = 6;
/// The bits of 512 and 1024 among the kinds of large tile.
pub const CHAIN_START: u8 = 0b11;

/// How large tiles are coded. Weights mean nothing without the ranking that they were taught with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Tiles keep their exponent up to the first large one that is missing, since all of those can
    /// merge in one chain. Above that gap the largest tile becomes 15, the next 14, and so on.
    AboveGap,
    /// The same, but six kinds of large tile with 512 and 1024 among them are always 14 down to 9.
    /// The hard endgames on the way to 65536 then look like the one before 32768.
    SharedEndgame,
}

impl Ranking {
    /// The ranking that networks are taught with.
    pub const NEWEST: Self = Self::SharedEndgame;

    /// The number of kinds that are coded from 14 down. No board has as many as `AboveGap` asks.
    #[inline(always)]
    pub fn shared_kinds(self) -> u8 {
        match self {
            Self::AboveGap => u8::MAX,
            Self::SharedEndgame => CROWDED_KINDS,
        }
    }
}

/// All that fixes which rows a board picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeatureSet {
    pub shape: &'static Shape,
    pub ranking: Ranking,
}

pub fn features(board: Bitboard, set: FeatureSet) -> Features {
    let codes = turned(ranked(board.0.map(|byte| byte & !OUTSIDE), set.ranking), set.shape);
    TUPLES.map(|cells| {
        let codes = cells.map(|cell| u16::from(codes[usize::from(cell)]));
        interleaved(codes.into_iter().rev().fold(0, |entry, code| entry << 4 | code))
    })
}

/// The number of tables.
pub const TABLES: usize = TUPLES.len() + 1;

/// The place of a board in one of the [`TABLES`].
#[inline]
pub fn entry(features: &Features, table: usize) -> u16 {
    const FIRST_TWO_CELLS: u16 = u16::from_le_bytes([LOW_PAIRS; 2]);
    let top_left = features[0] & FIRST_TWO_CELLS | (features[1] & FIRST_TWO_CELLS) << 2;
    features.get(table).copied().unwrap_or(top_left)
}

/// The code of `cell`, read back from the tuple of its row.
#[inline]
pub fn code_of(features: &Features, cell: usize) -> usize {
    usize::from(interleaved(features[cell / 4]) >> (cell % 4 * 4)) & 15
}

/// How much a tile of `code` weighs when the board is turned. Each weighs nearly three times the
/// last, so that the two largest tiles decide and the turn stays the same for many moves.
pub const fn mass(code: u8) -> i16 {
    [0, 0, 0, 0, 1, 1, 3, 8, 22, 64, 181, 512, 1448, 4096, 11585, 32767][code as usize]
}

fn ranked(exponents: [u8; 16], ranking: Ranking) -> [u8; 16] {
    let kind = |exponent: u8| exponent.min(LAST_LARGE).checked_sub(FIRST_LARGE);
    let present =
        exponents.into_iter().filter_map(kind).fold(0_u8, |kinds, kind| kinds | 1 << kind);
    let is_shared = present.count_ones() == u32::from(ranking.shared_kinds())
        && present & CHAIN_START == CHAIN_START;
    exponents.map(|exponent| match kind(exponent) {
        Some(kind) if is_shared => 15 - (present >> kind).count_ones() as u8,
        Some(kind) if u32::from(kind) > present.trailing_ones() => {
            16 - (present >> kind).count_ones() as u8
        }
        _ => exponent.min(15),
    })
}

fn turned(codes: [u8; 16], shape: &Shape) -> [u8; 16] {
    let [rightward, downward] = shape.from_centre.each_ref().map(|distances| -> i32 {
        (0..16).map(|cell| i32::from(mass(codes[cell])) * i32::from(distances[cell])).sum()
    });
    let mirrored: [u8; 16] = std::array::from_fn(|cell| {
        let across = if rightward > 0 { shape.mirrors[0][cell] } else { 0 };
        let down = if downward > 0 { shape.mirrors[1][cell] } else { 0 };
        codes[(cell ^ usize::from(across | down)) % 16]
    });
    if rightward.abs() > downward.abs() {
        shape.transposed.map(|cell| mirrored.get(usize::from(cell)).copied().unwrap_or(0))
    } else {
        mirrored
    }
}
