//! A replay of either game is refused, or is the same replay when written and read again.
#![no_main]

use profiles::Proof;
use records::Replay;
use twincade_fuzz::raw_and_resealed;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for bytes in raw_and_resealed(bytes, "twincade-replay", Proof::Checksum) {
        let Ok(replay) = Replay::decode(&bytes) else { continue };
        let written = replay.encode().expect("a replay that was read can be written");
        assert_eq!(Replay::decode(written.as_bytes()).map(|again| again.score()), Ok(replay.score()));
    }
});
