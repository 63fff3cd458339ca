//! Hints and autoplay.

use eframe::egui::Key;

use super::{NEARLY_WON, OPEN, Plays, arrow, classic, in_mode, on_board};
use crate::driver::Driver;

fn step(app: &mut Driver, button: &str, times: usize) {
    (0..times).for_each(|_| app.click(button));
}

fn at_full_speed(mut app: Driver) -> Driver {
    step(&mut app, "Autoplay strength: less", 2);
    step(&mut app, "Autoplay speed: more", 5);
    app
}

/// Checks that every search has been called off, and that nothing more is played.
#[track_caller]
fn check_left_alone(app: &mut Driver) {
    let before = (app.board(), app.moves());
    assert_eq!(app.platform.live_jobs(), 0);
    for _ in 0..20 {
        app.work();
        app.frame_after(0.5);
    }
    assert_eq!((app.board(), app.moves()), before);
    assert!(!app.sees("Take over") && !app.sees(": best"));
}

#[test]
fn a_hint_has_a_bar_for_each_legal_direction_until_the_next_move() {
    let mut app = on_board("2 4 0 0/8 16 0 0/0 0 0 0/0 0 0 0");
    app.press(Key::F2);
    app.wait_for(": best");
    let has_bar = ["Up: ", "Down: ", "Left: ", "Right: "].map(|name| app.sees(name));
    assert_eq!(has_bar, [false, true, false, true]);
    app.assert_sees("Assisted: hint");
    app.make_moves(1);
    check_left_alone(&mut app);
}

#[test]
fn a_hint_names_the_move_that_does_not_lose_at_once() {
    let mut app = on_board("8 16 32/16 8 64/0 64 16");
    app.click("Hint");
    app.wait_for(": best");
    app.assert_sees("Hint: Down.");
}

#[test]
fn every_mode_has_hints() {
    for mode in ["classic", "custom", "time-attack", "obstacles", "props", "daily"] {
        let mut app = in_mode(mode);
        app.press(Key::F2);
        if mode == "daily" {
            app.click("Show the hint");
        }
        app.wait_for(": best");
    }
}

#[test]
fn a_hint_points_out_the_prop_that_saves_a_stuck_board() {
    let mut app = in_mode("props");
    app.flail_until("Only a prop can help");
    app.press(Key::F2);
    app.wait_for("Hint: ");
    assert!(
        ["Hint: Hammer on row", "Hint: Swap row", "Hint: Clear on row"]
            .iter()
            .any(|it| app.sees(it))
    );
    app.press(Key::F3);
    app.wait_until(|app| !app.board().is_stuck());
}

#[test]
fn a_hint_for_a_position_that_has_changed_is_dropped() {
    let mut app = on_board(OPEN);
    app.tap(Key::F2);
    app.press(Key::ArrowLeft);
    check_left_alone(&mut app);
}

#[test]
fn any_move_key_takes_over_from_autoplay() {
    let mut app = classic();
    app.press(Key::F3);
    app.wait_until(|app| app.moves() >= 3);
    app.assert_sees("Assisted: autoplay");
    let (before, direction) = (app.moves(), app.board().legal_moves().next().unwrap());
    app.press(arrow(direction));
    assert_eq!(app.moves(), before + 1);
    check_left_alone(&mut app);
}

#[test]
fn autoplay_keeps_to_its_speed_and_waits_while_paused() {
    let mut app = classic();
    step(&mut app, "Autoplay strength: less", 2);
    (0..3).for_each(|_| app.press(Key::Minus));
    app.assert_sees("Autoplay speed: 1 move/s");
    app.click("Autoplay");
    app.wait_until(|app| app.moves() == 5);
    assert!(app.stat("Time").as_str() >= "0:03", "{}", app.stat("Time"));
    app.press(Key::P);
    app.wait(3.0);
    assert_eq!(app.moves(), 5);
    app.press(Key::P);
    app.wait_until(|app| app.moves() > 5);
}

#[test]
fn restarting_during_a_search_plays_nothing_in_the_new_game() {
    for key in [Key::F2, Key::F3] {
        let mut app = classic();
        app.click("Autoplay strength: more");
        app.tap(key);
        app.chord(Key::N);
        assert!(app.moves() == 0 && !app.sees("Assisted"));
        check_left_alone(&mut app);
    }
}

#[test]
fn autoplay_stops_at_its_victory_goes_on_when_asked_and_sets_no_best() {
    let mut app = at_full_speed(on_board(NEARLY_WON));
    app.press(Key::F3);
    app.wait_for("The AI wins!");
    app.assert_sees("Autoplay made 2048");
    let at_victory = app.moves();
    check_left_alone(&mut app);
    app.click("Keep playing");
    app.wait_for("Game over");
    assert!(app.board().is_stuck() && app.moves() > at_victory + 10);
    assert_eq!(app.stat("Unranked best"), "0");
}

#[test]
fn autoplays_strength_and_speed_are_remembered() {
    let app = at_full_speed(classic()).reopen(&["2048"]);
    app.assert_sees("Autoplay strength: Instant");
    app.assert_sees("Autoplay speed: Fastest");
}

#[test]
fn help_in_the_days_ranked_attempt_is_asked_about_and_enter_declines() {
    for key in [Key::F2, Key::F3] {
        let mut app = in_mode("daily");
        app.make_moves(2);
        app.press(key);
        app.assert_sees("Give up today's ranked attempt?");
        app.press(Key::Enter);
        check_left_alone(&mut app);
        assert!(!app.sees("Assisted") && !app.sees("Give up"));
    }
}
