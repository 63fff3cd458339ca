//! The `replay_` text is refused, or reads as a game that survives being written.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| twincade_fuzz::check_outside(b"replay", bytes));
