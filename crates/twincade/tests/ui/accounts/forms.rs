use eframe::egui::accesskit::Role;
use eframe::egui::{Event, IMEPurpose, ImeEvent, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use profiles::{DataFolder, Name, Password};
use storage::Disk;

use super::{PASSWORD, as_ann, log_in, start_at_name, submit};
use crate::driver::Driver;

/// Submits the form behind the welcome screen's `button`, and sees `words` and the focus on `field`.
#[track_caller]
fn check_refused(app: &mut Driver, button: &str, values: &[&str], words: &str, field: &str) {
    app.click(button);
    start_at_name(app);
    submit(app, values);
    app.assert_sees(words);
    assert_eq!(app.focused().as_deref(), Some(field));
    app.press(Key::Escape);
}

#[test]
fn enter_plays_as_a_guest_until_someone_has_registered() {
    let mut app = Driver::open(&[]);
    app.press(Key::Enter);
    app.assert_sees("Account: Guest");
    assert_eq!(as_ann().reopen(&[]).focused().as_deref(), Some("Log in"));
}

#[test]
fn the_login_page_lists_the_known_names_and_takes_a_pasted_password() {
    let mut app = as_ann().reopen(&[]);
    app.click("Log in");
    app.click("Ann");
    assert_eq!(app.focused().as_deref(), Some("Password"));
    app.send(Event::Paste(PASSWORD.into()));
    app.settle();
    app.press(Key::Enter);
    app.wait_for("Account: Ann");
}

#[test]
fn a_refused_form_says_why_and_goes_to_the_field() {
    let app = &mut as_ann().reopen(&[]);
    let (long, new) = ("x".repeat(1025), "New password");
    check_refused(app, "Register", &[" "], "Type a name", "Name");
    check_refused(app, "Register", &["bob♥"], "cannot contain “♥”", "Name");
    check_refused(app, "Register", &[&long[..33]], "at most 32", "Name");
    check_refused(app, "Register", &["bob", "short"], "needs at least 8", new);
    check_refused(app, "Register", &["bob", &long, &long], "at most 1,024", new);
    check_refused(app, "Register", &["bob", PASSWORD, "other"], "differ", "Repeat the password");
    check_refused(app, "Register", &["aNN", PASSWORD, PASSWORD], "taken", "Name");
    check_refused(app, "Log in", &["bob", PASSWORD], "no account of that name", "Name");
    check_refused(app, "Log in", &["ann"], "Type your password", "Password");
    check_refused(app, "Log in", &["ann", "short"], "password is wrong", "Password");
}

#[test]
fn a_field_that_is_tabbed_to_is_typed_over() {
    let mut app = as_ann().reopen(&[]);
    log_in(&mut app, "Anne", PASSWORD);
    app.assert_sees("no account of that name");
    app.press(Key::Backspace);
    app.press(Key::Tab);
    submit(&mut app, &[PASSWORD]);
    app.assert_sees("Account: Ann");
}

#[test]
fn a_wrong_password_is_cleared_for_the_next_try() {
    let mut app = as_ann().reopen(&[]);
    log_in(&mut app, "ANN", "not her password");
    app.assert_sees("password is wrong");
    submit(&mut app, &[PASSWORD]);
    app.assert_sees("Account: Ann");
}

#[test]
fn a_password_is_hidden_until_shown_and_never_comes_back_by_undo() {
    let mut app = Driver::open(&[]);
    let shown = |app: &Driver| app.control("New password").value().unwrap_or_default();
    app.click("Register");
    app.assert_sees("A forgotten password cannot be recovered");
    app.click("New password");
    app.type_text(PASSWORD);
    assert!(!shown(&app).contains("horse"));
    app.click("Show password");
    assert_eq!(shown(&app), PASSWORD);

    app.click("New password");
    app.wait(2.0);
    app.press(Key::Escape);
    app.click("Register");
    app.click("Show password");
    app.click("New password");
    for key in [Key::Z, Key::Y] {
        app.press_with(Modifiers::COMMAND, key);
        assert_eq!(shown(&app), "");
    }
}

#[test]
fn a_changed_password_is_the_one_that_logs_in() {
    let mut app = as_ann();
    app.click("Account: Ann");
    app.click("Change password");
    submit(&mut app, &[PASSWORD, "一个全新的长密码", "一个全新的长密码"]);
    app.assert_sees("Your password has been changed");
    app.click("Log out");
    log_in(&mut app, "ann", PASSWORD);
    app.assert_sees("password is wrong");
    submit(&mut app, &["一个全新的长密码"]);
    app.assert_sees("Account: Ann");
}

#[test]
fn deleting_an_account_takes_its_password_and_leaves_nothing() {
    let mut app = as_ann();
    app.click("Account: Ann");
    app.click("Delete account");
    submit(&mut app, &["not her password"]);
    app.assert_sees("password is wrong");
    submit(&mut app, &[PASSWORD]);
    app.assert_sees("Play as guest");
    assert_eq!(app.data_dir().join("users").read_dir().unwrap().count(), 0);
}

#[test]
fn each_user_has_settings_of_their_own() {
    let autosaves = |app: &mut Driver| {
        app.click("Settings");
        let toggled = app.control("Autosave 2048").accesskit_node().toggled();
        app.press(Key::Escape);
        toggled == Some(true.into())
    };
    let mut app = as_ann();
    app.click("Settings");
    app.click("Autosave 2048");
    let mut app = app.reopen(&[]);
    app.click("Register");
    submit(&mut app, &["小明", PASSWORD, PASSWORD]);
    assert!(autosaves(&mut app));

    app.click("Account: 小明");
    app.click("Log out");
    log_in(&mut app, "ann", PASSWORD);
    assert!(!autosaves(&mut app));
}

#[test]
fn a_name_is_typed_with_an_input_method() {
    let mut app = Driver::open(&[]);
    app.click("Register");
    let spelling = ImeEvent::Preedit { text: "wan jia".into(), active_range_chars: None };
    for event in [spelling, ImeEvent::Commit("玩家".into())] {
        app.send(Event::Ime(event));
        app.settle();
    }
    app.press(Key::Tab);
    submit(&mut app, &[PASSWORD, PASSWORD]);
    app.assert_sees("Account: 玩家");
}

#[test]
fn input_methods_are_told_of_a_password_even_while_it_shows() {
    let purpose = |app: &Driver| app.harness.output().platform_output.ime.map(|ime| ime.purpose);
    let mut app = Driver::open(&[]);
    app.click("Register");
    assert_eq!(purpose(&app), Some(IMEPurpose::Normal));
    for _ in ["revealed", "hidden"] {
        app.click("Show password");
        app.click("New password");
        assert_eq!(purpose(&app), Some(IMEPurpose::Password));
    }
}

#[test]
fn a_form_and_its_button_fit_a_phone_held_sideways() {
    for (way_in, button) in [("Log in", "Register instead"), ("Register", "Log in instead")] {
        let mut app = as_ann().reopen(&[]);
        app.resize(640.0, 360.0);
        app.click(way_in);
        app.click("Stay logged in");
        app.wait(1.0);
        let window = app.harness.ctx.content_rect().shrink(20.0);
        for label in ["Name", way_in, button] {
            assert!(window.contains_rect(app.control(label).rect()), "{label} of {way_in}");
        }
    }
}

#[test]
fn a_refused_login_is_seen_however_many_accounts_there_are() {
    let mut app = as_ann();
    let data = DataFolder::new(Disk::default(), app.data_dir());
    let password = Password::new(PASSWORD).unwrap();
    for number in 2..=33 {
        data.register(&Name::new(&format!("Player {number}")).unwrap(), &password).unwrap();
    }
    for [width, height] in [[1280.0, 720.0], [360.0, 640.0], [640.0, 360.0]] {
        app = app.reopen(&[]);
        app.resize(width, height);
        log_in(&mut app, "Ann", "not her password");
        app.wait(1.0);
        app.control("Player 33");
        let mut messages = app.harness.query_all_by_label_contains("password is wrong");
        let message = messages.find(|node| node.accesskit_node().role() == Role::Label).unwrap();
        assert!(message.rect().bottom() < height - 20.0, "{:?} in {height}", message.rect());
    }
}

#[test]
fn a_revealed_password_is_not_handed_to_other_programs_as_a_selection() {
    let mut app = Driver::open(&[]);
    crate::driver::click_each(&mut app, &["Register", "Show password"]);
    for (field, is_handed_over) in [("Name", true), ("New password", false)] {
        app.click(field);
        app.type_text("typed text");
        app.send_key(Modifiers::COMMAND, Key::A, true);
        let mut frames = (0..3).map(|_| {
            app.frame_after(0.1);
            format!("{:?}", app.harness.output().platform_output.commands).contains("typed text")
        });
        assert_eq!(frames.any(|seen| seen), is_handed_over, "{field}");
        app.send_key(Modifiers::COMMAND, Key::A, false);
    }
}
