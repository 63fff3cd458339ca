//! The same 512-bit operations on AVX-512 and on AVX2, where two registers make one vector.
//!
//! Each use of an instruction rests on one fact: a value of [`Avx512`] or [`Avx2`] comes only from
//! `detect`, so holding one proves that the processor has the instructions.

#![allow(clippy::wildcard_imports)]

use std::arch::x86_64::*;
use std::mem::transmute;

use bytemuck::{Pod, cast};

use super::operations::{Register, Vectors};

impl Register for __m512i {
    #[inline(always)]
    fn of(plain: impl Pod) -> Self {
        // SAFETY: both types are 64 bytes, of which any value is valid.
        unsafe { transmute::<[__m256i; 2], Self>(cast(plain)) }
    }

    #[inline(always)]
    fn to<T: Pod>(self) -> T {
        // SAFETY: both types are 64 bytes, of which any value is valid.
        cast(unsafe { transmute::<Self, [__m256i; 2]>(self) })
    }
}

/// Asks for the cache line that `item` starts in.
#[inline(always)]
fn prefetch<T>(item: &T) {
    // SAFETY: SSE is part of x86-64, and a prefetch changes nothing that a program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
}

/// Proof that the processor has AVX-512 F and BW.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        (present && Avx2::detect().is_some()).then_some(Self(()))
    }

    /// Runs `work`, which is to be inlined, compiled for these instructions.
    #[inline]
    pub fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512vl,avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(proof: Avx512, work: impl FnOnce(Avx512) -> R) -> R {
            work(proof)
        }
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { enabled(self, work) }
    }
}

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (bits && is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("avx2"))
            .then_some(Self(()))
    }

    /// Runs `work`, which is to be inlined, compiled for these instructions.
    #[inline]
    pub fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(proof: Avx2, work: impl FnOnce(Avx2) -> R) -> R {
            work(proof)
        }
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { enabled(self, work) }
    }
}

/// Implements [`Vectors`] from one line for each operation: its AVX-512 form, then its AVX2 form,
/// which is applied to both halves.
macro_rules! operations {
    ($($name:ident($($operand:ident),+) = $avx512:expr, $avx2:expr;)+) => {
        impl Vectors for Avx512 {
            type Vector = __m512i;

            #[inline(always)]
            fn prefetch_line<T>(self, item: &T) {
                prefetch(item);
            }

            $(#[inline(always)]
            fn $name(self, $($operand: __m512i),+) -> __m512i {
                // SAFETY: `self` proves that the processor has AVX-512.
                unsafe { $avx512 }
            })+

            #[inline(always)]
            fn differing_lanes(self, a: __m512i, b: __m512i) -> [bool; 4] {
                // SAFETY: `self` proves that the processor has AVX-512.
                cast::<_, [u16; 4]>(unsafe { _mm512_cmpneq_epi8_mask(a, b) }).map(|bytes| bytes != 0)
            }

            #[inline(always)]
            fn total32(self, a: __m512i) -> i32 {
                // SAFETY: `self` proves that the processor has AVX-512.
                unsafe { _mm512_reduce_add_epi32(a) }
            }
        }

        impl Vectors for Avx2 {
            type Vector = [__m256i; 2];

            #[inline(always)]
            fn prefetch_line<T>(self, item: &T) {
                prefetch(item);
            }

            $(#[inline(always)]
            fn $name(self, $($operand: [__m256i; 2]),+) -> [__m256i; 2] {
                // SAFETY: `self` proves that the processor has AVX2.
                unsafe { [{ $(let $operand = $operand[0];)+ $avx2 }, { $(let $operand = $operand[1];)+ $avx2 }] }
            })+

            #[inline(always)]
            fn differing_lanes(self, a: [__m256i; 2], b: [__m256i; 2]) -> [bool; 4] {
                // SAFETY: `self` proves that the processor has AVX2.
                let same = unsafe {
                    [_mm256_movemask_epi8(_mm256_cmpeq_epi8(a[0], b[0])), _mm256_movemask_epi8(_mm256_cmpeq_epi8(a[1], b[1]))]
                };
                cast::<_, [u16; 4]>(same).map(|bytes| bytes != u16::MAX)
            }

            #[inline(always)]
            fn total32(self, a: [__m256i; 2]) -> i32 {
                cast::<_, [i32; 16]>(a).into_iter().fold(0, i32::wrapping_add)
            }
        }
    };
}

operations! {
    pick8(a, b) = _mm512_shuffle_epi8(a, b), _mm256_shuffle_epi8(a, b);
    and(a, b) = _mm512_and_si512(a, b), _mm256_and_si256(a, b);
    or(a, b) = _mm512_or_si512(a, b), _mm256_or_si256(a, b);
    xor(a, b) = _mm512_xor_si512(a, b), _mm256_xor_si256(a, b);
    add8(a, b) = _mm512_add_epi8(a, b), _mm256_add_epi8(a, b);
    sub8(a, b) = _mm512_sub_epi8(a, b), _mm256_sub_epi8(a, b);
    min8(a, b) = _mm512_min_epu8(a, b), _mm256_min_epu8(a, b);
    zip_low8(a, b) = _mm512_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(a, b);
    zip_high8(a, b) = _mm512_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(a, b);
    add16(a, b) = _mm512_add_epi16(a, b), _mm256_add_epi16(a, b);
    saturating_add16(a, b) = _mm512_adds_epi16(a, b), _mm256_adds_epi16(a, b);
    max16(a, b) = _mm512_max_epi16(a, b), _mm256_max_epi16(a, b);
    dot16(a, b) = _mm512_madd_epi16(a, b), _mm256_madd_epi16(a, b);
    add32(a, b) = _mm512_add_epi32(a, b), _mm256_add_epi32(a, b);
    max32(a, b) = _mm512_max_epi32(a, b), _mm256_max_epi32(a, b);
    sub32(a, b) = _mm512_sub_epi32(a, b), _mm256_sub_epi32(a, b);
    shift_left32(a, b) = _mm512_sllv_epi32(a, b), _mm256_sllv_epi32(a, b);
    shift_right32(a, b) = _mm512_srlv_epi32(a, b), _mm256_srlv_epi32(a, b);
    greater32(a, b) = _mm512_maskz_set1_epi32(_mm512_cmpgt_epi32_mask(a, b), -1), _mm256_cmpgt_epi32(a, b);
    if_zero32(test, yes, no) =
        _mm512_mask_mov_epi32(no, _mm512_testn_epi32_mask(test, test), yes),
        _mm256_blendv_epi8(no, yes, _mm256_cmpeq_epi32(test, _mm256_setzero_si256()));
    if_positive16(test, yes, no) =
        _mm512_mask_mov_epi16(no, _mm512_cmpgt_epi16_mask(test, _mm512_setzero_si512()), yes),
        _mm256_blendv_epi8(no, yes, _mm256_cmpgt_epi16(test, _mm256_setzero_si256()));
    count_less16(a, low, high) =
        _mm512_mask_add_epi16(a, _mm512_cmplt_epu16_mask(low, high), a, _mm512_set1_epi16(1)),
        _mm256_add_epi16(a, _mm256_min_epu16(_mm256_subs_epu16(high, low), _mm256_set1_epi16(1)));
}
