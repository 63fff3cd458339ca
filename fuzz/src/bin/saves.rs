//! A save is refused, or holds a game that can be played on.
#![no_main]

use records::SaveFile;
use storage::Proof;
use twenty48::{Action, Direction};
use twincade_fuzz::{USER, put, raw_and_resealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let account = &USER.1;
    let file = SaveFile::of(account);
    for bytes in raw_and_resealed(bytes, "twincade-2048-save", Proof::Seal(account.key())) {
        put(file.path(), &bytes);
        let Ok(mut save) = file.read() else { continue };
        for action in
            [Action::Redo, Action::Undo].into_iter().chain(Direction::ALL.map(Action::Move))
        {
            let _ = save.game.apply(action);
        }
    }
});
