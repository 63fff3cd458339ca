//! Keys, buttons, swipes and the gamepad.

use eframe::egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Vec2, pos2, vec2};
use twenty48::Direction::{self, Down, Left, Right, Up};
use ui_kit::gamepad::{PadButton, PadEvent};

use super::{OPEN, Plays, arrow, by_the_rules, on_board};
use crate::driver::{Driver, FRAME};

const ROUND: [Direction; 4] = [Left, Down, Right, Up];
const BOARD_CENTRE: Pos2 = pos2(640.0, 390.0);

/// Checks that `play` makes exactly `moves`.
#[track_caller]
fn check(moves: &[Direction], play: impl FnOnce(&mut Driver)) {
    let mut app = on_board(OPEN);
    play(&mut app);
    app.settle();
    let game = by_the_rules(OPEN, moves);
    assert_eq!((app.board(), app.moves()), (*game.board(), game.moves()));
}

fn press_all<const N: usize>(keys: [Key; N]) -> impl FnOnce(&mut Driver) {
    move |app| keys.into_iter().for_each(|key| app.press(key))
}

/// Presses the key at the place of QWERTY's `physical`, on which `key` is printed.
fn press_at(app: &mut Driver, physical: Key, key: Key) {
    for pressed in [true, false] {
        let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
        app.send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    }
}

fn drag(app: &mut Driver, from: Pos2, path: &[Vec2]) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    app.send(Event::PointerButton { pos: from, button, pressed: true, modifiers });
    for &offset in path {
        app.send(Event::PointerMoved(from + offset));
        app.frame_after(FRAME);
    }
    let pos = from + path[path.len() - 1];
    app.send(Event::PointerButton { pos, button, pressed: false, modifiers });
}

fn pad(app: &mut Driver, buttons: &[PadButton]) {
    for &button in buttons {
        let feed = app.harness.state().pad_feed();
        feed.send(PadEvent::Button(button, true));
        feed.send(PadEvent::Button(button, false));
        app.settle();
    }
}

#[test]
fn buttons_arrows_wasd_and_hjkl_all_move() {
    check(&ROUND, |app| ["Left", "Down", "Right", "Up"].into_iter().for_each(|it| app.click(it)));
    check(&ROUND, press_all(ROUND.map(arrow)));
    check(&ROUND, press_all([Key::A, Key::S, Key::D, Key::W]));
    check(&ROUND, press_all([Key::H, Key::J, Key::L, Key::K]));
}

#[test]
fn wasd_goes_by_place_and_hjkl_by_letter() {
    check(&[Up], |app| press_at(app, Key::W, Key::Z));
    check(&[], |app| press_at(app, Key::Q, Key::A));
    check(&[Left], |app| press_at(app, Key::J, Key::H));
}

#[test]
fn a_key_pressed_with_ctrl_never_moves_tiles() {
    let keys = [Key::ArrowLeft, Key::W, Key::A, Key::D, Key::H, Key::L, Key::S];
    check(&[], |app| keys.into_iter().for_each(|key| app.chord(key)));
    check(&[], |app| app.press_with(Modifiers::CTRL, Key::ArrowUp));
}

#[test]
fn p_and_esc_pause_and_resume() {
    for key in [Key::P, Key::Escape] {
        check(&[Down], |app| {
            app.press(key);
            app.assert_sees("Paused");
            app.press(Key::A);
            app.press(key);
            app.press(Key::S);
        });
    }
}

#[test]
fn one_swipe_is_one_move() {
    let swipes = [vec2(-90.0, 20.0), vec2(5.0, 60.0), vec2(40.0, -30.0), vec2(0.0, -200.0)];
    check(&ROUND, |app| swipes.into_iter().for_each(|to| drag(app, BOARD_CENTRE, &[to])));
    let wandering = [vec2(-10.0, 0.0), vec2(-60.0, 0.0), vec2(-200.0, 0.0), vec2(0.0, 200.0)];
    check(&[Left], |app| drag(app, BOARD_CENTRE, &wandering));
    check(&[], |app| drag(app, BOARD_CENTRE, &[vec2(8.0, 8.0)]));
}

#[test]
fn a_swipe_starts_anywhere_but_on_a_control() {
    check(&[Right], |app| drag(app, pos2(100.0, 120.0), &[vec2(400.0, 0.0)]));
    check(&[], |app| {
        let button = app.control("Hint").rect().center();
        drag(app, button, &[vec2(-400.0, 0.0)]);
    });
}

#[test]
fn the_number_pad_moves_with_num_lock_on() {
    check(&ROUND, press_all([Key::Num4, Key::Num2, Key::Num6, Key::Num8]));
}

#[test]
fn a_held_key_does_not_repeat() {
    check(&[Left], |app| {
        for _ in 0..10 {
            app.send_key(Modifiers::NONE, Key::ArrowLeft, true);
            app.settle();
        }
        assert_eq!(app.focused(), None);
    });
}

#[test]
fn no_key_is_lost_however_fast_they_come() {
    let moves = ROUND.repeat(5);
    check(&moves, |app| moves.iter().for_each(|&direction| app.tap(arrow(direction))));
    check(&moves, |app| {
        for &direction in &moves {
            app.tap(arrow(direction));
            app.frame_after(0.01);
        }
    });
}

#[test]
fn undo_takes_its_turn_among_the_keys_of_one_frame() {
    check(&[Left, Up], |app| {
        app.tap(Key::A);
        app.tap(Key::S);
        app.send_key(Modifiers::COMMAND, Key::Z, true);
        app.tap(Key::W);
    });
}

#[test]
fn keys_keep_working_after_a_click_or_tab() {
    check(&ROUND, |app| {
        app.click("Left");
        app.press(Key::ArrowDown);
        app.press(Key::Tab);
        assert!(app.focused().is_some());
        press_all([Key::ArrowRight, Key::Enter, Key::Space, Key::ArrowUp])(app);
    });
}

#[test]
fn ctrl_c_copies_the_board() {
    let mut app = on_board(OPEN);
    app.send(Event::Copy);
    app.frame_after(FRAME);
    let commands = &app.harness.output().platform_output.commands;
    assert_eq!(commands, &[OutputCommand::CopyText(OPEN.to_owned())]);
}

#[test]
fn a_gamepad_moves_undoes_redoes_and_pauses() {
    use PadButton::{LeftShoulder, RightShoulder, South, Start};
    check(&[Left, Down], |app| {
        pad(app, &[PadButton::Left, PadButton::Down, PadButton::Right]);
        pad(app, &[LeftShoulder, LeftShoulder, RightShoulder, Start]);
        app.assert_sees("Paused");
        pad(app, &[South]);
        assert!(!app.sees("Paused"));
        app.harness.state().pad_feed().send(PadEvent::Disconnected);
        app.settle();
        app.assert_sees("Paused");
    });
}

#[test]
fn each_move_is_announced() {
    let mut app = on_board("2 2/0 8");
    app.press(Key::ArrowLeft);
    let (at, new) = app.board().tiles().find(|(at, _)| at.column == 1).unwrap();
    app.assert_sees(&format!("Left. Made 4. New {new} in row {}, column 2. Score 4.", at.row + 1));
    let mut app = on_board("2 0/4 0");
    app.press(Key::ArrowLeft);
    app.assert_sees("Left is blocked.");
}

#[test]
fn a_plus_counts_again_when_shift_was_let_go_before_it() {
    let mut app = Driver::open(&["2048"]);
    for _ in 0..2 {
        for (key, pressed, modifiers) in
            [(Key::Plus, true, Modifiers::SHIFT), (Key::Equals, false, Modifiers::NONE)]
        {
            let physical_key = Some(Key::Equals);
            app.send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
            app.settle();
        }
    }
    app.assert_sees("Autoplay speed: 20 moves/s");
}
