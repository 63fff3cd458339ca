use std::fs;

use profiles::{DataFolder, Name, Password};
use records::{GameId, Save, SaveFile, Timestamp};
use storage::Disk;
use twenty48::{Game, Seed, Settings};

use super::{PASSWORD, as_ann, log_in, users_file};
use crate::driver::Driver;

/// The welcome screen, on a data folder in which Ann has a save.
fn with_a_save() -> Driver {
    let app = as_ann().reopen(&[]);
    let (name, password) = (Name::new("ann").unwrap(), Password::new(PASSWORD).unwrap());
    let account =
        DataFolder::new(Disk::default(), app.data_dir()).inspect(&name, &password).unwrap();
    let game = Game::new(Settings::CLASSIC, Seed::Random(1)).unwrap();
    let save = Save { id: GameId::generate(), game, saved_at: Timestamp::UNIX_EPOCH };
    SaveFile::of(&account).write(&save, drop).unwrap();
    app
}

/// Edits one of Ann's files, logs in, and sees `words` and whether her save is on offer.
#[track_caller]
fn check(file: &str, (from, to): (&str, &str), words: &str, can_continue: bool) {
    let mut app = with_a_save();
    let path = users_file(&app, file);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    log_in(&mut app, "ann", PASSWORD);
    app.assert_sees("Account: Ann");
    app.assert_sees(words);
    assert_eq!(app.sees("Saved game"), can_continue);
}

#[test]
fn a_bad_save_is_named_and_the_app_runs_on() {
    let set_aside = "could not be loaded. The file was set aside as 2048.save.damaged-1";
    check("2048.save", ("}", ""), set_aside, false);
    check("2048.save", ("\"score\": 0", "\"score\": 8"), "Modified save", false);
    check("2048.save", ("\"version\": 1", "\"version\": 2"), "newer version", false);
    check("2048.save", ("\n", "\r\n"), "Continue", true);
}

#[test]
fn a_damaged_account_record_is_named_and_the_save_still_loads() {
    check("account.json", ("Ann", "Bob"), "restored from its backup", true);
}

#[test]
fn damaged_records_or_settings_are_named_and_the_save_still_loads() {
    for (file, words) in [
        ("records.sqlite", "history and halls of fame were damaged"),
        ("guest-settings.json", "settings file was damaged"),
    ] {
        let folder = with_a_save().folder();
        fs::write(folder.path().join(file), "garbage ".repeat(100)).unwrap();
        let mut app = Driver::open_in(folder, &[]);
        app.sync();
        app.assert_sees(words);
        if app.sees("OK") {
            app.click("OK");
        }
        log_in(&mut app, "ann", PASSWORD);
        app.assert_sees("Saved game");
    }
}

#[test]
fn the_same_user_in_a_second_window_is_refused_until_the_first_logs_out() {
    let mut first = as_ann();
    let mut second = Driver::open_in(first.folder(), &[]);
    log_in(&mut second, "ann", PASSWORD);
    second.assert_sees("open in another Twincade window");

    first.click("Account: Ann");
    first.click("Log out");
    first.sync();
    second.click("Log in");
    second.wait_for("Account: Ann");
}

#[test]
fn the_news_of_a_bad_save_stays_until_it_is_dismissed() {
    let mut app = with_a_save();
    fs::write(users_file(&app, "2048.save"), "").unwrap();
    log_in(&mut app, "ann", PASSWORD);
    app.wait(30.0);
    app.assert_sees(&app.data_dir().join("users").display().to_string());
    app.click("OK");
    assert!(!app.sees("Damaged save"));
    assert_eq!(app.focused().as_deref(), Some("Play 2048"));
}
