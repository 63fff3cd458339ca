//! Refuses work that the memory would not hold. Running out later would abort the program.

use crate::failure::Failure;

/// What a thread takes for itself: its stack, and the addresses that glibc reserves for its heap.
const THREAD_BYTES: u64 = 66 << 20;

/// Checks that the system would give `bytes` more, to work on `threads` threads.
pub fn check(bytes: u64, threads: usize) -> Result<(), Failure> {
    let needed = bytes.saturating_add(THREAD_BYTES * threads as u64);
    let mut trial = Vec::<u8>::new();
    let reserved = trial.try_reserve_exact(usize::try_from(needed).unwrap_or(usize::MAX));
    // An allocation that nothing uses may be optimised away, and would then always succeed.
    std::hint::black_box(&trial);
    reserved.map_err(|_| {
        let advice = if threads > 1 { "; try fewer --threads" } else { "" };
        let megabytes = needed / 1_000_000;
        Failure::refused(format!("not enough memory: this needs about {megabytes} MB{advice}"))
    })
}
