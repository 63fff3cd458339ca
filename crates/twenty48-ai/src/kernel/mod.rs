//! The innermost loops, once for each kind of processor. All kinds give identical results.
//!
//! Code that is to be fast is generic over [`Instructions`], is `#[inline(always)]` all the way
//! down, and is entered through [`with_instructions!`], which compiles it once for each kind.

#[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
#[allow(unsafe_code)]
mod bits128;
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32", target_arch = "x86_64"))]
mod operations;
mod portable;
mod step;
#[cfg(test)]
mod tests;
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32", target_arch = "x86_64"))]
mod vector;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::fmt;

pub(crate) use self::portable::Portable;
pub(crate) use self::step::Step;
use crate::bitboard::Bitboard;
use crate::network::Line;
use crate::network::features::{FeatureSet, Features};
use crate::shape::Shape;

/// A set of vector instructions that this processor has. Advice is the same with all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(pub(crate) Kind);

/// A [`Kernel`], with the proof that it can run here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
    Bits128(bits128::Bits128),
    Portable,
}

impl Kernel {
    /// Every kernel that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Kind::Avx2),
            #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
            Some(Kind::Bits128(bits128::Bits128)),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    /// The kernel that is used unless another is asked for.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Portable))
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
            Kind::Bits128(_) => bits128::Bits128::NAME,
            Kind::Portable => "portable",
        })
    }
}

/// Runs `$body` with `$cpu` as the [`Instructions`] of `$kernel`, and compiled for them.
macro_rules! with_instructions {
    ($kernel:expr, $cpu:ident => $body:expr) => {
        match $kernel.0 {
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::Kind::Avx512(proof) => proof.run(
                #[inline(always)]
                |$cpu| $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::Kind::Avx2(proof) => proof.run(
                #[inline(always)]
                |$cpu| $body,
            ),
            #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
            $crate::kernel::Kind::Bits128(instructions) => instructions.run(
                #[inline(always)]
                |$cpu| $body,
            ),
            $crate::kernel::Kind::Portable => {
                let $cpu = $crate::kernel::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_instructions;

/// The sum of each unit over some rows.
pub(crate) type Sums<const LINES: usize> = [Line; LINES];

/// What each of `Direction::ALL` makes of a board.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(crate) struct Expansion {
    pub after: [Bitboard; 4],
    pub features: [Features; 4],
    /// One bit for each move that changes the board.
    pub legal: u8,
}

impl Expansion {
    /// The indexes of the legal moves.
    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = usize> + use<> {
        moves_in(self.legal)
    }
}

/// The indexes of the bits that are set in `legal`.
#[inline(always)]
pub(crate) fn moves_in(mut legal: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let direction = legal.trailing_zeros() as usize % 4;
        legal &= legal.checked_sub(1)?;
        Some(direction)
    })
}

/// What each kind of processor does in its own way.
pub(crate) trait Instructions: Copy {
    /// The board after each of `Direction::ALL`, and a bit for each move that changes it.
    fn slides(self, board: Bitboard, shape: &Shape) -> ([Bitboard; 4], u8);

    /// What the network sees of each of four boards.
    fn features(self, boards: [Bitboard; 4], set: FeatureSet) -> [Features; 4];

    /// Adds `row(0)` to `row(count - 1)` to `sums`, unless one of them is missing.
    ///
    /// Sums saturate. Long training drives some units far below zero, and one that wrapped round
    /// would look active, be pushed further down, and ruin the network.
    fn add_rows<'a, const LINES: usize>(
        self,
        sums: Sums<LINES>,
        count: usize,
        row: impl Fn(usize) -> Option<&'a [Line; LINES]>,
    ) -> Option<Sums<LINES>>;

    /// The positive even units less the positive odd ones.
    fn output<const LINES: usize>(self, sums: &Sums<LINES>) -> i32;

    /// Moves the units of a row by `step`, as they are on or off in `sums`. A weight has 32 bits
    /// here: 16 in `whole` and 16 more in `fraction`.
    fn adjust_row<const LINES: usize>(
        self,
        sums: &Sums<LINES>,
        step: Step,
        whole: &mut [Line; LINES],
        fraction: &mut [Line; LINES],
    );

    fn prefetch<T>(self, item: &T);

    #[inline(always)]
    fn expand(self, board: Bitboard, set: FeatureSet, expansion: &mut Expansion) {
        (expansion.after, expansion.legal) = self.slides(board, set.shape);
        expansion.features = self.features(expansion.after, set);
    }

    /// Starts to fetch a row, so that it is at hand when it is summed.
    #[inline(always)]
    fn prefetch_row<const LINES: usize>(self, row: &[Line; LINES]) {
        for line in row {
            self.prefetch(line);
        }
    }
}
