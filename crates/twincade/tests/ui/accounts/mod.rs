//! Accounts, and what happens to their files.

mod backups;
mod faults;
mod forms;
mod returning;
pub mod saves;

use std::path::PathBuf;

use eframe::egui::{Key, Modifiers};

use crate::driver::Driver;

pub const PASSWORD: &str = "correct horse battery";

/// Types `values` into a form's fields in turn, submits it and waits for the answer.
pub fn submit(app: &mut Driver, values: &[&str]) {
    for (index, value) in values.iter().enumerate() {
        if index > 0 {
            app.press(Key::Tab);
        }
        app.type_text(value);
    }
    app.press(Key::Enter);
    app.sync();
}

/// The app on its home screen, with Ann just registered.
pub fn as_ann() -> Driver {
    let mut app = Driver::open(&[]);
    app.click("Register");
    submit(&mut app, &["Ann", PASSWORD, PASSWORD]);
    app.assert_sees("Account: Ann");
    app
}

/// Selects any name that the form offers, so that typing replaces it.
fn start_at_name(app: &mut Driver) {
    app.click("Name");
    app.press_with(Modifiers::COMMAND, Key::A);
}

/// Logs in from the welcome screen.
pub fn log_in(app: &mut Driver, name: &str, password: &str) {
    app.click("Log in");
    start_at_name(app);
    submit(app, &[name, password]);
}

/// The path of a file in the folder of the only user.
fn users_file(app: &Driver, file: &str) -> PathBuf {
    app.data_dir().join("users").read_dir().unwrap().next().unwrap().unwrap().path().join(file)
}
