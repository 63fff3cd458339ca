use std::fs;
use std::io::ErrorKind;
use std::sync::atomic::{AtomicUsize, Ordering};

use profiles::{Account, DataFolder, Name};
use records::{Save, SaveError, SaveFile, SaveStatus, WriteError};
use serde_json::{Value, json};
use storage::{Disk, DiskCause, Format, Proof, ReadError};
use twenty48::{Action, Date, Mode, Settings};

use crate::games::{play_on, played};
use crate::{Home, file_names, password, replaced, save_of};

/// Ann, with a game saved.
struct Saved {
    home: Home,
    account: Account,
    file: SaveFile,
    save: Save,
    text: String,
}

impl Saved {
    fn new() -> Self {
        let home = Home::new();
        let account = home.register("ann").account().clone();
        let (file, save) = (SaveFile::of(&account), save_of(played(Settings::CLASSIC, 1, 40)));
        write(&file, &save).unwrap();
        let text = fs::read_to_string(file.path()).unwrap();
        Self { home, account, file, save, text }
    }

    /// Loads `bytes` as the save, and sees that they are refused, set aside and kept.
    #[track_caller]
    fn check_set_aside(&self, bytes: impl AsRef<[u8]>, status: SaveStatus) {
        fs::write(self.file.path(), &bytes).unwrap();
        let rejected = self.file.load().unwrap_err();
        assert_eq!(rejected.error.status(), status, "{}", rejected.error);
        assert_eq!(self.file.load(), Ok(None));
        write(&self.file, &self.save).unwrap();
        assert_eq!(fs::read(rejected.set_aside.unwrap()).unwrap(), bytes.as_ref());
    }

    /// The save with one value changed, under a true seal, as only its owner could make it.
    fn resealed(&self, pointer: &str, value: Value) -> String {
        let mut body: Value = serde_json::from_str(&self.text).unwrap();
        *body.pointer_mut(pointer).unwrap() = value;
        body.as_object_mut()
            .unwrap()
            .retain(|key, _| !["format", "version", "seal"].contains(&&**key));
        let format = Format { name: "twincade-2048-save", version: 1, max_bytes: 1 << 20 };
        format.encode(&body, Proof::Seal(self.account.key())).unwrap()
    }

    fn on(&self, disk: Disk) -> SaveFile {
        let data = DataFolder::new(disk, self.home.data.path());
        SaveFile::of(&data.inspect(&Name::new("ann").unwrap(), &password()).unwrap())
    }
}

fn write(file: &SaveFile, save: &Save) -> Result<(), WriteError> {
    file.write(save, |rejected| panic!("{rejected:?}"))
}

#[test]
fn a_game_of_every_mode_goes_on_exactly_from_its_save() {
    let Saved { file, home: _home, .. } = Saved::new();
    for &mode in Mode::ALL {
        let mut game = played(Settings::usual(mode, Date::EPOCH), 3, 50);
        assert_eq!(game.apply(Action::Undo).is_ok(), mode.has_undo());
        let mut save = save_of(game);
        write(&file, &save).unwrap();
        let mut loaded = file.read().unwrap();
        assert_eq!(loaded, save);
        play_on(&mut loaded.game, 10);
        play_on(&mut save.game, 10);
        assert_eq!(loaded, save);
    }
}

#[test]
fn the_save_is_one_readable_file_in_a_folder_that_shows_the_name() {
    let Saved { file, save, text, home: _home, account } = Saved::new();
    assert!(file.path().ends_with("2048.save"));
    assert!(account.folder().file_name().unwrap().to_str().unwrap().starts_with("ann-"));
    let json: Value = serde_json::from_str(&text).unwrap();
    let shown = ["version", "board", "score", "moves", "elapsed_seconds"].map(|key| &json[key]);
    assert_eq!(json!(shown), json!([1, save.game.board().to_string(), save.game.score(), 40, 40]));
}

#[test]
fn a_save_that_is_cut_short_empty_or_garbage_is_damaged() {
    let saved = Saved::new();
    saved.check_set_aside("", SaveStatus::Damaged);
    saved.check_set_aside([0xff, 0x00, 0x9c, 0x7b], SaveStatus::Damaged);
    saved.check_set_aside("[".repeat(100_000), SaveStatus::Damaged);
    saved.check_set_aside(&saved.text[..saved.text.len() / 2], SaveStatus::Damaged);
    for length in 0..saved.text.trim_end().len() {
        fs::write(saved.file.path(), &saved.text[..length]).unwrap();
        assert_eq!(saved.file.read().unwrap_err().status(), SaveStatus::Damaged, "{length}");
    }
}

#[test]
fn an_impossible_game_is_damaged_even_under_a_true_seal() {
    let saved = Saved::new();
    fs::write(saved.file.path(), saved.resealed("/moves", json!(40))).unwrap();
    assert_eq!(saved.file.read().as_ref(), Ok(&saved.save));
    let check =
        |pointer, value| saved.check_set_aside(saved.resealed(pointer, value), SaveStatus::Damaged);
    check("/score", json!(999_999));
    check("/moves", json!(41));
    check("/board", json!("2 2/2 2"));
    check("/elapsed_seconds", json!(1));
    check("/saved_at", json!("yesterday"));
    check("/transcript/steps", json!("L".repeat(40)));
    check("/transcript/cursor", json!(u64::MAX));
}

#[test]
fn a_well_formed_edit_or_another_users_save_is_modified() {
    let saved = Saved::new();
    saved.check_set_aside(
        replaced(&saved.text, "\"score\": ", "\"score\": 9"),
        SaveStatus::Modified,
    );
    saved.check_set_aside(replaced(&saved.text, "{", "{\"note\": 1,"), SaveStatus::Modified);
    let bobs = SaveFile::of(saved.home.register("bob").account());
    write(&bobs, &saved.save).unwrap();
    saved.check_set_aside(fs::read(bobs.path()).unwrap(), SaveStatus::Modified);
}

#[test]
fn a_save_that_goes_bad_during_play_is_set_aside_before_the_next_is_written() {
    let saved = Saved::new();
    fs::write(saved.file.path(), "garbage").unwrap();
    let mut aside = None;
    saved.file.write(&saved.save, |rejected| aside = rejected.set_aside).unwrap();
    assert_eq!(fs::read_to_string(aside.unwrap()).unwrap(), "garbage");
    assert_eq!(saved.file.read(), Ok(saved.save));
}

#[test]
fn a_bad_save_that_cannot_be_moved_is_not_overwritten() {
    let saved = Saved::new();
    fs::write(saved.file.path(), "garbage").unwrap();
    let file = saved.on(Disk::with_faults(|step, _| match step {
        storage::Step::Move => Err(ErrorKind::PermissionDenied.into()),
        _ => Ok(()),
    }));
    assert!(matches!(write(&file, &saved.save), Err(WriteError::Occupied(_))));
    assert_eq!(fs::read_to_string(file.path()).unwrap(), "garbage");
}

#[test]
fn a_save_with_crlf_or_a_byte_order_mark_loads() {
    let saved = Saved::new();
    fs::write(saved.file.path(), format!("\u{feff}{}", saved.text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(saved.file.load(), Ok(Some(saved.save)));
}

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    let saved = Saved::new();
    let newer = replaced(&saved.text, "\"version\": 1", "\"version\": 2");
    fs::write(saved.file.path(), &newer).unwrap();
    let rejected = saved.file.load().unwrap_err();
    assert_eq!((rejected.error.status(), rejected.set_aside), (SaveStatus::Newer, None));
    assert_eq!(write(&saved.file, &saved.save), Err(WriteError::Occupied(rejected.error)));
    assert_eq!(fs::read_to_string(saved.file.path()).unwrap(), newer);
}

#[test]
fn a_full_disk_or_a_read_only_folder_is_named() {
    let saved = Saved::new();
    let causes = [
        (ErrorKind::StorageFull, DiskCause::Full),
        (ErrorKind::ReadOnlyFilesystem, DiskCause::Denied),
        (ErrorKind::PermissionDenied, DiskCause::Denied),
    ];
    for (kind, cause) in causes {
        let file = saved.on(Disk::with_faults(move |_, _| Err(kind.into())));
        assert!(matches!(write(&file, &saved.save), Err(WriteError::Disk(e)) if e.cause == cause));
    }
}

#[test]
fn whichever_file_operation_fails_a_whole_save_remains() {
    const RENAME: usize = 4;
    let saved = Saved::new();
    let (files, new) =
        (file_names(saved.account.folder()), save_of(played(Settings::CLASSIC, 2, 60)));
    let fails_at = |failing: usize| {
        let steps = AtomicUsize::new(0);
        let file = saved.on(Disk::with_faults(move |_, _| {
            let fails = steps.fetch_add(1, Ordering::Relaxed) == failing;
            if fails { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
        }));
        let failed = write(&file, &new).is_err();
        assert_eq!(&file.read().unwrap(), if failing > RENAME { &new } else { &saved.save });
        assert_eq!(file_names(saved.account.folder()), files);
        failed
    };
    assert_eq!((0..100).take_while(|&step| fails_at(step)).count(), 6);
}

#[test]
fn a_save_over_64_mib_is_refused_unread() {
    let saved = Saved::new();
    let file = fs::File::options().write(true).open(saved.file.path()).unwrap();
    file.set_len(64 * 1024 * 1024 + 1).unwrap();
    assert_eq!(saved.file.read(), Err(SaveError::File(ReadError::TooLarge { limit: 64 << 20 })));
}

#[test]
fn a_folder_in_place_of_the_save_is_unreadable_and_left_alone() {
    let saved = Saved::new();
    fs::remove_file(saved.file.path()).unwrap();
    fs::create_dir(saved.file.path()).unwrap();
    let rejected = saved.file.load().unwrap_err();
    assert_eq!((rejected.error.status(), rejected.set_aside), (SaveStatus::Unreadable, None));
}

#[test]
fn flipping_any_bit_never_loads_a_different_game() {
    use std::io::{Seek, Write};
    let saved = Saved::new();
    let mut file = fs::File::options().write(true).open(saved.file.path()).unwrap();
    let mut refused = 0;
    for bit in 0..saved.text.len() * 8 {
        let mut bytes = saved.text.clone().into_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        file.rewind().and_then(|()| file.write_all(&bytes)).unwrap();
        match saved.file.read() {
            Ok(loaded) => assert_eq!(loaded, saved.save, "bit {bit}"),
            Err(_) => refused += 1,
        }
    }
    // Only the case of a digit of the seal can change unnoticed.
    assert!(refused >= saved.text.len() * 8 - 64);
}
