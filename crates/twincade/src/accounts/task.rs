//! The four screens that ask for a password, wait for it to be checked and then act.

use eframe::egui::Ui;
use profiles::{AccountError, Name, Password};

use super::Page;
use super::form::{Form, Input};
use super::problem::Problem;
use crate::keys::Shortcut;
use crate::layout::{Cut, next_row};
use crate::screen::{Cx, Request, Route, Screen};
use crate::store::{Admission, Pending};
use crate::text::tr;
use crate::theme::{TextStyle, Theme, Tone};
use crate::widgets::{Button, Header, Label, button_row, sheet};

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
    known_names: Vec<Name>,
    checking: Option<Checking>,
}

/// A form that has gone to the writer thread.
enum Checking {
    Entry(Pending<Result<Admission, AccountError>>),
    Change(Pending<Result<(), AccountError>>),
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
            Self::LogIn => ("account-register-instead", instead(Page::Register)),
            Self::Register => ("account-log-in-instead", instead(Page::LogIn)),
            Self::ChangePassword | Self::Delete => ("account-cancel", Request::Back),
        }
    }
}

impl Screen for TaskScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let done = self.collect(cx);
        let (body, back) = Header::new(tr!(ui, self.task.title())).without_player().show(ui, cx);
        let pressed = sheet(ui, body, |ui| {
            self.preamble(ui, cx);
            let entered = self.form.show(ui);
            self.form.show_problem(ui, self.advice(ui));
            self.buttons(ui).or(entered.then_some(Pressed::Submit))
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
    pub fn new(task: Task, cx: &Cx<'_>) -> Self {
        let known_names = if task == Task::LogIn { cx.store.account_names() } else { Vec::new() };
        Self { task, form: Form::new(task.inputs()), known_names, checking: None }
    }

    fn preamble(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        if self.task == Task::Delete {
            let name = cx.store.player_name().unwrap_or_default();
            Label::new(tr!(ui, "account-delete-warning", name = name), TextStyle::BODY).show(ui);
        }
        if !self.known_names.is_empty() {
            Label::caption(tr!(ui, "account-known-names")).show(ui);
        }
        let gap = Theme::of(ui).sizes.gap;
        for names in self.known_names.chunks(NAMES_IN_A_ROW) {
            let row = next_row(ui, 38.0);
            for (index, name) in names.iter().enumerate() {
                if Button::new(name.as_str()).at(ui, row.column(index, NAMES_IN_A_ROW, gap)) {
                    self.form.choose(name);
                }
            }
        }
    }

    fn advice(&self, ui: &Ui) -> String {
        match self.task {
            _ if self.checking.is_some() => tr!(ui, "account-checking"),
            Task::Register | Task::ChangePassword => {
                tr!(ui, "account-password-advice", least = Password::MIN_CHARS)
            }
            Task::LogIn if self.known_names.is_empty() => tr!(ui, "account-none-yet"),
            Task::LogIn | Task::Delete => String::new(),
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Pressed> {
        let submit = Button::new(tr!(ui, self.task.title())).shows_key(Shortcut::ENTER);
        let submit = if self.task == Task::Delete { submit.danger() } else { submit.gold(true) };
        let (key, request) = self.task.alternative();
        let buttons =
            [(submit, Pressed::Submit), (Button::new(tr!(ui, key)), Pressed::Leave(request))];
        let row = next_row(ui, Theme::of(ui).sizes.control);
        button_row(ui, row, buttons)
    }

    fn submit(&self, cx: &Cx<'_>) -> Result<Checking, Problem> {
        let (form, store) = (&self.form, &*cx.store);
        Ok(match self.task {
            Task::LogIn => {
                Checking::Entry(store.log_in(form.name()?, form.password(Input::Password)?))
            }
            Task::Register => Checking::Entry(store.register(form.name()?, form.new_password()?)),
            Task::ChangePassword => {
                let current = form.password(Input::CurrentPassword)?;
                Checking::Change(store.change_password(current, form.new_password()?))
            }
            Task::Delete => Checking::Change(store.delete_account(form.password(Input::Password)?)),
        })
    }

    /// Acts on the writer thread's answer, once it has come.
    fn collect(&mut self, cx: &mut Cx<'_>) -> Option<Request> {
        let outcome = match self.checking.as_mut()? {
            Checking::Entry(pending) => pending.take()?.map(|admission| cx.store.admit(admission)),
            Checking::Change(pending) => pending.take()?,
        };
        self.checking = None;
        outcome.map_err(|error| self.form.refuse(Problem::Account(error))).ok()?;
        Some(match self.task {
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
