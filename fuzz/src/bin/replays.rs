//! A replay of either game is refused, or has the same score when written and read again.
#![no_main]

use records::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = Replay::decode(bytes) else { return };
    let written = replay.encode().expect("a replay that was read can be written");
    assert_eq!(Replay::decode(written.as_bytes()).map(|again| again.score()), Ok(replay.score()));
});
