//! The current player's account, or for a guest the ways to get one.

use egui::Ui;
use session::Pending;
use ui_kit::abilities::Abilities;
use ui_kit::layout::{Cut, next_row};
use ui_kit::text::date_and_time;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Half, Label, button_column, button_row, initial_disc, split_sheet};

use crate::screen::{AccountPage, Cx, Header, HistoryPage, Request, Route, Screen};

const PORTRAIT: f32 = 64.0;

/// The account screen.
#[derive(Default)]
pub struct Overview {
    backing_up: Option<Pending<()>>,
}

impl Screen for Overview {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        Pending::finish(&mut self.backing_up);
        let (body, request) = Header::new(tr!(ui, "account")).without_player().show(ui, cx);
        let chosen = split_sheet(ui, body, |ui, half| match (cx.session.player_name(), half) {
            (Some(name), Half::First) => user(ui, cx, name),
            (Some(_), Half::Second) => self.upkeep(ui, cx),
            (None, Half::First) => guest(ui),
            (None, Half::Second) => ways_in(ui),
        });
        request.or(chosen)
    }
}

impl Overview {
    fn upkeep(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Request> {
        let button = |key| Button::new(tr!(ui, key));
        let rare = [
            (button("account-change-password"), AccountPage::ChangePassword.request()),
            (button("account-delete").danger(), AccountPage::Delete.request()),
        ];
        if Abilities::of(ui).may_lose_storage {
            Label::new(tr!(ui, "storage-may-be-cleared"), TextStyle::SMALL).dim().show(ui);
        }
        let moved = self.backup_row(ui, cx);
        button_column(ui, rare).or(moved)
    }

    fn backup_row(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Request> {
        let is_busy = self.backing_up.is_some();
        let back_up =
            Button::new(tr!(ui, if is_busy { "account-checking" } else { "backup-back-up" }));
        let buttons =
            [(back_up, None), (Button::new(tr!(ui, "backup-restore")), Some(AccountPage::Restore))];
        let row = next_row(ui, Theme::of(ui).sizes.control);
        let page = button_row(ui, row, buttons)?;
        if page.is_none() && !is_busy {
            self.backing_up = Some(cx.session.back_up());
        }
        page.map(AccountPage::request)
    }
}

fn user(ui: &mut Ui, cx: &Cx<'_>, name: &str) -> Option<Request> {
    let save = cx.session.save.saved_game().map_or_else(
        || tr!(ui, "account-nothing-saved"),
        |save| tr!(ui, "account-saved", when = date_and_time(ui, save.saved_at)),
    );
    identity(ui, name, save);
    let button = |key| Button::new(tr!(ui, key));
    let choices = [
        (button("done").primary(), Request::Back),
        (button("my-games"), Request::Open(Route::History(HistoryPage::MyGames))),
        (button("account-log-out"), Request::LogOut),
    ];
    button_column(ui, choices)
}

fn guest(ui: &mut Ui) -> Option<Request> {
    identity(ui, &tr!(ui, "guest"), tr!(ui, "account-not-logged-in"));
    Label::new(tr!(ui, "account-guest-note"), TextStyle::BODY).dim().show(ui);
    ui.add_space(4.0);
    None
}

fn ways_in(ui: &mut Ui) -> Option<Request> {
    let button = |key| Button::new(tr!(ui, key));
    let choices = [
        (button("account-log-in").primary(), AccountPage::LogIn.request()),
        (button("account-register"), AccountPage::Register.request()),
        (button("backup-restore"), AccountPage::Restore.request()),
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
