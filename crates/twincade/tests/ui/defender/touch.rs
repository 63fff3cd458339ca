//! Flying by touch.

use defender::{Playback, Side};
use eframe::egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};

use super::*;

const LEFT: u64 = 1;
const RIGHT: u64 = 2;

fn touch(app: &mut Driver, finger: u64, phase: TouchPhase, pos: Pos2) {
    let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
    app.send(Event::Touch { device_id, id, phase, pos, force: None });
}

/// A game on a phone that is held sideways, once a finger has shown that it is a touch screen.
fn on_a_phone(mode: &str) -> Driver {
    let mut app = Driver::open(&["defender", "--mode", mode, "--seed", "1"]);
    app.resize(844.0, 390.0);
    tap(&mut app, pos2(200.0, 200.0));
    app
}

fn tap(app: &mut Driver, place: Pos2) {
    touch(app, RIGHT, TouchPhase::Start, place);
    touch(app, RIGHT, TouchPhase::End, place);
    app.settle();
}

fn place_of(app: &Driver, label: &str) -> Pos2 {
    use egui_kittest::kittest::Queryable;
    app.harness.get_by_label(label).rect().center()
}

#[test]
fn one_thumb_steers_while_the_other_fires_and_letting_go_coasts() {
    let mut app = on_a_phone("standard");
    app.assert_sees("Slide your left thumb to fly");
    let (stick, fire) = (pos2(150.0, 200.0), place_of(&app, "Fire"));
    touch(&mut app, LEFT, TouchPhase::Start, stick);
    touch(&mut app, LEFT, TouchPhase::Move, stick + vec2(30.0, -30.0));
    touch(&mut app, RIGHT, TouchPhase::Start, fire);
    app.wait(0.5);
    touch(&mut app, LEFT, TouchPhase::End, stick);
    app.wait(0.5);
    touch(&mut app, RIGHT, TouchPhase::Cancel, fire);
    app.wait(0.5);
    let recording = recording(app);
    let controls = [Control::Right, Control::Climb, Control::Fire, Control::Brake];
    assert_eq!(controls.map(|control| held(&recording, control)), [60, 60, 120, 0]);
}

#[test]
fn sliding_the_firing_thumb_faces_that_way_without_thrust() {
    let mut app = on_a_phone("standard");
    let fire = place_of(&app, "Fire");
    touch(&mut app, RIGHT, TouchPhase::Start, fire);
    for way in [40.0, 0.0, -40.0] {
        touch(&mut app, RIGHT, TouchPhase::Move, fire + vec2(way, 0.0));
        app.wait(0.2);
    }
    let recording = recording(app);
    assert_eq!([Control::Turn, Control::Left].map(|control| held(&recording, control)), [1, 0]);
    let mut playback = Playback::new(recording);
    playback.seek(u32::MAX);
    assert_eq!(playback.world().ship().facing, Side::Left);
}

#[test]
fn a_tap_brakes_bombs_or_pauses_but_a_jump_takes_a_short_hold() {
    let mut app = on_a_phone("arcade");
    for button in ["Brake", "Bomb", "Jump"] {
        let place = place_of(&app, button);
        tap(&mut app, place);
    }
    assert_eq!(app.stat("Smart bombs"), "2");
    let jump = place_of(&app, "Jump");
    touch(&mut app, RIGHT, TouchPhase::Start, jump);
    app.wait(0.6);
    touch(&mut app, RIGHT, TouchPhase::End, jump);
    let pause = place_of(&app, "Pause");
    tap(&mut app, pause);
    app.assert_sees("Paused");
    let recording = recording(app);
    assert_eq!(held(&recording, Control::Brake), 1);
    assert!((24..=36).contains(&held(&recording, Control::Jump)));
}

#[test]
fn held_upright_the_game_suggests_turning_the_phone() {
    let mut app = on_a_phone("standard");
    assert!(!app.sees("Turn your phone"));
    app.resize(390.0, 844.0);
    app.assert_sees("Turn your phone sideways");
}

#[test]
fn a_key_puts_the_touch_controls_away_and_the_tips_name_keys_again() {
    let mut app = on_a_phone("standard");
    app.press(Key::Space);
    app.assert_sees("hold Space to fire");
    assert!(!app.sees("Stick"));
}
