//! Large blocks of memory that are read at random.

use bytemuck::Pod;

/// Bytes that are all zero at first. Running out of memory ends the program, as it does for a `Vec`.
pub struct Memory(Block);

#[cfg(not(target_arch = "wasm32"))]
type Block = memmap2::MmapMut;
#[cfg(target_arch = "wasm32")]
type Block = Vec<u64>;

impl Memory {
    /// At least `bytes` bytes, on huge pages where the system has them. With ordinary pages, most
    /// look-ups would miss the processor's cache of addresses.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn zeroed(bytes: usize) -> Self {
        use std::alloc::{Layout, handle_alloc_error};

        // Systems align a mapping to huge pages only if its length is a multiple of them.
        const HUGE_PAGE: usize = 2 << 20;
        let Ok(block) = Block::map_anon(bytes.next_multiple_of(HUGE_PAGE)) else {
            handle_alloc_error(Layout::array::<u8>(bytes).unwrap_or(Layout::new::<u8>()))
        };
        // A kernel without huge pages refuses, and the memory works all the same.
        #[cfg(target_os = "linux")]
        let _ = block.advise(memmap2::Advice::HugePage);
        Self(block)
    }

    /// At least `bytes` bytes.
    #[cfg(target_arch = "wasm32")]
    pub fn zeroed(bytes: usize) -> Self {
        Self(vec![0; bytes.div_ceil(size_of::<u64>())])
    }

    #[inline]
    pub fn as_slice<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
