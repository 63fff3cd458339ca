//! The kernels in plain code, for every processor, and for tests to hold the others against.

use super::{Instructions, Step, Sums};
use crate::bitboard::Bitboard;
use crate::network::Line;
use crate::network::features::{FeatureSet, Features, features};
use crate::shape::Shape;

/// No instructions but those that every processor of the target has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

impl Instructions for Portable {
    #[inline]
    fn slides(self, board: Bitboard, shape: &Shape) -> ([Bitboard; 4], u8) {
        let after: [_; 4] =
            std::array::from_fn(|way| slide(board, &shape.lines[way], &shape.still[way]));
        (
            after,
            (0..4).fold(0, |legal, direction| {
                legal | u8::from(after[direction] != board) << direction
            }),
        )
    }

    #[inline]
    fn features(self, boards: [Bitboard; 4], set: FeatureSet) -> [Features; 4] {
        boards.map(|board| features(board, set))
    }

    #[inline]
    fn add_rows<'a, const LINES: usize>(
        self,
        mut sums: Sums<LINES>,
        count: usize,
        row: impl Fn(usize) -> Option<&'a [Line; LINES]>,
    ) -> Option<Sums<LINES>> {
        for index in 0..count {
            let weights = row(index)?.as_flattened();
            for (sum, weight) in sums.as_flattened_mut().iter_mut().zip(weights) {
                *sum = sum.saturating_add(*weight);
            }
        }
        Some(sums)
    }

    #[inline]
    fn output<const LINES: usize>(self, sums: &Sums<LINES>) -> i32 {
        let (pairs, _) = sums.as_flattened().as_chunks();
        pairs.iter().map(|&[even, odd]| i32::from(even.max(0)) - i32::from(odd.max(0))).sum()
    }

    #[inline]
    fn adjust_row<const LINES: usize>(
        self,
        sums: &Sums<LINES>,
        step: Step,
        whole: &mut [Line; LINES],
        fraction: &mut [Line; LINES],
    ) {
        let weights = whole.as_flattened_mut().iter_mut().zip(fraction.as_flattened_mut());
        for (unit, ((whole, fraction), &sum)) in weights.zip(sums.as_flattened()).enumerate() {
            let step = if sum > 0 { step.on } else { step.off };
            let weight = i32::from(*whole) << 16 | i32::from(*fraction as u16);
            let weight = weight.wrapping_add(step.of_unit(unit));
            (*whole, *fraction) = ((weight >> 16) as i16, weight as i16);
        }
    }

    #[inline]
    fn prefetch<T>(self, _: &T) {}
}

fn slide(board: Bitboard, cells: &[u8; 16], still: &[u8; 16]) -> Bitboard {
    let mut after = Bitboard((board.bits() & u128::from_le_bytes(*still)).to_le_bytes());
    for line in cells.as_chunks::<4>().0 {
        let (mut filled, mut mergeable) = (0, 0);
        let tiles = line.iter().filter_map(|&cell| board.0.get(usize::from(cell)).copied());
        for tile in tiles.filter(|&tile| tile != 0) {
            if tile == mergeable {
                after.0[usize::from(line[filled - 1])] += 1;
                mergeable = 0;
            } else {
                after.0[usize::from(line[filled])] = tile;
                (filled, mergeable) = (filled + 1, tile);
            }
        }
    }
    after
}
