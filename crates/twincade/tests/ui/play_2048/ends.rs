//! Victory, game over, the clock and starting again.

use eframe::egui::Key;

use super::{NEARLY_LOST, NEARLY_WON, OPEN, Plays, classic, in_mode, on_board};
use crate::driver::Driver;

fn after_left(board: &str) -> Driver {
    let mut app = on_board(board);
    app.press(Key::ArrowLeft);
    app
}

#[test]
fn victory_shows_once_and_its_default_keeps_playing() {
    let mut app = after_left(NEARLY_WON);
    app.assert_sees("You made 2048 in 1 move");
    app.wait(1.0);
    app.press(Key::Enter);
    assert_eq!((app.stat("Score"), app.stat("Next goal")), ("2,048".into(), "4096".into()));
    app.chord(Key::Z);
    app.press(Key::ArrowLeft);
    app.make_moves(1);
    assert_eq!((app.moves(), app.sees("You win!")), (2, false));
}

#[test]
fn a_move_that_wins_and_jams_is_a_win_first() {
    let mut app = after_left("8 16 32 64/16 32 64 8/8 16 32 64/1024 1024 8 16");
    assert!(app.sees("You win!") && !app.sees("Game over"));
    app.click("Keep playing");
    app.assert_sees("Game over");
}

#[test]
fn game_over_shows_at_once_over_the_final_board() {
    let mut app = on_board(NEARLY_LOST);
    app.tap(Key::ArrowLeft);
    app.frame_after(0.001);
    assert!(app.sees("Game over") && app.board().is_stuck());
    app.settle();
    app.click("Menu");
    app.assert_sees("Time attack");
}

#[test]
fn keys_in_flight_dismiss_neither_screen() {
    for (board, title) in [(NEARLY_WON, "You win!"), (NEARLY_LOST, "No moves left")] {
        let mut app = on_board(board);
        let flurry = [Key::ArrowLeft, Key::Escape, Key::Enter, Key::Space, Key::ArrowDown, Key::P];
        for key in flurry {
            app.tap(key);
        }
        for key in flurry.repeat(5) {
            app.press(key);
        }
        assert_eq!((app.sees(title), app.moves()), (true, 1), "{title}");
    }
}

#[test]
fn nor_do_clicks_that_were_meant_for_a_direction_button() {
    let mut app = on_board(NEARLY_LOST);
    app.click("Left");
    app.click("New game");
    assert_eq!(app.moves(), 1);
    app.wait(1.0);
    app.click("New game");
    assert_eq!(app.moves(), 0);
}

#[test]
fn undo_and_redo_work_by_key_by_button_and_from_game_over() {
    let mut app = after_left(NEARLY_LOST);
    let jammed = app.board();
    app.chord(Key::Z);
    assert_eq!((app.board().to_string(), app.sees("Game over")), (NEARLY_LOST.into(), false));
    app.click("Redo");
    assert_eq!((app.board(), app.sees("Game over")), (jammed, true));
    app.click("Undo");
    assert_eq!(app.moves(), 0);
    app.chord(Key::Y);
    assert_eq!(app.board(), jammed);
}

#[test]
fn an_end_screen_that_goes_leaves_no_other_button_under_enter() {
    let mut app = after_left(NEARLY_LOST);
    app.wait(1.0);
    app.press(Key::ArrowDown);
    assert_eq!(app.focused().as_deref(), Some("Undo"));
    app.press(Key::Enter);
    assert_eq!((app.moves(), app.focused()), (0, None));
}

#[test]
fn help_shows_a_mark_without_a_dialog_and_the_ranked_best_stays() {
    let mut app = in_mode("classic");
    app.make_moves(12);
    let ranked = app.stat("Score");
    assert!(ranked != "0" && app.stat("Best") == ranked && !app.sees("Assisted"));
    app.chord(Key::Z);
    app.assert_sees("Assisted: undo");
    app.make_moves(12);
    assert_eq!(app.stat("Unranked best"), app.stat("Score"));
    app.chord(Key::N);
    app.click("Start again");
    assert_eq!((app.stat("Best"), app.sees("Assisted")), (ranked, false));
}

#[test]
fn new_game_asks_first_and_then_resets_everything() {
    let mut app = after_left(NEARLY_WON);
    app.click("Keep playing");
    app.wait(2.0);
    app.click("New game");
    app.press(Key::Escape);
    assert_eq!(app.moves(), 1);
    app.chord(Key::N);
    app.press(Key::Enter);
    assert_eq!(app.moves(), 1);
    app.chord(Key::N);
    app.click("Start again");
    app.chord(Key::Z);
    let figures = ["Score", "Moves", "Time"].map(|name| app.stat(name));
    assert_eq!(
        (app.board().to_string(), figures),
        (NEARLY_WON.into(), ["0", "0", "0:00"].map(String::from))
    );
    app.press(Key::ArrowLeft);
    app.assert_sees("You win!");
}

#[test]
fn new_game_asks_nothing_when_nothing_would_be_lost() {
    let mut app = after_left(NEARLY_LOST);
    app.wait(1.0);
    app.press(Key::Enter);
    assert_eq!(app.board().to_string(), NEARLY_LOST);
    app.chord(Key::N);
    assert!(!app.sees("Start a new game?"));
}

#[test]
fn leaving_and_closing_ask_first() {
    let mut app = after_left(OPEN);
    app.click("Back");
    app.click("Stay");
    app.close_window();
    assert!(!app.has_quit() && app.moves() == 1);
    app.click("Quit anyway");
    assert!(app.has_quit());
}

#[test]
fn the_clock_runs_only_in_play() {
    type Deed = fn(&mut Driver);
    let holds: [(Deed, Deed); 5] = [
        (|app| app.press(Key::P), |app| app.click("Resume")),
        (|app| app.set_focused(false), |app| app.set_focused(true)),
        (|app| app.press(Key::F1), |app| app.click("Got it")),
        (|app| app.click("Back"), |app| app.click("Stay")),
        (|app| app.click("Account: Guest"), |app| app.press(Key::Escape)),
    ];
    for (hold, release) in holds {
        let mut app = classic();
        app.frame_after(30.0);
        app.make_moves(1);
        app.frame_after(3.0);
        hold(&mut app);
        app.frame_after(60.0);
        release(&mut app);
        app.frame_after(2.0);
        assert_eq!(app.stat("Time"), "0:05");
    }
}

#[test]
fn the_clock_stops_at_either_end() {
    for board in [NEARLY_WON, NEARLY_LOST] {
        let mut app = after_left(board);
        app.frame_after(60.0);
        assert_eq!(app.stat("Time"), "0:00");
    }
}

#[test]
fn review_is_one_click_from_either_end() {
    for board in [NEARLY_WON, NEARLY_LOST] {
        let mut app = after_left(board);
        let reached = app.board();
        app.click("Review");
        assert!(!app.sees("Next goal"));
        app.press(Key::Escape);
        assert_eq!(app.board(), reached);
    }
}
