//! The home screen, Settings and the gamepad in menus.

use eframe::egui::accesskit::Toggled;
use eframe::egui::{Key, Theme};
use egui_kittest::kittest::NodeT;
use ui_kit::gamepad::{PadAxis, PadButton, PadEvent};

use crate::accounts::{PASSWORD, submit};
use crate::driver::{Driver, click_each};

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

#[test]
fn registering_by_way_of_settings_leaves_no_welcome_screen_behind() {
    let mut app = Driver::open(&[]);
    click_each(&mut app, &["Settings", "Account: Guest", "Register"]);
    submit(&mut app, &["Ann", PASSWORD, PASSWORD]);
    app.press(Key::Escape);
    app.assert_sees("Play Defender");
    app.assert_sees("Account: Ann");
}

#[test]
fn a_game_opened_from_a_review_goes_back_to_that_review() {
    let mut app = Driver::open(&["2048", "--board", "2 4 8/8 16 32/0 64 8", "--seed", "1"]);
    app.press(Key::ArrowLeft);
    app.click("Review");
    app.wait_for("Turning point: move 1");
    app.click("Try again from here");
    app.click("Got it");
    app.click("Back");
    app.assert_sees("Accuracy");
    app.click("Back");
    app.assert_sees("Time attack");
}

#[test]
fn settings_are_kept_between_runs() {
    let mut app = home();
    app.click("Settings");
    click_each(&mut app, &["Theme: Light", "Mute", "Reduced motion", "Interface scale: 80%"]);
    app.press(Key::F11);
    let mut app = app.reopen(&[]);
    app.control("Settings").click_accesskit();
    app.settle();
    for label in
        ["Theme: Light", "Mute", "Reduced motion", "Interface scale: 80%", "Full screen (F11)"]
    {
        assert_eq!(app.control(label).accesskit_node().toggled(), Some(Toggled::True), "{label}");
    }
    assert_eq!(app.harness.ctx.theme(), Theme::Light);
}

/// The window wrote these files, and every release must understand them.
#[test]
fn settings_of_version_1_still_apply() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/settings-v1");
    for file in std::fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut app = Driver::open_in(folder.into(), &["defender"]);
    assert_eq!(app.harness.ctx.theme(), Theme::Light);
    app.assert_sees("The 1981 roster");
    app.click("Controls");
    app.assert_sees("Brake, key 1: N");
    click_each(&mut app, &["Done", "Back", "Play 2048"]);
    app.assert_sees("Target: 4096");
    app.click("Play");
    app.assert_sees("2048 · Obstacles");
    app.assert_sees("Autoplay speed: 8 moves/s");
    assert!(!app.sees("Got it"));
}

#[test]
fn a_gamepad_cannot_be_bound_as_a_key() {
    let mut app = home();
    app.click("Controls");
    for button in [PadButton::West, PadButton::East] {
        app.click("Brake, key 1: B");
        app.assert_sees("Press the new key");
        tap(&mut app, button);
        app.assert_sees("Brake, key 1: B");
        assert!(!app.sees("Press the new key"));
    }
}

#[test]
fn a_message_that_comes_twice_is_announced_twice() {
    let mut app = Driver::open(&["2048", "--board", "2 4/0 0"]);
    let mut news = || {
        app.press(Key::ArrowUp);
        app.texts().into_iter().find(|text| text.starts_with("Up is blocked.")).unwrap()
    };
    assert_ne!(news(), news());
}
