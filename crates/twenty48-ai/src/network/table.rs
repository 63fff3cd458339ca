//! Every row of a network, as training and packing need them.

use super::features::FeatureSet;
use super::{Memory, ROWS, Width};

/// Thirty-two weights: one cache line, and one AVX-512 register.
pub type Line = [i16; 32];

/// [`ROWS`] rows of weights, all zero at first.
pub struct Table {
    memory: Memory,
    width: Width,
    pub feature_set: FeatureSet,
}

impl Table {
    pub fn zeroed(width: Width, feature_set: FeatureSet) -> Self {
        let memory = Memory::zeroed(ROWS * width.row_bytes());
        Self { memory, width, feature_set }
    }

    #[inline]
    pub fn width(&self) -> Width {
        self.width
    }

    pub fn row(&self, row: usize) -> &[i16] {
        let units = self.width.units();
        &self.memory.as_slice()[row * units..][..units]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [i16] {
        let units = self.width.units();
        &mut self.memory.as_mut_slice()[row * units..][..units]
    }

    /// All rows, for code that is compiled for a width of `LINES` lines. The length is a constant,
    /// which lets the compiler drop the bounds check of each look-up.
    #[inline]
    pub fn rows_mut<const LINES: usize>(&mut self) -> &mut [[Line; LINES]] {
        &mut self.memory.as_mut_slice::<Line>().as_chunks_mut().0[..ROWS]
    }
}
