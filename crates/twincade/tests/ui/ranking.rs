//! No way through the app shows a ranked game's coming tiles and leaves it ranked.

use eframe::egui::{Key, Modifiers};

use crate::accounts::saves::{make_moves, playing};
use crate::accounts::{PASSWORD, as_ann, log_in};
use crate::driver::{Driver, click_each};

fn start_daily(app: &mut Driver) {
    click_each(app, &["Play 2048", "Daily", "Play"]);
    if app.sees("Got it") {
        app.click("Got it");
    }
}

fn try_again(app: &mut Driver) {
    app.click("Review");
    app.wait_until(|app| app.sees("Review · ") && !app.sees("Judging move"));
    app.press(Key::Home);
    app.click("Try again from here");
}

#[test]
fn trying_again_from_a_victory_marks_the_game_that_waits_in_the_save() {
    let mut app = as_ann();
    app.click("Play 2048");
    (0..6).for_each(|_| app.click("Target: less"));
    click_each(&mut app, &["Play", "Got it"]);
    while !app.sees("You win!") {
        make_moves(&mut app, 1);
    }
    app.wait(1.0);
    try_again(&mut app);
    let mut app = app.reopen(&[]);
    log_in(&mut app, "ann", PASSWORD);
    app.click("Continue");
    app.assert_sees("Assisted");
}

#[test]
fn practice_from_an_old_game_never_touches_the_save() {
    let mut app = playing(as_ann());
    app.press_with(Modifiers::COMMAND, Key::N);
    app.click("Replace");
    make_moves(&mut app, 2);
    click_each(&mut app, &["Back", "My games"]);
    app.sync();
    try_again(&mut app);
    app.press(Key::Enter);
    make_moves(&mut app, 4);
    app.click("Save");
    app.assert_sees("Practice is never saved");
    let mut app = app.reopen(&[]);
    log_in(&mut app, "ann", PASSWORD);
    app.click("Continue");
    assert_eq!((app.stat("Moves"), app.sees("Assisted")), ("2".into(), false));
}

#[test]
fn a_daily_that_a_guest_has_seen_does_not_rank_for_an_account_in_the_same_run() {
    let mut app = as_ann().reopen(&["2048", "--mode", "daily"]);
    make_moves(&mut app, 3);
    click_each(&mut app, &["Back", "Leave", "Back", "Account: Guest"]);
    log_in(&mut app, "ann", PASSWORD);
    start_daily(&mut app);
    app.assert_sees("Unranked best");
}

#[test]
fn another_players_unfinished_ranked_game_cannot_be_watched() {
    let mut app = playing(as_ann());
    make_moves(&mut app, 10);
    click_each(&mut app, &["Account: Ann", "Log out", "Play as guest", "Hall of fame"]);
    app.sync();
    app.click("Watch number 1");
    app.wait_for("cannot be watched yet");
}

#[test]
fn a_race_does_not_run_out_in_a_minimised_window() {
    let mut app = Driver::open(&["2048", "--mode", "time-attack"]);
    make_moves(&mut app, 1);
    let left = app.stat("Time left");
    app.harness.state_mut().hide();
    app.frame_after(3600.0);
    app.settle();
    assert_eq!((app.stat("Time left"), app.sees("Paused")), (left, true));
}
