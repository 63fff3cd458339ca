//! The same 512-bit operations on WebAssembly's simd128 and on Arm's NEON, where four registers make
//! one vector. Every 64-bit Arm processor has NEON, and an engine without simd128 refuses the whole
//! module, so neither needs to be detected.

#![allow(clippy::wildcard_imports)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{uint8x16_t as Lane, *};
#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::{v128 as Lane, *};

use bytemuck::cast;

use super::operations::Vectors;

/// The 128-bit vector instructions of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits128;

impl Bits128 {
    pub const NAME: &str = if cfg!(target_arch = "wasm32") { "simd128" } else { "neon" };

    /// Runs `work`, which is to be inlined, compiled for these instructions.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        work(self)
    }
}

/// Implements [`Vectors`] from one line for each operation: its simd128 form, then its NEON form.
/// Either is applied to all four lanes.
macro_rules! operations {
    ($($name:ident($($operand:ident),+) = $simd128:expr, $neon:expr;)+) => {
        impl Vectors for Bits128 {
            type Vector = [Lane; 4];

            $(#[inline(always)]
            fn $name(self, $($operand: [Lane; 4]),+) -> [Lane; 4] {
                #[cfg(target_arch = "wasm32")]
                #[inline(always)]
                fn lane($($operand: Lane),+) -> Lane {
                    $simd128
                }
                #[cfg(target_arch = "aarch64")]
                #[inline(always)]
                fn lane($($operand: Lane),+) -> Lane {
                    // NEON has a type for each width of element, which the operation implies.
                    $(let $operand = cast($operand);)+
                    // SAFETY: NEON is part of AArch64.
                    cast(unsafe { $neon })
                }
                [lane($($operand[0]),+), lane($($operand[1]),+), lane($($operand[2]),+), lane($($operand[3]),+)]
            })+

            #[inline(always)]
            fn prefetch_line<T>(self, item: &T) {
                prefetch(item);
            }

            #[inline(always)]
            fn differing_lanes(self, a: [Lane; 4], b: [Lane; 4]) -> [bool; 4] {
                let [first, second, third, fourth] = self.xor(a, b);
                [has_bits(first), has_bits(second), has_bits(third), has_bits(fourth)]
            }

            #[inline(always)]
            fn total32(self, [a, b, c, d]: [Lane; 4]) -> i32 {
                let pairs = self.add32([a, b, a, b], [c, d, c, d]);
                let [all, ..] = self.add32(pairs, [pairs[1]; 4]);
                cast::<_, [i32; 4]>(all).into_iter().fold(0, i32::wrapping_add)
            }
        }
    };
}

operations! {
    pick8(a, b) = u8x16_swizzle(a, b), vqtbl1q_u8(a, b);
    and(a, b) = v128_and(a, b), vandq_u8(a, b);
    or(a, b) = v128_or(a, b), vorrq_u8(a, b);
    xor(a, b) = v128_xor(a, b), veorq_u8(a, b);
    add8(a, b) = u8x16_add(a, b), vaddq_u8(a, b);
    sub8(a, b) = u8x16_sub(a, b), vsubq_u8(a, b);
    min8(a, b) = u8x16_min(a, b), vminq_u8(a, b);
    zip_low8(a, b) =
        u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
        vzip1q_u8(a, b);
    zip_high8(a, b) =
        u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        vzip2q_u8(a, b);
    add16(a, b) = i16x8_add(a, b), vaddq_s16(a, b);
    saturating_add16(a, b) = i16x8_add_sat(a, b), vqaddq_s16(a, b);
    max16(a, b) = i16x8_max(a, b), vmaxq_s16(a, b);
    dot16(a, b) =
        i32x4_dot_i16x8(a, b),
        vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
    add32(a, b) = i32x4_add(a, b), vaddq_s32(a, b);
    max32(a, b) = i32x4_max(a, b), vmaxq_s32(a, b);
    sub32(a, b) = i32x4_sub(a, b), vsubq_s32(a, b);
    shift_left32(a, b) = u32x4_shl(a, u32x4_extract_lane::<0>(b)), vshlq_u32(a, b);
    shift_right32(a, b) = u32x4_shr(a, u32x4_extract_lane::<0>(b)), vshlq_u32(a, vnegq_s32(b));
    greater32(a, b) = i32x4_gt(a, b), vcgtq_s32(a, b);
    if_zero32(test, yes, no) =
        v128_bitselect(yes, no, u32x4_eq(test, u32x4_splat(0))),
        vbslq_u32(vceqzq_u32(test), yes, no);
    if_positive16(test, yes, no) =
        v128_bitselect(yes, no, i16x8_gt(test, i16x8_splat(0))),
        vbslq_u16(vcgtzq_s16(test), yes, no);
    count_less16(a, low, high) = i16x8_sub(a, u16x8_lt(low, high)), vsubq_u16(a, vcltq_u16(low, high));
}

#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn has_bits(lane: Lane) -> bool {
    v128_any_true(lane)
}

#[cfg(target_arch = "aarch64")]
#[inline(always)]
fn has_bits(lane: Lane) -> bool {
    // SAFETY: NEON is part of AArch64.
    unsafe { vmaxvq_u32(cast(lane)) != 0 }
}

/// WebAssembly has no such instruction.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn prefetch<T>(_: &T) {}

#[cfg(target_arch = "aarch64")]
#[inline(always)]
fn prefetch<T>(item: &T) {
    let address = std::ptr::from_ref(item);
    // SAFETY: a prefetch changes nothing that a program can see.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
    }
}
