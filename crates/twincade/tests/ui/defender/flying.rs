//! Flying, the warnings and the pause.

use defender::Control;
use eframe::egui::{Event, Id, Key, Modifiers, ViewportId};
use ui_kit::gamepad::{PadAxis, PadButton, PadEvent};

use super::*;

#[test]
fn the_screen_says_what_destroyed_the_ship() {
    let mut app = Driver::open(&["defender", "--seed", "1"]);
    play_until(&mut app, |app| app.press(Key::H), |app| app.stat("Ships") == "2");
    app.wait(0.3);
    let causes = ["The jump went wrong", "Shot by a ", "Collided with a "];
    assert!(causes.iter().any(|cause| app.sees(cause)), "{:#?}", app.texts());
    app.assert_sees("2 ships left");
}

#[test]
fn an_abduction_out_of_sight_gets_an_arrow() {
    let mut app = Driver::open(&["defender", "--seed", "1"]);
    app.assert_sees("Scanner");
    assert!(!app.sees("Abduction"));
    play_until(&mut app, |_| {}, |app| app.sees("Abduction to the "));
}

#[test]
fn esc_or_p_pauses_and_play_goes_on_after_a_countdown() {
    for key in [Key::Escape, Key::P] {
        let mut app = playing();
        app.press(key);
        for choice in ["Resume", "Restart", "Controls", "Quit"] {
            app.control(choice);
        }
        app.wait(3.0);
        app.press(key);
        app.assert_sees("Resuming in 3");
        app.press(Key::R);
        app.wait(1.0);
        app.assert_sees("Resuming in 1");
        app.wait(1.5);
        let recording = recording(app);
        assert!((90..150).contains(&recording.ticks()), "{} ticks", recording.ticks());
        assert_eq!(held(&recording, Control::Turn), 0);
    }
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let mut app = playing();
    set_key(&mut app, Key::ArrowRight, true);
    app.wait(0.5);
    app.set_focused(false);
    app.assert_sees("Paused");
    app.wait(3.0);
    app.set_focused(true);
    app.assert_sees("Resuming in 3");
    app.wait(COUNTDOWN + 1.0);
    let recording = recording(app);
    assert_eq!(held(&recording, Control::Right), 60);
    assert!((180..260).contains(&recording.ticks()), "{} ticks", recording.ticks());
}

#[test]
fn a_pause_that_was_asked_for_outlasts_a_return_of_focus() {
    let mut app = playing();
    app.press(Key::Escape);
    app.set_focused(false);
    app.set_focused(true);
    app.assert_sees("Paused");
}

#[test]
fn minimising_the_window_pauses_the_game() {
    let mut app = playing();
    let set_minimised = |app: &mut Driver, minimised| {
        let window = app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        window.minimized = Some(minimised);
        app.settle();
    };
    set_minimised(&mut app, true);
    app.wait(3.0);
    set_minimised(&mut app, false);
    app.assert_sees("Paused");
    assert!(recording(app).ticks() < 20);
}

#[test]
fn no_message_covers_the_scanner() {
    use egui_kittest::kittest::Queryable;
    let mut app = playing();
    let scanner = app.harness.get_by_label("Scanner").rect();
    app.harness.state().pad_feed().send(PadEvent::Disconnected);
    app.settle();
    let toasts = app.harness.ctx.memory(|memory| memory.area_rect(Id::unique("toasts")));
    assert!(toasts.unwrap().top() > scanner.bottom());
}

#[test]
fn restart_begins_a_new_game_and_quit_leads_to_the_menu() {
    let mut app = playing();
    app.wait(3.0);
    assert!(!app.sees("Level 1"));
    give_up(&mut app, "Restart");
    app.assert_sees("Level 1. Defend");
    give_up(&mut app, "Quit");
    app.control("Hall of fame");
    assert_eq!(hall_after(&mut app).0.games_defender(&Player::Guest).unwrap().len(), 2);
}

#[test]
fn the_same_inputs_give_the_same_game_at_any_frame_rate() {
    // All four rates have a frame at each sixth of a second.
    let script: [&[(Key, bool)]; 6] = [
        &[(Key::D, true), (Key::Space, true)],
        &[(Key::W, true)],
        &[(Key::D, false), (Key::R, true), (Key::R, false)],
        &[(Key::W, false), (Key::B, true)],
        &[(Key::H, true), (Key::H, false)],
        &[(Key::Space, false)],
    ];
    let games = [30, 60, 144, 240].map(|rate| {
        let mut app = playing();
        for keys in script {
            for &(key, down) in keys {
                set_key(&mut app, key, down);
            }
            (0..rate / 6).for_each(|_| app.frame_after(1.0 / f64::from(rate)));
        }
        recording(app)
    });
    assert!(games.iter().all(|game| *game == games[0]));
    let ticks = [Control::Right, Control::Fire, Control::Turn, Control::Jump];
    assert_eq!(ticks.map(|control| held(&games[0], control)), [40, 100, 1, 1]);
}

#[test]
fn letters_go_by_their_place_on_the_keyboard() {
    let mut app = playing();
    // Where a US keyboard has W, a French one has Z; where it has R, Dvorak has P.
    for (key, place) in [(Key::Z, Key::W), (Key::P, Key::R)] {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        app.send(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
    }
    app.wait(0.5);
    let recording = recording(app);
    assert_eq!([Control::Climb, Control::Turn].map(|control| held(&recording, control)), [60, 60]);
}

#[test]
fn the_first_level_teaches_flying_and_then_momentum() {
    let mut app = Driver::open(&["defender", "--seed", "1"]);
    app.assert_sees("hold Space to fire");
    play_until(&mut app, |_| {}, |app| app.sees("Brake with B, or turn with R"));
    assert!(!Driver::open(&["defender", "--level", "2"]).sees("to fire"));
}

#[test]
fn a_smart_bomb_is_spent_in_arcade() {
    let mut app = Driver::open(&["defender", "--mode", "arcade", "--seed", "1"]);
    assert_eq!(app.stat("Smart bombs"), "3");
    app.press(Key::X);
    assert_eq!(app.stat("Smart bombs"), "2");
}

#[test]
fn a_gamepad_flies_the_ship_and_unplugging_it_pauses() {
    let mut app = Driver::open(&["defender"]);
    tap_button(&mut app, PadButton::South);
    let feed = app.harness.state().pad_feed();
    feed.send(PadEvent::Stick(PadAxis::X, -0.9));
    feed.send(PadEvent::Stick(PadAxis::Y, 0.2));
    set_button(&app, PadButton::South, true);
    app.wait(0.5);
    app.assert_sees("hold A to fire");
    feed.send(PadEvent::Disconnected);
    app.settle();
    app.assert_sees("Paused");
    tap_button(&mut app, PadButton::Start);
    app.wait(COUNTDOWN);
    assert!(!app.sees("Paused"));
    let recording = recording(app);
    let ticks = [Control::Left, Control::Fire, Control::Climb].map(|c| held(&recording, c));
    assert_eq!(ticks, [60, 60, 0]);
}

#[test]
fn the_menu_draws_no_frames_unless_its_demonstration_is_running() {
    let is_busy = |app: &mut Driver| {
        app.sync();
        app.wait(1.0);
        app.harness.ctx.has_requested_repaint()
    };
    let mut app = Driver::open(&["defender"]);
    assert!(is_busy(&mut app));
    app.set_focused(false);
    assert!(!is_busy(&mut app));
    app.set_focused(true);
    app.press(Key::Escape);
    app.click("Settings");
    app.click("Reduced motion");
    app.press(Key::Escape);
    app.click("Play Defender");
    assert!(!is_busy(&mut app));
    app.press(Key::Enter);
    assert!(is_busy(&mut app));
    app.press(Key::Escape);
    assert!(!is_busy(&mut app));
}

#[test]
fn no_window_size_upsets_the_game() {
    let mut app = Driver::open(&["defender", "--mode", "arcade", "--level", "4"]);
    for (width, height) in [(1.0, 1.0), (3000.0, 20.0), (20.0, 3000.0), (480.0, 640.0)] {
        app.resize(width, height);
    }
    assert_eq!(app.stat("Level"), "4");
}
