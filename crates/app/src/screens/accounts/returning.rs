//! The moment in which a user who stays logged in is taken back to their game.

use egui::Ui;
use profiles::AccountError;
use session::{AccountChange, Pending};
use ui_kit::theme::{TextStyle, Tone};
use ui_kit::tr;
use ui_kit::widgets::Label;

use super::problem::Problem;
use crate::screen::{AccountPage, Cx, Request, Route, Screen};

/// The screen that waits for that login.
pub struct Returning(Pending<Result<AccountChange, AccountError>>);

impl Returning {
    pub fn new(login: Pending<Result<AccountChange, AccountError>>) -> Self {
        Self(login)
    }
}

impl Screen for Returning {
    fn is_passing(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        Label::new(tr!(ui, "account-checking"), TextStyle::BODY)
            .dim()
            .centred()
            .at(ui, ui.max_rect());
        match self.0.take()? {
            Ok(login) => {
                cx.session.accept(login);
                Some(if cx.session.save.saved_game().is_some() {
                    Request::HomeAndContinue
                } else {
                    Request::Home
                })
            }
            Err(error) => {
                // The player typed no password, so they are not told that it is wrong.
                if !matches!(error, AccountError::WrongPassword | AccountError::Unknown) {
                    cx.toasts.add(Tone::Warning, Problem::Account(error).words(ui));
                }
                Some(Request::Replace(Route::Accounts(AccountPage::Welcome)))
            }
        }
    }
}
