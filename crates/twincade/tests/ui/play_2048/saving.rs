//! The Save button, autosave and Continue.

use eframe::egui::Key;

use super::{Plays, classic};
use crate::accounts::{PASSWORD, log_in, submit};
use crate::driver::Driver;

fn register(app: &mut Driver) {
    app.click("Register");
    submit(app, &["Ann", PASSWORD, PASSWORD]);
    app.sync();
}

/// Ann's game, saved after three moves.
fn saved() -> Driver {
    let mut app = classic();
    app.make_moves(3);
    app.chord(Key::S);
    register(&mut app);
    app
}

/// The moves in the save, as Continue shows them after leaving the game.
fn saved_moves(app: &mut Driver) -> u64 {
    app.click("Back");
    if app.sees("Leave this game?") {
        app.click("Leave");
    }
    app.click("Continue");
    app.moves()
}

#[test]
fn a_guest_is_told_why_and_keeps_the_game_through_registering() {
    let mut app = classic();
    app.make_moves(3);
    let board = app.board();
    app.click("Save");
    app.assert_sees("A save belongs to an account");
    app.click("Not now");
    app.chord(Key::S);
    register(&mut app);
    assert_eq!((app.board(), app.sees("Saved at")), (board, true));
}

#[test]
fn leaving_autosaves_unasked_and_continue_goes_on_with_the_same_tiles() {
    let (mut app, mut unbroken) = (saved(), classic());
    app.make_moves(2);
    app.click("Back");
    app.click("Continue");
    app.make_moves(4);
    unbroken.make_moves(9);
    assert_eq!((app.board(), app.sees("Assisted")), (unbroken.board(), false));
}

#[test]
fn a_new_game_asks_before_it_replaces_the_save() {
    let mut app = saved();
    app.chord(Key::N);
    app.assert_sees("Replace your saved game?");
    app.click("Cancel");
    assert_eq!(app.moves(), 3);

    app.chord(Key::N);
    app.click("Play without saving");
    app.make_moves(1);
    app.assert_sees("Playing without saving");
    assert_eq!(saved_moves(&mut app), 3);

    app.chord(Key::N);
    app.click("Replace");
    app.make_moves(2);
    assert_eq!(saved_moves(&mut app), 2);
}

#[test]
fn a_game_from_the_start_screen_asks_too_and_save_asks_again() {
    let mut app = saved();
    app.click("Back");
    app.click("Play");
    app.click("Cancel");
    app.click("Play");
    app.click("Play without saving");
    app.click("Got it");
    app.make_moves(1);
    app.click("Save");
    app.click("Replace");
    assert_eq!(saved_moves(&mut app), 1);
}

#[test]
fn a_guests_game_carried_through_login_asks_before_it_replaces_the_save() {
    let mut app = saved().reopen(&["2048"]);
    app.make_moves(1);
    app.chord(Key::S);
    log_in(&mut app, "Ann", PASSWORD);
    app.assert_sees("Replace your saved game?");
    app.click("Cancel");
    assert_eq!((app.moves(), saved_moves(&mut app)), (1, 3));
}

#[test]
fn with_autosave_off_only_save_writes_and_going_back_to_it_is_assisted() {
    let mut app = saved();
    app.press(Key::P);
    app.click("Settings");
    app.click("Autosave 2048");
    app.press(Key::Escape);
    app.click("Resume");
    app.make_moves(1);
    app.chord(Key::S);
    app.make_moves(2);
    assert_eq!(saved_moves(&mut app), 4);
    app.assert_sees("Assisted: earlier save");
}
