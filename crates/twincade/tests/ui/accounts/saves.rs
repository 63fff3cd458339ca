use std::io::ErrorKind;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Key, Modifiers};
use profiles::{DataFolder, Name, Password};
use records::SaveFile;
use storage::Disk;
use twenty48::{Action, Game};

use super::{PASSWORD, as_ann, log_in, submit};
use crate::driver::{Driver, click_each};

const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

pub fn make_moves(app: &mut Driver, count: usize) {
    for _ in 0..count {
        app.press(ARROWS[app.board().legal_moves().next().unwrap().index()]);
    }
}

/// Starts Classic from the home screen, and makes five moves.
pub fn playing(mut app: Driver) -> Driver {
    click_each(&mut app, &["Play 2048", "Play", "Got it"]);
    make_moves(&mut app, 5);
    app
}

/// The game in Ann's file.
fn on_disk(app: &mut Driver) -> Game {
    app.platform.run_tasks();
    let (name, password) = (Name::new("ann").unwrap(), Password::new(PASSWORD).unwrap());
    let account =
        DataFolder::new(Disk::default(), app.data_dir()).inspect(&name, &password).unwrap();
    SaveFile::of(&account).read().unwrap().game
}

/// Sees that five moves reach the disk once `occasion` has come, and not before.
#[track_caller]
fn check_autosave(occasion: impl FnOnce(&mut Driver)) {
    let mut app = playing(as_ann());
    assert_eq!(on_disk(&mut app).moves(), 1);
    occasion(&mut app);
    assert_eq!(on_disk(&mut app).moves(), 5);
}

#[test]
fn a_game_goes_on_after_a_restart_with_the_tiles_of_an_unbroken_one() {
    let (mut app, mut unbroken) = (playing(as_ann()), playing(as_ann()));
    assert_eq!(app.board(), unbroken.board());
    app.close_window();
    assert!(app.has_quit());

    let mut app = app.reopen(&[]);
    log_in(&mut app, "ann", PASSWORD);
    app.assert_sees("Classic, 5 moves");
    app.click("Continue");
    for _ in 0..10 {
        make_moves(&mut app, 1);
        make_moves(&mut unbroken, 1);
        assert_eq!(app.board(), unbroken.board());
    }
    assert_eq!((app.stat("Score"), app.sees("Assisted")), (unbroken.stat("Score"), false));
}

#[test]
fn autosave_comes_within_two_seconds_on_leaving_on_log_out_and_on_a_signal() {
    check_autosave(|app| app.wait(1.1));
    check_autosave(|app| app.click("Back"));
    check_autosave(Driver::shut_down);
    check_autosave(|app| {
        app.click("Account: Ann");
        app.click("Log out");
    });
}

#[test]
fn a_save_that_was_played_past_is_known_after_a_restart() {
    let mut app = as_ann();
    click_each(&mut app, &["Settings", "Autosave 2048", "Done"]);
    let mut app = playing(app);
    app.click("Save");
    make_moves(&mut app, 1);

    let mut app = app.reopen(&[]);
    log_in(&mut app, "ann", PASSWORD);
    app.click("Continue");
    assert_eq!((app.stat("Moves"), app.sees("Assisted")), ("5".into(), true));
}

#[test]
fn on_a_full_disk_the_old_save_is_intact_and_play_goes_on() {
    let is_full = Arc::new(AtomicBool::new(false));
    let full = Arc::clone(&is_full);
    let disk = Disk::with_faults(move |_, _| {
        if full.load(Ordering::Relaxed) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    });
    let mut app = Driver::open_on(disk, Rc::new(tempfile::tempdir().unwrap()), &[]);
    app.click("Register");
    submit(&mut app, &["Ann", PASSWORD, PASSWORD]);
    let mut app = playing(app);
    let old = on_disk(&mut app);

    is_full.store(true, Ordering::Relaxed);
    app.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(on_disk(&mut app), old);
    app.assert_sees("Saving failed: the disk is full");
    make_moves(&mut app, 2);
    app.close_window();
    app.assert_sees("Leave this game?");
    app.click("Stay");

    is_full.store(false, Ordering::Relaxed);
    app.close_window();
    assert_eq!((app.has_quit(), on_disk(&mut app).moves()), (true, 7));
}

#[test]
fn the_undo_history_comes_back_with_the_save() {
    let mut app = playing(as_ann());
    let board = app.board();
    app.press_with(Modifiers::COMMAND, Key::Z);
    app.click("Save");
    let mut saved = on_disk(&mut app);
    saved.apply(Action::Redo).unwrap();
    assert_eq!(*saved.board(), board);
}

#[test]
fn deleting_the_account_in_mid_game_leaves_no_file_and_no_record() {
    let mut app = playing(as_ann());
    app.click("Account: Ann");
    app.click("Delete account");
    submit(&mut app, &[PASSWORD]);
    app.sync();
    assert_eq!(app.data_dir().join("users").read_dir().unwrap().count(), 0);
    click_each(&mut app, &["Play as guest", "My games"]);
    app.sync();
    app.assert_sees("No games here yet");
}

#[test]
fn the_game_that_waits_in_the_save_cannot_be_reviewed_while_it_ranks() {
    let mut app = playing(as_ann()).reopen(&[]);
    log_in(&mut app, "ann", PASSWORD);
    app.click("My games");
    app.wait_for("Unfinished");
    app.click("Review");
    app.assert_sees("Finish it first");
}

#[test]
fn a_second_daily_carried_through_login_bears_the_mark() {
    let mut app = as_ann();
    for marked in [false, true] {
        app = app.reopen(&["2048", "--mode", "daily"]);
        make_moves(&mut app, 2);
        app.click("Account: Guest");
        log_in(&mut app, "ann", PASSWORD);
        assert_eq!(app.sees("Unranked best"), marked, "{:#?}", app.texts());
    }
}

#[test]
fn the_home_screen_shows_the_best_score_of_the_saved_games_mode() {
    let mut app = playing(as_ann());
    make_moves(&mut app, 20);
    let classic = format!("Best {}", app.stat("Score"));
    click_each(&mut app, &["Back", "Back"]);
    app.assert_sees(&classic);
    click_each(&mut app, &["New game", "Props", "Play", "Replace", "Got it"]);
    make_moves(&mut app, 1);
    click_each(&mut app, &["Back", "Back"]);
    app.assert_sees("Saved game: Props");
    assert!(!app.sees(&classic));
}

#[test]
fn leaving_goes_on_drawing_while_the_disk_does_not_answer() {
    let mut app = playing(as_ann());
    app.holds_tasks = true;
    app.close_window();
    app.wait(3.0);
    assert!(!app.has_quit() && app.stat("Moves") == "5");
    app.holds_tasks = false;
    app.settle();
    assert_eq!((app.has_quit(), on_disk(&mut app).moves()), (true, 5));
}

#[test]
fn the_whole_app_runs_on_storage_in_memory() {
    let (memory, folder) = (storage::Memory::default(), Rc::new(tempfile::tempdir().unwrap()));
    let mut app = Driver::open_on(memory.clone(), Rc::clone(&folder), &[]);
    app.click("Register");
    submit(&mut app, &["Ann", PASSWORD, PASSWORD]);
    playing(app).shut_down();

    let mut app = Driver::open_on(memory, folder, &[]);
    log_in(&mut app, "ann", PASSWORD);
    app.assert_sees("Classic, 5 moves");
    app.click("My games");
    app.wait_for("Unfinished");
    assert_eq!(app.data_dir().read_dir().unwrap().count(), 0);
}

#[test]
fn a_guest_who_quits_can_register_and_keep_the_game() {
    let mut app = Driver::open(&["2048"]);
    make_moves(&mut app, 3);
    app.close_window();
    app.click("Register and keep it");
    submit(&mut app, &["Ann", PASSWORD, PASSWORD]);
    app.wait(1.1);
    assert_eq!((app.has_quit(), on_disk(&mut app).moves()), (false, 3));
}

#[test]
fn with_the_data_folder_removed_the_account_is_written_again() {
    let mut app = playing(as_ann());
    app.wait(1.1);
    std::fs::remove_dir_all(app.data_dir()).unwrap();
    make_moves(&mut app, 1);
    app.wait(1.5);
    app.assert_sees("Saved at");
    assert_eq!(on_disk(&mut app).moves(), 6);
}
