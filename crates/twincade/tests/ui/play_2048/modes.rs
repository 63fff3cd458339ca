//! The six modes, and How to play.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, PointerButton};
use egui_kittest::kittest::Queryable;
use twenty48::{Board, Cell, Position, PropUse};

use super::{Plays, in_mode};
use crate::driver::{Driver, click_each};

/// Starts `mode` from the start screen, with the lowest target.
fn easy(mode: &str) -> Driver {
    let mut app = in_mode("classic");
    app.click("Back");
    app.click(mode);
    (0..8).for_each(|_| app.click("Target: less"));
    app.click("Play");
    app.click("Got it");
    app
}

fn click_cell(app: &mut Driver, at: Position, button: PointerButton) {
    let index = app.board().size().positions().position(|each| each == at).unwrap();
    app.harness.query_all_by_role(Role::Cell).nth(index).unwrap().click_button(button);
    app.settle();
}

/// A game of Props after a few moves, with the places of its largest and smallest tiles.
fn with_props() -> (Driver, Board, [Position; 2]) {
    let mut app = in_mode("props");
    app.make_moves(8);
    let board = app.board();
    let (largest, _) = board.tiles().max_by_key(|&(_, tile)| tile).unwrap();
    let (smallest, _) = board.tiles().min_by_key(|&(_, tile)| tile).unwrap();
    (app, board, [largest, smallest])
}

fn check_both_ends(mode: &str) {
    let mut app = easy(mode);
    app.flail_until("You made 8 in");
    app.click("Keep playing");
    if mode == "Props" {
        app.flail_until("Only a prop can help");
        assert!(!app.sees("Game over"));
        app.click("End game");
    }
    app.flail_until("Game over");
    assert!(app.board().is_stuck(), "{mode}");
    app.click("New game");
    assert_eq!((app.moves(), app.stat("Next goal")), (0, "8".into()), "{mode}");
    app.assert_sees(&format!("2048 · {mode}"));
}

#[test]
fn every_mode_can_be_won_lost_and_begun_again() {
    for mode in ["Classic", "Custom", "Time attack", "Obstacles", "Props", "Daily"] {
        check_both_ends(mode);
    }
}

#[test]
fn time_runs_out_and_undo_cannot_reopen_the_game() {
    let mut app = in_mode("time-attack");
    app.frame_after(500.0);
    assert_eq!(app.stat("Time left"), "3:00");
    app.make_moves(1);
    app.frame_after(179.0);
    assert_eq!(app.stat("Time left"), "0:01");
    app.tap(super::arrow(app.board().legal_moves().next().unwrap()));
    app.frame_after(1.0);
    app.chord(Key::Z);
    assert_eq!(
        (app.sees("Time is up"), app.moves(), app.stat("Time left")),
        (true, 1, "0:00".into())
    );
}

#[test]
fn a_stopped_race_hides_its_board() {
    let shows_board = |app: &Driver| app.sees("Row 1, column 1");
    let mut app = in_mode("time-attack");
    app.make_moves(1);
    app.press(Key::P);
    assert!(!shows_board(&app));
    app.press(Key::P);
    assert!(shows_board(&app));
    app.set_focused(false);
    assert!(!shows_board(&app) && app.sees("Hidden while the clock is stopped"));
    app.set_focused(true);
    app.click("Account: Guest");
    app.press(Key::Escape);
    assert!(app.sees("Paused") && !shows_board(&app));
}

#[test]
fn each_prop_is_aimed_by_mouse_and_can_be_undone() {
    let (mut app, board, [one, other]) = with_props();
    let uses = [
        ("Hammer", vec![one], PropUse::Hammer(one)),
        ("Swap", vec![one, other], PropUse::Swap(one, other)),
        ("Clear", vec![other], PropUse::Clear(other)),
    ];
    for (name, clicks, usage) in uses {
        app.click(&format!("{name}: 1 in hand"));
        for at in clicks {
            click_cell(&mut app, at, PointerButton::Primary);
        }
        assert_eq!(app.board(), usage.applied_to(&board).unwrap());
        app.assert_sees(&format!("{name}: 0 in hand"));
        app.chord(Key::Z);
        assert_eq!((app.board(), app.moves()), (board, 8));
    }
}

#[test]
fn a_prop_is_aimed_by_keyboard_without_moving_tiles() {
    let (mut app, board, [target, _]) = with_props();
    app.press(Key::X);
    [Key::ArrowUp, Key::ArrowLeft].repeat(4).into_iter().for_each(|key| app.tap(key));
    (0..target.row).for_each(|_| app.tap(Key::ArrowDown));
    (0..target.column).for_each(|_| app.tap(Key::ArrowRight));
    app.press(Key::Enter);
    assert_eq!(app.board(), board.with(target, Cell::Empty));
    app.press(Key::X);
    app.assert_sees("You have no Hammer. Make a 256 to earn one.");
}

#[test]
fn a_prop_that_is_cancelled_or_aimed_at_nothing_is_not_spent() {
    let cancels: [fn(&mut Driver); 4] = [
        |app| app.press(Key::Escape),
        |app| app.press(Key::X),
        |app| app.click("Cancel"),
        |app| click_cell(app, Position::new(0, 0), PointerButton::Secondary),
    ];
    let (mut app, board, _) = with_props();
    for cancel in cancels {
        app.press(Key::X);
        click_cell(&mut app, board.empty_cells().next().unwrap(), PointerButton::Primary);
        assert!(app.sees("There is no tile there") && app.sees("Pick a tile to remove"));
        cancel(&mut app);
        assert!(!app.sees("Pick a tile to remove") && !app.sees("Paused"));
        assert_eq!((app.board(), app.sees("Hammer: 1 in hand")), (board, true));
    }
}

#[test]
fn daily_has_no_undo_and_only_its_first_attempt_ranks() {
    let mut app = in_mode("daily");
    let start = app.board();
    app.make_moves(2);
    assert!(!app.sees("Undo") && !app.sees("Unranked"));
    app.chord(Key::Z);
    assert!(app.moves() == 2 && app.sees("This mode has no undo"));
    app.chord(Key::N);
    app.click("Start again");
    assert_eq!((app.board(), app.sees("repeat attempt")), (start, true));
}

#[test]
fn how_to_play_comes_with_the_first_game_only_and_on_request() {
    let mut app = in_mode("classic");
    for is_first in [true, false] {
        assert!(!app.sees("Got it"));
        app.click("Back");
        app.click("Play");
        assert_eq!(app.sees("Got it"), is_first);
        if !is_first {
            app.click("Help");
        }
        app.click("Got it");
    }
}

#[test]
fn the_first_game_with_props_explains_them_to_one_who_knows_the_rest() {
    let mut app = in_mode("classic");
    click_each(&mut app, &["Help", "Got it", "Back", "Props", "Play"]);
    app.assert_sees("Hammer removes a tile");
    click_each(&mut app, &["Got it", "Back", "Play"]);
    assert!(app.sees("Hammer: 1 in hand") && !app.sees("Got it"));
}
