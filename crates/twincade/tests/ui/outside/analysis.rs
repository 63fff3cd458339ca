//! The analysis board.

use eframe::egui::{Key, Modifiers};
use twenty48::Source;

use super::{as_guest, listed, paste};
use crate::accounts::{PASSWORD, as_ann, log_in};
use crate::driver::{Driver, click_each};

fn analysing(board: &str) -> Driver {
    let mut app = as_guest(&[]);
    paste(&mut app, board);
    app
}

fn press_each(app: &mut Driver, keys: &[Key]) {
    for &key in keys {
        app.press(key);
    }
}

#[test]
fn every_moves_value_is_shown_at_once() {
    let app = analysing("2 4 8/8 16 32/0 64 8");
    for value in ["Down: best", "Left: −100%", "Up: blocked", "Right: blocked"] {
        app.assert_sees(value);
    }
}

#[test]
fn two_clicks_make_a_move_and_a_third_makes_its_tile_a_4() {
    let mut app = analysing("2 4 8/8 16 32/0 64 8");
    click_each(&mut app, &["Down: best", "New tile in row 1, column 1"]);
    assert_eq!(app.board().to_string(), "2 4 8/2 16 32/8 64 8");
    app.click("New tile in row 1, column 1");
    app.sync();
    assert_eq!(
        (app.board().to_string().as_str(), app.stat("Moves")),
        ("4 4 8/2 16 32/8 64 8", "1".into())
    );
    app.assert_sees("Down: blocked");
    app.click("Undo");
    assert_eq!(app.board().to_string(), "2 4 8/8 16 32/0 64 8");
}

#[test]
fn keys_that_come_in_one_frame_are_each_played_in_turn() {
    let mut app = analysing("2048verse.com/p/1100000000000000");
    for key in [Key::ArrowLeft, Key::ArrowDown, Key::V, Key::V, Key::ArrowUp, Key::Q] {
        app.send_key(Modifiers::NONE, key, true);
        app.send_key(Modifiers::NONE, key, false);
    }
    app.settle();
    assert_eq!(app.board().to_string(), "4 0 0 4/2 0 0 0/0 0 0 0/0 0 0 0");
    app.assert_sees("First pick where the new tile fell");
}

#[test]
fn a_position_is_painted_and_edited() {
    let mut app = as_guest(&["Play 2048", "Analysis"]);
    app.type_text("8");
    click_each(&mut app, &["Rows: less", "Done"]);
    assert_eq!(app.board().to_string(), "8 0 0 0/0 0 0 0/0 0 0 0");
    click_each(&mut app, &["Edit", "Erase all"]);
    app.press(Key::Escape);
    assert_eq!(app.board().to_string(), "8 0 0 0/0 0 0 0/0 0 0 0");
}

#[test]
fn a_game_that_grows_keeps_its_one_record_and_leaving_asks_about_the_rest() {
    let mut app = analysing("2 2 0/0 0 0");
    press_each(&mut app, &[Key::ArrowLeft, Key::E]);
    app.click("Keep");
    press_each(&mut app, &[Key::ArrowUp, Key::Q, Key::Escape]);
    app.click("Keep and leave");
    let kept: Vec<_> = listed(&mut app).iter().map(|game| (game.source, game.moves)).collect();
    assert_eq!(kept, [(Some(Source::AnalysisBoard), 2)]);

    paste(&mut app, "4 4/0 0");
    press_each(&mut app, &[Key::ArrowLeft, Key::Q, Key::Escape]);
    app.click("Leave without them");
    assert_eq!(listed(&mut app).len(), 1);
}

#[test]
fn quitting_keeps_the_moves() {
    let mut app = analysing("2 2 0/0 0 0");
    press_each(&mut app, &[Key::ArrowLeft, Key::E]);
    let mut app = app.reopen(&[]);
    assert_eq!(listed(&mut app).len(), 1);
}

#[test]
fn analysing_a_saved_games_board_marks_it_even_mirrored_and_no_other_board_does() {
    let mut app = as_ann();
    click_each(&mut app, &["Play 2048", "Play", "Got it"]);
    press_each(&mut app, &[Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight]);
    let board = app.board();
    let mirrored: Vec<_> = board.to_string().split('/').rev().map(str::to_owned).collect();
    for (analysed, is_marked) in [("2 2/0 8".to_owned(), false), (mirrored.join("/"), true)] {
        app = app.reopen(&[]);
        log_in(&mut app, "Ann", PASSWORD);
        paste(&mut app, &analysed);
        app.press(Key::Escape);
        app.click("Continue");
        assert_eq!((app.board(), app.sees("Assisted: hint")), (board, is_marked));
    }
}
