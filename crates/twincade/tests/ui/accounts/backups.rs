//! Back up and Restore.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::saves::{make_moves, playing};
use super::{PASSWORD, as_ann, submit};
use crate::driver::{Driver, click_each};

/// Ann after five moves, on her account's screen, and her backup.
fn backed_up() -> (Driver, PathBuf, TempDir) {
    let (mut app, elsewhere) = (playing(as_ann()), tempfile::tempdir().unwrap());
    let file = elsewhere.path().join("ann.twincade");
    app.choose_file(&file);
    click_each(&mut app, &["Account: Ann", "Back up"]);
    app.wait_for("Backup written to");
    (app, file, elsewhere)
}

fn restore(app: &mut Driver, file: &Path, password: &str) {
    app.choose_file(file);
    click_each(app, &["Restore", "Choose a file…"]);
    if app.sees("This is a backup of") {
        submit(app, &[password]);
        app.sync();
    }
}

#[test]
fn a_backup_moves_the_account_its_save_and_its_games_and_is_safe_to_repeat() {
    let (_first, file, _folder) = backed_up();
    let mut app = Driver::open(&[]);
    for way_in in [None, Some("Account: Ann")] {
        if let Some(label) = way_in {
            app.click(label);
        }
        restore(&mut app, &file, PASSWORD);
        app.assert_sees("Classic, 5 moves");
    }
    app.click("My games");
    app.wait_for("Unfinished");
    assert_eq!(app.texts().iter().filter(|text| text.contains("Unfinished")).count(), 1);
    click_each(&mut app, &["Back", "Continue"]);
    assert!(!app.sees("Assisted") && !app.sees("Got it"));
}

#[test]
fn the_backup_that_the_browsers_tests_make_is_restored() {
    let mut app = Driver::open(&[]);
    restore(&mut app, Path::new("tests/fixtures/backups/browser.twincade"), PASSWORD);
    app.assert_sees("Classic, 5 moves");
}

#[test]
fn restoring_asks_before_it_replaces_the_save_and_gives_no_ranked_game_back() {
    for (answer, moves, is_assisted) in
        [("Keep the one here", "8", false), ("Take the backup's", "5", true)]
    {
        let (mut app, file, _folder) = backed_up();
        app.click("Done");
        make_moves(&mut app, 3);
        app.click("Account: Ann");
        restore(&mut app, &file, PASSWORD);
        app.click(answer);
        app.wait_for("has been restored");
        app.click("Continue");
        assert_eq!((app.stat("Moves").as_str(), app.sees("Assisted")), (moves, is_assisted));
    }
}

#[test]
fn a_bad_backup_is_refused_whole_with_the_cause() {
    let (_first, file, _folder) = backed_up();
    let text = fs::read_to_string(&file).unwrap();
    for (from, to, password, words) in [
        ("", "", "not her password", "password is wrong"),
        ("\"moves\": 5", "\"moves\": 6", PASSWORD, "edited or damaged"),
        ("\"version\": 1", "\"version\": 2", PASSWORD, "newer version"),
        ("\"name\": \"Ann\"", "\"name\": \"../../x\"", PASSWORD, "password is wrong"),
        ("\n}", "", PASSWORD, "not a Twincade backup"),
    ] {
        fs::write(&file, text.replace(from, to)).unwrap();
        let mut app = Driver::open(&[]);
        restore(&mut app, &file, password);
        app.assert_sees(words);
        assert!(!app.data_dir().join("users").exists(), "{words}");
    }
}
