//! The four screens that ask for a password, wait for it to be checked and then act.

use egui::Ui;
use profiles::{AccountError, Name, Password};
use session::{AccountChange, Pending};
use ui_kit::abilities::Abilities;
use ui_kit::keys::Shortcut;
use ui_kit::layout::{Cut, next_row};
use ui_kit::theme::{TextStyle, Theme, Tone};
use ui_kit::tr;
use ui_kit::widgets::{Button, Half, Label, button_group, split_sheet, switch};

use super::form::{Form, Input};
use super::problem::Problem;
use crate::screen::{AccountPage, Cx, Header, Request, Route, Screen};

const NAMES_IN_A_ROW: usize = 3;

/// What a form is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    LogIn,
    Register,
    ChangePassword,
    Delete,
}

/// A form and its task.
pub struct TaskScreen {
    task: Task,
    form: Form,
    stays_logged_in: bool,
    checking: Option<Pending<Result<AccountChange, AccountError>>>,
}

/// A button under a form.
enum Pressed {
    Submit,
    Leave(Request),
}

impl Task {
    fn inputs(self) -> &'static [Input] {
        match self {
            Self::LogIn => &[Input::Name, Input::Password],
            Self::Register => &[Input::Name, Input::NewPassword, Input::Repeated],
            Self::ChangePassword => &[Input::CurrentPassword, Input::NewPassword, Input::Repeated],
            Self::Delete => &[Input::Password],
        }
    }

    /// The key of its title, which its button repeats.
    fn title(self) -> &'static str {
        match self {
            Self::LogIn => "account-log-in",
            Self::Register => "account-register",
            Self::ChangePassword => "account-change-password",
            Self::Delete => "account-delete",
        }
    }

    /// The other button: for someone on the wrong form, or who has thought better of it.
    fn alternative(self) -> (&'static str, Request) {
        let instead = |page| Request::Replace(Route::Accounts(page));
        match self {
            Self::LogIn => ("account-register-instead", instead(AccountPage::Register)),
            Self::Register => ("account-log-in-instead", instead(AccountPage::LogIn)),
            Self::ChangePassword | Self::Delete => ("account-cancel", Request::Back),
        }
    }
}

impl Screen for TaskScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let done = self.collect(cx);
        let (body, back) = Header::new(tr!(ui, self.task.title())).without_player().show(ui, cx);
        let pressed = split_sheet(ui, body, |ui, half| match half {
            Half::First => self.fields(ui, cx),
            Half::Second => self.actions(ui, cx.session.accounts.names()),
        });
        if self.checking.is_some() {
            // The work cannot be called back, so the player stays to see how it ends.
            Shortcut::ESCAPE.pressed(ui);
            return done;
        }
        match pressed {
            Some(Pressed::Leave(request)) => return done.or(Some(request)),
            Some(Pressed::Submit) if done.is_none() => {
                self.checking = self.submit(cx).map_err(|problem| self.form.refuse(problem)).ok();
                ui.request_repaint();
            }
            _ => {}
        }
        done.or(back)
    }
}

impl TaskScreen {
    pub fn new(task: Task, cx: &mut Cx<'_>) -> Self {
        let mut form = Form::new(task.inputs());
        if task == Task::LogIn {
            cx.session.accounts.refresh();
            cx.session.accounts.last_name().into_iter().for_each(|name| form.choose(name));
        }
        Self { task, form, stays_logged_in: false, checking: None }
    }

    fn fields(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Pressed> {
        if self.task == Task::Delete {
            let name = cx.session.player_name().unwrap_or_default();
            Label::new(tr!(ui, "account-delete-warning", name = name), TextStyle::BODY).show(ui);
        }
        let entered = self.form.show(ui);
        entered.then_some(Pressed::Submit)
    }

    fn actions(&mut self, ui: &mut Ui, names: &[Name]) -> Option<Pressed> {
        self.stay_logged_in(ui);
        let advice = self.advice(ui, names);
        self.form.show_problem(ui, advice);
        let pressed = self.buttons(ui);
        self.known_names(ui, names);
        pressed
    }

    fn stay_logged_in(&mut self, ui: &mut Ui) {
        if matches!(self.task, Task::LogIn | Task::Register) {
            let row = next_row(ui, Theme::of(ui).sizes.pressable(30.0));
            switch(ui, row, &tr!(ui, "account-stay"), &mut self.stays_logged_in);
        }
        if self.stays_logged_in {
            Label::new(tr!(ui, "account-stay-note"), TextStyle::SMALL).dim().show(ui);
        }
    }

    /// They come last, so that no number of them pushes the form out of the window.
    fn known_names(&mut self, ui: &mut Ui, all: &[Name]) {
        if self.task != Task::LogIn || all.is_empty() {
            return;
        }
        Label::caption(tr!(ui, "account-known-names")).show(ui);
        let gap = Theme::of(ui).sizes.gap;
        for names in all.chunks(NAMES_IN_A_ROW) {
            let row = next_row(ui, Theme::of(ui).sizes.pressable(38.0));
            for (index, name) in names.iter().enumerate() {
                if Button::new(name.as_str()).at(ui, row.column(index, NAMES_IN_A_ROW, gap)) {
                    self.form.choose(name);
                }
            }
        }
    }

    fn advice(&self, ui: &Ui, names: &[Name]) -> String {
        match self.task {
            _ if self.checking.is_some() => tr!(ui, "account-checking"),
            Task::Register | Task::ChangePassword => {
                tr!(ui, "account-password-advice", least = Password::MIN_CHARS)
            }
            Task::LogIn if names.is_empty() => tr!(ui, "account-none-yet"),
            Task::LogIn | Task::Delete => String::new(),
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Pressed> {
        let submit = Button::new(tr!(ui, self.task.title())).shows_key(Shortcut::ENTER);
        let submit = if self.task == Task::Delete { submit.danger() } else { submit.gold(true) };
        let (key, request) = self.task.alternative();
        let buttons =
            [(submit, Pressed::Submit), (Button::new(tr!(ui, key)), Pressed::Leave(request))];
        button_group(ui, buttons)
    }

    fn submit(&self, cx: &Cx<'_>) -> Result<Pending<Result<AccountChange, AccountError>>, Problem> {
        let (form, accounts, stays) = (&self.form, &cx.session.accounts, self.stays_logged_in);
        Ok(match self.task {
            Task::LogIn => accounts.log_in(form.name()?, form.password(Input::Password)?, stays),
            Task::Register => accounts.register(form.name()?, form.new_password()?, stays),
            Task::ChangePassword => accounts
                .change_password(form.password(Input::CurrentPassword)?, form.new_password()?),
            Task::Delete => accounts.delete(form.password(Input::Password)?),
        })
    }

    /// Acts on the answer, once it has come.
    fn collect(&mut self, cx: &mut Cx<'_>) -> Option<Request> {
        let outcome = Pending::finish(&mut self.checking)?.map(|change| cx.session.accept(change));
        outcome.map_err(|error| self.form.refuse(Problem::Account(error))).ok()?;
        Some(match self.task {
            Task::Register if Abilities::of(cx.egui).may_lose_storage => {
                cx.toasts.add(Tone::Info, tr!(cx.egui, "storage-may-be-cleared"));
                Request::LeaveAccounts
            }
            Task::LogIn | Task::Register => Request::LeaveAccounts,
            Task::ChangePassword => {
                cx.toasts.add(Tone::Good, tr!(cx.egui, "account-password-changed"));
                Request::Back
            }
            Task::Delete => {
                cx.toasts.add(Tone::Info, tr!(cx.egui, "account-deleted"));
                Request::LogOut
            }
        })
    }
}
