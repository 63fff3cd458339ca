//! The current player's account, or for a guest the ways to get one.

use eframe::egui::Ui;

use super::Page;
use crate::history;
use crate::layout::{Cut, next_row};
use crate::screen::{Cx, Request, Route, Screen};
use crate::text::{date_and_time, tr};
use crate::theme::{TextStyle, Theme};
use crate::widgets::{Button, Header, Label, button_column, initial_disc, sheet};

const PORTRAIT: f32 = 64.0;

/// The account screen.
pub struct Overview;

impl Screen for Overview {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "account")).without_player().show(ui, cx);
        let chosen = sheet(ui, body, |ui| match cx.store.player_name() {
            Some(name) => user(ui, cx, name),
            None => guest(ui),
        });
        request.or(chosen)
    }
}

fn user(ui: &mut Ui, cx: &Cx<'_>, name: &str) -> Option<Request> {
    let save = cx.store.saved_game().map_or_else(
        || tr!(ui, "account-nothing-saved"),
        |save| tr!(ui, "account-saved", when = date_and_time(save.saved_at)),
    );
    identity(ui, name, save);
    let button = |key| Button::new(tr!(ui, key));
    let choices = [
        (button("done").primary(), Request::Back),
        (button("my-games"), Request::Open(Route::History(history::Page::MyGames))),
        (button("account-log-out"), Request::LogOut),
        (button("account-change-password"), Page::ChangePassword.request()),
        (button("account-delete").danger(), Page::Delete.request()),
    ];
    button_column(ui, choices)
}

fn guest(ui: &mut Ui) -> Option<Request> {
    identity(ui, &tr!(ui, "guest"), tr!(ui, "account-not-logged-in"));
    Label::new(tr!(ui, "account-guest-note"), TextStyle::BODY).dim().show(ui);
    ui.add_space(4.0);
    let button = |key| Button::new(tr!(ui, key));
    let choices = [
        (button("account-log-in").primary(), Page::LogIn.request()),
        (button("account-register"), Page::Register.request()),
    ];
    button_column(ui, choices)
}

/// The player's initial on a disc, beside their name and a line about them.
fn identity(ui: &mut Ui, name: &str, line: String) {
    let mut row = next_row(ui, PORTRAIT);
    initial_disc(ui.painter(), row.cut_left(PORTRAIT, Theme::of(ui).sizes.padding), name);
    Label::new(name, TextStyle::TITLE).at(ui, row.cut_top(PORTRAIT * 0.6, 0.0));
    Label::new(line, TextStyle::SMALL).dim().at(ui, row);
    ui.add_space(4.0);
}
