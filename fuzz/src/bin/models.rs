//! A model file is refused, or gives advice.
#![no_main]

use twenty48_ai::{Advisor, Model, Strength};

const HEADER_LENGTH: usize = 40;
const BITMAP_LENGTH: usize = 139_296;
/// The part of the bitmap that the fuzzer writes.
const FUZZED_BITMAP: usize = 4;

/// `bytes` with the bitmap filled up with zeros. A whole one is longer than a fuzzer's inputs, so
/// it would otherwise never reach the rows.
fn padded(bytes: &[u8]) -> Option<Vec<u8>> {
    let (start, rows) = bytes.split_at_checked(HEADER_LENGTH + FUZZED_BITMAP)?;
    Some([start, &vec![0; BITMAP_LENGTH - FUZZED_BITMAP], rows].concat())
}

/// `file` with the length and checksums that fit it, as `docs/ai.md` lays them out.
fn resealed(file: &[u8]) -> Option<Vec<u8>> {
    let (header, body) = file.split_at_checked(HEADER_LENGTH)?;
    let length = (body.len() as u64).to_le_bytes();
    let fields = [&header[..24], &length, &crc32fast::hash(body).to_le_bytes()].concat();
    Some([&fields[..], &crc32fast::hash(&fields).to_le_bytes(), body].concat())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = padded(bytes).and_then(|file| resealed(&file));
    for file in [Some(bytes.to_vec()), resealed(bytes), whole].into_iter().flatten() {
        let Ok(model) = Model::from_bytes(&file) else { continue };
        let board = "2 2 0 0/0 4 4 8/0 0 0 0/2 0 0 2".parse().expect("a valid board");
        assert!(Advisor::new(&model, Strength::Instant).advise(&board).best().is_some());
    }
});
