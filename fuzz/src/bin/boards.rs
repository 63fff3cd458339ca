//! Whatever the board reader accepts reads back the same from its written form.
#![no_main]

use twenty48::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Board::read_bytes(bytes) {
        Ok(board) => assert_eq!(Board::read(&board.to_string()), Ok(board)),
        Err(cause) => assert!(!cause.to_string().is_empty()),
    }
});
