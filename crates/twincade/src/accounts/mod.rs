//! The welcome, login, registration and account screens.

mod form;
mod overview;
mod problem;
mod task;
mod welcome;

use self::task::{Task, TaskScreen};
use crate::screen::{Cx, Request, Route, Screen};

/// Which screen to open.
#[derive(Clone, Copy)]
pub enum Page {
    Welcome,
    LogIn,
    Register,
    Account,
    ChangePassword,
    Delete,
}

impl Page {
    fn request(self) -> Request {
        Request::Open(Route::Accounts(self))
    }
}

pub fn open(page: Page, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let form = |task| Box::new(TaskScreen::new(task, cx));
    match page {
        Page::Welcome => Box::new(welcome::Welcome::new(cx)),
        Page::Account => Box::new(overview::Overview),
        Page::LogIn => form(Task::LogIn),
        Page::Register => form(Task::Register),
        Page::ChangePassword => form(Task::ChangePassword),
        Page::Delete => form(Task::Delete),
    }
}
