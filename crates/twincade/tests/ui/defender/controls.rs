//! The menu and the Controls screen.

use eframe::egui::Key;

use super::*;

fn controls() -> Driver {
    let mut app = Driver::open(&["defender"]);
    app.click("Controls");
    app
}

#[test]
fn the_keyboard_reaches_all_of_the_menu() {
    let mut app = Driver::open(&["defender"]);
    for button in ["Play", "Hall of fame", "Controls", "Practice", "Level to practise: less"] {
        assert_eq!(app.focused().as_deref(), Some(button));
        app.press(Key::Tab);
    }
    app.click("Mode: Arcade");
    let mut app = app.reopen(&["defender"]);
    app.press(Key::Enter);
    assert_eq!(app.stat("Smart bombs"), "3");
}

#[test]
fn controls_shows_every_key_alien_and_score() {
    let mut app = controls();
    let keys = [
        ("Climb", "↑", "W"),
        ("Dive", "↓", "S"),
        ("Thrust left", "←", "A"),
        ("Thrust right", "→", "D"),
        ("Turn without thrust", "R", "I"),
        ("Brake", "B", "M"),
        ("Fire (hold to repeat)", "Space", "K"),
        ("Hyperspace jump", "H", "Backspace"),
    ];
    for (action, first, second) in keys {
        app.control(&format!("{action}, key 1: {first}"));
        app.control(&format!("{action}, key 2: {second}"));
        app.assert_sees(&format!("{action}, gamepad: "));
    }
    for text in ["Pause: Esc, P", "Lander: +150", "Mutant: +300", "down: +500", "mutated: -150"] {
        app.assert_sees(text);
    }
    assert!(!app.sees("Baiter") && !app.sees("Smart bomb"));

    app.click("Mode: Arcade");
    let aliens = ["Mutant: +150", "Baiter: +200", "Bomber: +250", "Pod: +1,000", "Swarmer: +150"];
    let others = ["Smart bomb, key 1: X", "Smart bomb, key 2: O", "Catching someone: +500", "Mine"];
    aliens.into_iter().chain(others).for_each(|text| app.assert_sees(text));
}

#[test]
fn a_reserved_key_is_refused_and_another_is_kept_until_the_defaults_are_restored() {
    let mut app = controls();
    app.click("Brake, key 1: B");
    app.press(Key::P);
    app.assert_sees("P is needed for pausing");
    app.press(Key::ControlLeft);
    app.assert_sees("would turn other keys into shortcuts");
    app.press(Key::J);
    assert_eq!(app.focused().as_deref(), Some("Brake, key 1: J"));
    app.press(Key::Enter);
    app.press(Key::Escape);
    app.control("Brake, key 1: J");

    let mut app = app.reopen(&["defender"]);
    app.click("Controls");
    app.control("Brake, key 1: J");
    app.click("Restore default keys");
    app.control("Brake, key 1: B");
}

#[test]
fn a_key_that_is_in_use_swaps_with_the_old_one_even_on_a_row_that_the_mode_hides() {
    let mut app = controls();
    app.click("Brake, key 1: B");
    app.press(Key::X);
    app.control("Brake, key 1: X");
    app.assert_sees("“Smart bomb” now has B");
    app.click("Mode: Arcade");
    app.control("Smart bomb, key 1: B");
}

#[test]
fn a_pads_button_is_changed_with_the_pad_alone_and_then_flies_the_ship() {
    let mut app = controls();
    app.control("Brake, gamepad: LB").focus();
    app.settle();
    set_button(&app, PadButton::South, true);
    app.settle();
    app.assert_sees("Press the pad's new button for “Brake”");
    set_button(&app, PadButton::South, false);
    app.settle();
    tap_button(&mut app, PadButton::South);
    app.control("Brake, gamepad: A");
    app.control("Fire (hold to repeat), gamepad: LB");

    let mut app = app.reopen(&["defender"]);
    app.press(Key::Enter);
    tap_button(&mut app, PadButton::LeftShoulder);
    app.assert_sees("hold LB to fire");
    assert!(held(&recording(app), Control::Fire) > 0);
}

#[test]
fn a_key_changed_in_a_pause_flies_the_ship_and_is_named_by_the_tips() {
    let mut app = playing();
    app.press(Key::Escape);
    app.click("Controls");
    app.click("Fire (hold to repeat), key 1: Space");
    app.press(Key::F);
    app.press(Key::Escape);
    app.click("Resume");
    app.wait(COUNTDOWN);
    app.assert_sees("hold F to fire");
    app.press(Key::Space);
    app.press(Key::F);
    assert_eq!(held(&recording(app), Control::Fire), 1);
}

#[test]
fn each_player_has_keys_of_their_own() {
    let mut app = crate::accounts::as_ann();
    app.click("Controls");
    app.click("Brake, key 1: B");
    app.press(Key::J);
    let mut app = app.reopen(&["defender"]);
    app.click("Controls");
    app.control("Brake, key 1: B");
    let mut app = app.reopen(&[]);
    crate::accounts::log_in(&mut app, "Ann", crate::accounts::PASSWORD);
    app.click("Controls");
    app.control("Brake, key 1: J");
}
