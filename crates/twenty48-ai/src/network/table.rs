//! The memory that weights live in.

use std::alloc::{Layout, handle_alloc_error};

use memmap2::MmapMut;

use super::features::Ranking;
use super::{ROWS, Width};

/// Thirty-two weights: one cache line, and one AVX-512 register.
pub type Line = [i16; 32];

/// [`ROWS`] rows of weights, all zero at first. The system supplies pages only as they are written.
pub struct Table {
    memory: MmapMut,
    width: Width,
    /// The ranking that picks the rows.
    pub ranking: Ranking,
}

impl Table {
    /// Running out of memory ends the program, as it does for a `Vec`.
    pub fn zeroed(width: Width) -> Self {
        // Systems align a mapping to huge pages only if its length is a multiple of them.
        const HUGE_PAGE: usize = 2 << 20;
        let bytes = ROWS * width.units() * size_of::<i16>();
        let Ok(memory) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE)) else {
            handle_alloc_error(Layout::array::<u8>(bytes).unwrap_or(Layout::new::<Line>()))
        };
        Self { memory, width, ranking: Ranking::SharedEndgame }
    }

    /// A table that will be written all over. Look-ups jump about, so that with ordinary pages
    /// most of them would miss the processor's cache of addresses.
    pub fn on_huge_pages(width: Width) -> Self {
        let table = Self::zeroed(width);
        // A kernel without huge pages refuses, and the table works all the same.
        #[cfg(target_os = "linux")]
        let _ = table.memory.advise(memmap2::Advice::HugePage);
        table
    }

    #[inline]
    pub fn width(&self) -> Width {
        self.width
    }

    pub fn row(&self, row: usize) -> &[i16] {
        let units = self.width.units();
        &bytemuck::cast_slice(&self.memory)[row * units..][..units]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [i16] {
        let units = self.width.units();
        &mut bytemuck::cast_slice_mut(&mut self.memory)[row * units..][..units]
    }

    /// All rows, for code that is compiled for a width of `LINES` lines. The length is a constant,
    /// which lets the compiler drop the bounds check of each look-up.
    #[inline]
    pub fn rows<const LINES: usize>(&self) -> &[[Line; LINES]] {
        &bytemuck::cast_slice::<u8, Line>(&self.memory).as_chunks().0[..ROWS]
    }

    #[inline]
    pub fn rows_mut<const LINES: usize>(&mut self) -> &mut [[Line; LINES]] {
        &mut bytemuck::cast_slice_mut::<u8, Line>(&mut self.memory).as_chunks_mut().0[..ROWS]
    }
}
