//! The way from a request to its being carried out, when it might lose a game. Nothing waits: the
//! app goes on drawing in each state.

use egui::Ui;
use session::Pending;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, button_column};

use crate::screen::{AccountPage, Request};

/// How far a request to leave has come.
#[derive(Default)]
pub enum Leaving {
    /// There is none.
    #[default]
    No,
    /// A last autosave is being written. If it fails, that must be known while the player can stay.
    Saving(Request),
    /// The player is being asked to agree to losing progress.
    Asking(Request),
    /// The screens are closed, and the last writes are on their way.
    Quitting(Pending<()>),
    /// Only the window is left.
    Over,
}

/// What the player says to losing progress.
#[derive(Clone, Copy)]
pub enum Choice {
    Stay,
    Leave,
    /// A guest's way to keep the game.
    Register,
}

impl Leaving {
    pub fn is_under_way(&self) -> bool {
        !matches!(self, Self::No)
    }
}

impl Choice {
    /// What is to be done in place of `request`, or is `request` itself.
    pub fn instead_of(self, request: Request) -> Option<Request> {
        match self {
            Self::Stay => None,
            Self::Leave => Some(request),
            Self::Register => Some(AccountPage::Register.request()),
        }
    }
}

pub fn ask(ui: &Ui, request: &Request, is_guest: bool) -> Option<Choice> {
    let go_on = match request {
        Request::Quit => "leave-quit",
        Request::LogOut => "leave-log-out",
        _ => "leave",
    };
    let stay = (Button::new(tr!(ui, "leave-stay")).primary(), Choice::Stay);
    let leave = (Button::new(tr!(ui, go_on)).danger(), Choice::Leave);
    let dialog = Dialog::new("leave", tr!(ui, "leave-title")).text(tr!(ui, "leave-text"));
    if !is_guest {
        return dialog.ask(ui, Choice::Stay, [stay, leave]);
    }
    let register = (Button::new(tr!(ui, "leave-register")), Choice::Register);
    dialog.width(400.0).show(ui, Choice::Stay, |ui| button_column(ui, [stay, register, leave]))
}
