//! What the targets for other programs' formats share.

use records::{Replay, write_vrs};
use twenty48::Game;

/// Reads `bytes` behind `prefix`, which keeps the fuzzer inside one format. A game is refused with
/// a cause, or comes to the same end from each format that Twincade can write it in.
pub fn check_outside(prefix: &[u8], bytes: &[u8]) {
    let game = match Replay::open(&[prefix, bytes].concat()) {
        Ok(Replay::Twenty48(game)) => game,
        Ok(Replay::Defender(_)) => return,
        Err(cause) => return assert!(!cause.to_string().is_empty()),
    };
    let replay = Replay::of_2048(&game).encode().expect("a game that was read can be written");
    assert_eq!(reopen(replay.as_bytes()), game);
    if let Ok(vrs) = write_vrs(&game) {
        let again = reopen(&vrs);
        assert_eq!((again.board(), again.score()), (game.board(), game.score()));
    }
}

fn reopen(bytes: &[u8]) -> Box<Game> {
    match Replay::open(bytes) {
        Ok(Replay::Twenty48(game)) => game,
        other => panic!("what was written cannot be read: {other:?}"),
    }
}
