//! The welcome, login, registration and account screens.

mod form;
mod overview;
mod problem;
mod restore;
mod returning;
mod task;
mod welcome;

use self::task::{Task, TaskScreen};
use crate::screen::{AccountPage, Cx, Screen};

pub fn open(page: AccountPage, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    let task = match page {
        AccountPage::Returning | AccountPage::Welcome => {
            let login =
                matches!(page, AccountPage::Returning).then(|| cx.session.accounts.log_in_again());
            return match login.flatten() {
                Some(login) => Box::new(returning::Returning::new(login)),
                None => Box::new(welcome::Welcome),
            };
        }
        AccountPage::Account => return Box::<overview::Overview>::default(),
        AccountPage::Restore => return Box::<restore::Restore>::default(),
        AccountPage::LogIn => Task::LogIn,
        AccountPage::Register => Task::Register,
        AccountPage::ChangePassword => Task::ChangePassword,
        AccountPage::Delete => Task::Delete,
    };
    Box::new(TaskScreen::new(task, cx))
}
