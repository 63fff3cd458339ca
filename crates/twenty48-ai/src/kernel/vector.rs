//! The kernels on vectors. The four lanes of a vector hold the boards after the four moves.

use bytemuck::{Pod, cast};

use super::operations::{Register, Vectors};
use super::{Instructions, Step, Sums};
use crate::bitboard::{Bitboard, OUTSIDE};
use crate::network::Line;
use crate::network::features::{
    CHAIN_START, FIRST_LARGE, FeatureSet, Features, LAST_LARGE, LOW_PAIRS, Ranking, TUPLES, mass,
};
use crate::shape::Shape;

/// A constant array with `$value` at each `$index`.
macro_rules! constant {
    ([$kind:ty; $length:expr], $index:ident => $value:expr) => {
        const {
            let mut array = [0 as $kind; $length];
            let mut $index = 0;
            while $index < $length {
                array[$index] = $value as $kind;
                $index += 1;
            }
            array
        }
    };
}

impl<V: Vectors> Instructions for V {
    #[inline(always)]
    fn slides(self, board: Bitboard, shape: &Shape) -> ([Bitboard; 4], u8) {
        let before = lanes::<V>(board.0);
        let slid = slide(self, self.pick8(before, Register::of(shape.lines)));
        let still = self.and(before, Register::of(shape.still));
        let after = self.or(self.pick8(slid, Register::of(shape.cells)), still);
        let changed = self.differing_lanes(before, after);
        let legal =
            (0..4).fold(0, |legal, direction| legal | u8::from(changed[direction]) << direction);
        (after.to::<[[u8; 16]; 4]>().map(Bitboard), legal)
    }

    #[inline(always)]
    fn features(self, boards: [Bitboard; 4], set: FeatureSet) -> [Features; 4] {
        let boards = Register::of(boards.map(|board| board.0));
        let exponents = self.and(boards, bytes::<V>(!OUTSIDE));
        entries(self, turned(self, ranked(self, exponents, set.ranking), set.shape))
    }

    #[inline(always)]
    fn add_rows<'a, const LINES: usize>(
        self,
        sums: Sums<LINES>,
        count: usize,
        row: impl Fn(usize) -> Option<&'a [Line; LINES]>,
    ) -> Option<Sums<LINES>> {
        let mut sums = sums.map(Register::of);
        for index in 0..count {
            for (sum, line) in sums.iter_mut().zip(row(index)?) {
                *sum = self.saturating_add16(*sum, Register::of(*line));
            }
        }
        Some(sums.map(Register::to))
    }

    #[inline(always)]
    fn output<const LINES: usize>(self, sums: &Sums<LINES>) -> i32 {
        let mut total = words::<V>(0);
        for &line in sums {
            let active = self.max16(Register::of(line), words::<V>(0));
            total = self.add32(total, self.dot16(active, Register::of([[1_i16, -1]; 16])));
        }
        self.total32(total)
    }

    #[inline(always)]
    fn adjust_row<const LINES: usize>(
        self,
        sums: &Sums<LINES>,
        step: Step,
        whole: &mut [Line; LINES],
        fraction: &mut [Line; LINES],
    ) {
        let (whole_on, whole_off) = (words::<V>(step.on.whole), words::<V>(step.off.whole));
        let (part_on, part_off) = (words::<V>(step.on.fraction), words::<V>(step.off.fraction));
        for line in 0..LINES {
            let (sums, before) = (Register::of(sums[line]), Register::of(fraction[line]));
            let after = self.add16(before, self.if_positive16(sums, part_on, part_off));
            let moved = self
                .add16(Register::of(whole[line]), self.if_positive16(sums, whole_on, whole_off));
            whole[line] = self.count_less16(moved, after, before).to();
            fraction[line] = after.to();
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, item: &T) {
        self.prefetch_line(item);
    }
}

/// The same 16 bytes in each lane.
#[inline(always)]
fn lanes<V: Vectors>(lane: impl Pod) -> V::Vector {
    Register::of([lane; 4])
}

#[inline(always)]
fn words<V: Vectors>(word: u32) -> V::Vector {
    Register::of([word; 16])
}

#[inline(always)]
fn bytes<V: Vectors>(byte: u8) -> V::Vector {
    Register::of([byte; 64])
}

/// Slides sixteen lines of four bytes toward their first byte.
#[inline(always)]
fn slide<V: Vectors>(v: V, mut lines: V::Vector) -> V::Vector {
    for place in [2, 1, 0] {
        let tile = v.and(lines, words::<V>(0xFF << (8 * place)));
        lines = v.if_zero32(tile, without(v, lines, place), lines);
    }
    for place in [0, 1, 2] {
        let (byte, closed) = (words::<V>(0xFF << (8 * place)), without(v, lines, place));
        let merged = v.add8(closed, v.min8(lines, words::<V>(1 << (8 * place))));
        // Two empty cells count as equal too, which does no harm: only empty cells follow them.
        lines = v.if_zero32(v.and(v.xor(lines, closed), byte), merged, lines);
    }
    lines
}

/// Drops the byte at `place` from each line, and closes the gap.
#[inline(always)]
fn without<V: Vectors>(v: V, lines: V::Vector, place: u32) -> V::Vector {
    let kept = (1 << (8 * place)) - 1;
    let shifted = v.shift_right32(lines, words::<V>(8));
    v.or(v.and(lines, words::<V>(kept)), v.and(shifted, words::<V>(!kept)))
}

/// Swaps each run of `RUN` bytes with its neighbour.
#[inline(always)]
fn swapped<V: Vectors, const RUN: usize>(v: V, vector: V::Vector) -> V::Vector {
    v.pick8(vector, lanes::<V>(constant!([u8; 16], byte => byte ^ RUN)))
}

#[inline(always)]
fn ranked<V: Vectors>(v: V, boards: V::Vector, ranking: Ranking) -> V::Vector {
    // The kind of a small tile is negative, so that it picks 0 from every table.
    let kinds = v.sub8(v.min8(boards, bytes::<V>(LAST_LARGE)), bytes::<V>(FIRST_LARGE));
    let own = v.pick8(lanes::<V>(constant!([u8; 16], kind => 1_u32 << kind)), kinds);
    let present = v.or(own, swapped::<V, 8>(v, own));
    let present = v.or(present, swapped::<V, 4>(v, present));
    let present = v.or(present, swapped::<V, 2>(v, present));
    let present = v.or(present, swapped::<V, 1>(v, present));
    let unlike_shared = v.or(
        v.xor(count_bits(v, present), bytes::<V>(ranking.shared_kinds())),
        v.xor(v.and(present, bytes::<V>(CHAIN_START)), bytes::<V>(CHAIN_START)),
    );
    // Adding one clears the bits below the first gap. Those tiles then count as small.
    let ranked_kinds = v.if_zero32(unlike_shared, present, v.add8(present, bytes::<V>(1)));
    let is_ranked = v.min8(v.and(own, ranked_kinds), bytes::<V>(1));
    let kinds = v.or(kinds, v.sub8(is_ranked, bytes::<V>(1)));
    // A shared endgame counts each tile among those above it, and so starts from 14.
    let counted = v.if_zero32(
        unlike_shared,
        lanes::<V>(constant!([u8; 16], kind => 0xFF_u32 << kind)),
        lanes::<V>(constant!([u8; 16], kind => 0xFE_u32 << kind)),
    );
    let above = count_bits(v, v.and(present, v.pick8(counted, kinds)));
    let nibble = bytes::<V>(15);
    v.sub8(v.or(v.min8(boards, nibble), v.pick8(nibble, kinds)), above)
}

/// The bits that are set in each byte.
#[inline(always)]
fn count_bits<V: Vectors>(v: V, vector: V::Vector) -> V::Vector {
    let (counts, nibble) =
        (lanes::<V>(constant!([u8; 16], bits => bits.count_ones())), bytes::<V>(15));
    let high = v.and(v.shift_right32(vector, words::<V>(4)), nibble);
    v.add8(v.pick8(counts, v.and(vector, nibble)), v.pick8(counts, high))
}

#[inline(always)]
fn turned<V: Vectors>(v: V, codes: V::Vector, shape: &Shape) -> V::Vector {
    let low = v.pick8(lanes::<V>(constant!([u8; 16], code => mass(code as u8))), codes);
    let high = v.pick8(lanes::<V>(constant!([u8; 16], code => mass(code as u8) >> 8)), codes);
    let halves = [v.zip_low8(low, high), v.zip_high8(low, high)];
    let rightward = moment(v, halves, shape.from_centre[0]);
    let downward = moment(v, halves, shape.from_centre[1]);
    let zero = words::<V>(0);
    let mirror = v.or(
        v.and(v.greater32(rightward, zero), lanes::<V>(shape.mirrors[0])),
        v.and(v.greater32(downward, zero), lanes::<V>(shape.mirrors[1])),
    );
    let transpose = v.greater32(
        v.max32(rightward, v.sub32(zero, rightward)),
        v.max32(downward, v.sub32(zero, downward)),
    );
    let in_place = lanes::<V>(constant!([u8; 16], cell => cell));
    let mirrored = v.pick8(codes, v.xor(in_place, mirror));
    v.pick8(mirrored, v.if_zero32(transpose, in_place, lanes::<V>(shape.transposed)))
}

/// The sum of each board's masses times `distances`, in every word of its lane.
#[inline(always)]
fn moment<V: Vectors>(v: V, masses: [V::Vector; 2], distances: [i16; 16]) -> V::Vector {
    let [top, bottom]: [[i16; 8]; 2] = cast(distances);
    let parts =
        v.add32(v.dot16(masses[0], lanes::<V>(top)), v.dot16(masses[1], lanes::<V>(bottom)));
    let parts = v.add32(parts, swapped::<V, 8>(v, parts));
    v.add32(parts, swapped::<V, 4>(v, parts))
}

#[inline(always)]
fn entries<V: Vectors>(v: V, codes: V::Vector) -> [Features; 4] {
    let raised = v.shift_left32(codes, words::<V>(4));
    let first = v.pick8(codes, lanes::<V>(constant!([u8; 16], tuple => TUPLES[tuple][0])));
    let second = v.pick8(raised, lanes::<V>(constant!([u8; 16], tuple => TUPLES[tuple][1])));
    let third = v.pick8(codes, lanes::<V>(constant!([u8; 16], tuple => TUPLES[tuple][2])));
    let fourth = v.pick8(raised, lanes::<V>(constant!([u8; 16], tuple => TUPLES[tuple][3])));
    let (low, high) = (v.or(first, second), v.or(third, fourth));
    let two = words::<V>(2);
    let differing = v.and(v.xor(v.shift_right32(low, two), high), bytes::<V>(LOW_PAIRS));
    let (low, high) = (v.xor(low, v.shift_left32(differing, two)), v.xor(high, differing));
    let early: [[u16; 8]; 4] = v.zip_low8(low, high).to();
    let late: [[u16; 8]; 4] = v.zip_high8(low, high).to();
    cast([early[0], late[0], early[1], late[1], early[2], late[2], early[3], late[3]])
}
