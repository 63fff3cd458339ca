//! The home screen, Settings and the gamepad in menus.

use eframe::egui::Key;
use twincade::{PadAxis, PadButton, PadEvent};

use crate::driver::Driver;

fn home() -> Driver {
    let mut app = Driver::open(&["defender"]);
    app.press(Key::Escape);
    app
}

fn tap(app: &mut Driver, button: PadButton) {
    let feed = app.harness.state().pad_feed();
    feed.send(PadEvent::Button(button, true));
    feed.send(PadEvent::Button(button, false));
    app.settle();
}

#[test]
fn the_keyboard_alone_reaches_everything_on_the_home_screen() {
    let mut app = home();
    let mut reached = Vec::new();
    for _ in 0..8 {
        reached.extend(app.focused());
        app.press(Key::Tab);
    }
    let links = ["Hall of fame", "My games", "Settings", "Quit", "Account: Guest"];
    assert_eq!(reached, [&["Play 2048", "Play Defender", "Controls"][..], &links].concat());
}

#[test]
fn settings_change_the_language_at_once_and_esc_goes_back() {
    let mut app = home();
    app.click("Settings");
    app.click("Language: 简体中文");
    app.assert_sees("设置");
    app.press(Key::Escape);
    app.assert_sees("开始 2048");
}

#[test]
fn a_gamepad_works_the_menus() {
    let mut app = home();
    app.harness.state().pad_feed().send(PadEvent::Stick(PadAxis::X, 0.9));
    app.settle();
    assert_eq!(app.focused().as_deref(), Some("Play Defender"));
    tap(&mut app, PadButton::South);
    assert!(!app.sees("Play 2048"));
    tap(&mut app, PadButton::East);
    app.assert_sees("Play 2048");
}

#[test]
fn quit_and_the_close_button_end_the_app() {
    let mut app = home();
    app.click("Quit");
    assert!(app.has_quit());
    let mut app = home();
    app.close_window();
    assert!(app.has_quit());
}
