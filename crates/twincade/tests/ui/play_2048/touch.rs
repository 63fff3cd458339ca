//! Playing with fingers on a phone.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use twenty48::Direction::{Down, Left, Right};

use super::{OPEN, Plays, by_the_rules, in_mode, on_board};
use crate::driver::{Driver, click_each};

fn on_a_phone(mut app: Driver) -> Driver {
    app.resize(390.0, 844.0);
    app
}

/// What a browser sends for a finger: the touch, and mouse events that it makes up, presses twice.
fn touch(app: &mut Driver, finger: u64, phase: TouchPhase, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let made_up = match phase {
        TouchPhase::Start => vec![press(true), press(true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        TouchPhase::End => vec![press(false), Event::PointerGone],
        TouchPhase::Cancel => Vec::new(),
    };
    app.harness.input_mut().events.extend(made_up);
    let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
    app.send(Event::Touch { device_id, id, phase, pos, force: None });
    app.settle();
}

fn stroke(app: &mut Driver, from: Pos2, to: Pos2) {
    for (phase, at) in [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)] {
        touch(app, 1, phase, at);
    }
}

#[test]
fn a_swipe_over_the_figures_the_board_or_the_foot_moves_once() {
    let mut app = on_a_phone(on_board(OPEN));
    stroke(&mut app, pos2(300.0, 80.0), pos2(100.0, 90.0));
    stroke(&mut app, pos2(200.0, 300.0), pos2(210.0, 780.0));
    stroke(&mut app, pos2(50.0, 835.0), pos2(300.0, 835.0));
    assert_eq!(app.board(), *by_the_rules(OPEN, &[Left, Down, Right]).board());
}

#[test]
fn a_second_finger_and_a_cancelled_touch_move_nothing() {
    let mut app = on_a_phone(on_board(OPEN));
    let (one, other) = (pos2(60.0, 300.0), pos2(300.0, 300.0));
    touch(&mut app, 1, TouchPhase::Start, one);
    touch(&mut app, 2, TouchPhase::Start, other);
    touch(&mut app, 1, TouchPhase::Move, one + vec2(2.0, 0.0));
    touch(&mut app, 2, TouchPhase::End, other);
    touch(&mut app, 1, TouchPhase::Cancel, other);
    app.send(Event::PointerMoved(one));
    app.settle();
    assert_eq!(app.moves(), 0);
}

#[test]
fn two_taps_swap_two_tiles() {
    let mut app = on_a_phone(in_mode("props"));
    app.make_moves(8);
    let place_of = |tile: &str| {
        let mut cells = app.harness.query_all_by_role(Role::Cell);
        let cell = cells.find(|cell| cell.accesskit_node().label().unwrap().ends_with(tile));
        cell.unwrap().rect().center()
    };
    let largest = format!(": {}", app.board().largest_tile().unwrap());
    let card = app.control("Swap: 1 in hand").rect().center();
    for place in [card, place_of(": 2"), place_of(&largest)] {
        stroke(&mut app, place, place);
    }
    app.assert_sees("Swap: 0 in hand");
}

#[test]
fn more_opens_the_commands_that_a_phone_has_no_room_for() {
    let mut app = on_a_phone(on_board(OPEN));
    click_each(&mut app, &["Left", "Undo", "More", "Redo"]);
    assert!(app.moves() == 1 && !app.sees("Paused"));
    click_each(&mut app, &["More", "Autoplay"]);
    app.wait_until(|app| app.moves() > 1);
    click_each(&mut app, &["Take over", "More", "Save"]);
    app.assert_sees("A save belongs to an account");
}
