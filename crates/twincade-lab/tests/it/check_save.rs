use std::fs;
use std::path::Path;

use profiles::{DataFolder, Name, Password};
use records::{GameId, Save, SaveFile, Timestamp};
use serde_json::json;
use twenty48::{Game, Seed, Settings};

use crate::lab::{Run, run_with_input};

const PASSWORD: &str = "correct horse battery";
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/fixtures/data-v1");

fn check_save(folder: impl AsRef<Path>, user: &str, input: &str) -> Run {
    let folder = folder.as_ref().to_str().unwrap();
    run_with_input(
        &["check-save", "--json", "--data-dir", folder, "--user", user],
        input.as_bytes(),
    )
}

#[track_caller]
fn check_refused(run: &Run, status: &str) {
    assert_eq!((run.code, &run.json()["status"]), (1, &json!(status)), "{run:?}");
    assert!(run.stderr.starts_with("error: ") && !run.stderr.contains(PASSWORD), "{run:?}");
}

#[test]
fn a_sound_save_is_ok_however_the_password_line_ends() {
    for input in [PASSWORD.to_owned(), format!("{PASSWORD}\n"), format!("\u{feff}{PASSWORD}\r\n")] {
        let run = check_save(FIXTURE, "Player-One", &input);
        let json = run.json();
        assert_eq!((run.code, &json["status"]), (0, &json!("ok")));
        assert_eq!((&json["moves"], &json["elapsed_seconds"]), (&json!(150), &json!(150)));
        assert!(json["score"].as_u64() > Some(1000));
        assert_eq!(json["board"].as_str().unwrap().split('/').count(), 4);
    }
}

#[test]
fn a_wrong_password_or_user_is_denied() {
    check_refused(&check_save(FIXTURE, "player-one", "not the password"), "denied");
    check_refused(&check_save(FIXTURE, "player-one", ""), "denied");
    check_refused(&check_save(FIXTURE, "../player-one", PASSWORD), "denied");
}

#[test]
fn each_fault_has_its_status_and_the_file_stays_where_it_is() {
    let scratch = tempfile::tempdir().unwrap();
    let (name, password) = (Name::new("ann").unwrap(), Password::new(PASSWORD).unwrap());
    let session = DataFolder::new(storage::Disk::default(), scratch.path())
        .register(&name, &password)
        .unwrap();
    let file = SaveFile::of(session.account());
    let check = |status| check_refused(&check_save(scratch.path(), "ann", PASSWORD), status);
    check("missing");

    let game = Game::new(Settings::CLASSIC, Seed::Random(1)).unwrap();
    file.write(&Save { id: GameId::generate(), game, saved_at: Timestamp::now() }, drop).unwrap();
    let text = fs::read_to_string(file.path()).unwrap();
    for (edited, status) in [
        (text[..100].to_owned(), "damaged"),
        (text.replace("\"score\": 0", "\"score\": 4"), "modified"),
        (text.replace("\"version\": 1", "\"version\": 2"), "newer"),
    ] {
        fs::write(file.path(), &edited).unwrap();
        check(status);
        assert_eq!(fs::read_to_string(file.path()).unwrap(), edited);
    }
    fs::remove_file(file.path()).and_then(|()| fs::create_dir(file.path())).unwrap();
    check("unreadable");
}
