//! What a set of vector instructions must offer for the kernels to run on it.

use bytemuck::{Pod, cast};

/// Sixty-four bytes held in registers.
pub trait Register: Copy {
    /// The bytes of `plain`, which has 64.
    fn of(plain: impl Pod) -> Self;
    /// The same bytes as any plain type of that size.
    fn to<T: Pod>(self) -> T;
}

impl<Part, const PARTS: usize> Register for [Part; PARTS]
where
    Self: Pod,
{
    #[inline(always)]
    fn of(plain: impl Pod) -> Self {
        cast(plain)
    }

    #[inline(always)]
    fn to<T: Pod>(self) -> T {
        cast(self)
    }
}

/// Operations on 64 bytes, seen as four lanes of 16. Nothing crosses from one lane to another.
/// The number in a name is the width of the elements, in bits.
pub trait Vectors: Copy {
    type Vector: Register;

    /// Asks for the cache line that `item` starts in.
    fn prefetch_line<T>(self, item: &T);
    /// For each byte of `picks`, that byte of the same lane of `from`, or 0 if its top bit is set.
    /// Processors differ on picks from 16 to 127.
    fn pick8(self, from: Self::Vector, picks: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn zip_low8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn zip_high8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Multiplies, and adds each pair of products into 32 bits.
    fn dot16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Every element of `bits` must be the same, here and in `shift_right32`.
    fn shift_left32(self, a: Self::Vector, bits: Self::Vector) -> Self::Vector;
    fn shift_right32(self, a: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// All ones where `a` is greater than `b`, as signed numbers.
    fn greater32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `yes` where `test` is zero, and `no` elsewhere.
    fn if_zero32(self, test: Self::Vector, yes: Self::Vector, no: Self::Vector) -> Self::Vector;
    /// `yes` where `test` is above zero, and `no` elsewhere.
    fn if_positive16(self, test: Self::Vector, yes: Self::Vector, no: Self::Vector)
    -> Self::Vector;
    /// `a + 1` where `low` is less than `high` as unsigned numbers, and `a` elsewhere.
    fn count_less16(self, a: Self::Vector, low: Self::Vector, high: Self::Vector) -> Self::Vector;
    /// Whether `a` and `b` differ, in each lane.
    fn differing_lanes(self, a: Self::Vector, b: Self::Vector) -> [bool; 4];
    /// The sum of all sixteen elements.
    fn total32(self, a: Self::Vector) -> i32;
}
