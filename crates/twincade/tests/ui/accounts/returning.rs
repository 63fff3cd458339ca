//! Back in the game at once.

use eframe::egui::Key;

use super::saves::playing;
use super::{PASSWORD, as_ann, submit};
use crate::driver::{Driver, click_each};

/// Ann, who stays logged in and has made five moves, in the next run.
fn returned() -> Driver {
    let mut app = as_ann().reopen(&[]);
    click_each(&mut app, &["Log in", "Stay logged in"]);
    app.assert_sees("Anyone who uses this device");
    app.click("Password");
    submit(&mut app, &[PASSWORD]);
    let mut app = playing(app).reopen(&[]);
    app.sync();
    app
}

#[test]
fn the_login_page_offers_the_last_name_and_takes_the_password_at_once() {
    let mut app = as_ann().reopen(&[]);
    app.press(Key::Enter);
    assert_eq!(
        (app.focused().as_deref(), app.control("Name").value().as_deref()),
        (Some("Password"), Some("Ann"))
    );
    submit(&mut app, &[PASSWORD]);
    app.assert_sees("Account: Ann");
    app.reopen(&[]).assert_sees("Play as guest");
}

#[test]
fn staying_logged_in_opens_on_the_unfinished_game() {
    let mut app = returned();
    assert_eq!((app.stat("Moves"), app.sees("Assisted")), ("5".into(), false));
    app.click("Back");
    app.assert_sees("Play Defender");
}

#[test]
fn logging_out_or_changing_the_password_ends_the_stay() {
    let mut app = returned();
    click_each(&mut app, &["Account: Ann", "Log out"]);
    app.reopen(&[]).assert_sees("Play as guest");

    let mut app = returned();
    click_each(&mut app, &["Account: Ann", "Change password"]);
    submit(&mut app, &[PASSWORD, "another password", "another password"]);
    app.reopen(&[]).assert_sees("Play as guest");
}
