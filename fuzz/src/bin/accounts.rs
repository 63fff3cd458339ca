//! An account's record is refused, or gives one name.
#![no_main]

use profiles::Name;
use storage::Proof;
use twincade_fuzz::{USER, put, raw_and_resealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (folder, account) = &*USER;
    for bytes in raw_and_resealed(bytes, "twincade-account", Proof::Checksum) {
        put(&account.folder().join("account.json"), &bytes);
        let names = folder.names();
        assert!(names.len() <= 1);
        for name in names {
            assert_eq!(Name::new(&name.to_string()), Ok(name));
        }
    }
});
