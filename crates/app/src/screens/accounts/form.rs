//! The fields of an account form, and what is wrong with them.

use egui::{Context, Ui};
use profiles::{AccountError, Name, Password};
use ui_kit::layout::{Cut, next_row};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Field, Label, announce, switch};
use zeroize::{Zeroize, Zeroizing};

use super::problem::Problem;

/// A field holds more than is ever accepted, so that too long a paste is refused and not cut short.
const ROOM: usize = 4 * Password::MAX_CHARS + 1;
const CAPTION_HEIGHT: f32 = 16.0;
/// Keeps a caption clear of its field's focus ring.
const CAPTION_GAP: f32 = 6.0;

/// Something that a form asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Name,
    /// The password that an account has.
    Password,
    /// The same, beside a new one.
    CurrentPassword,
    NewPassword,
    Repeated,
}

/// Some inputs, in order, with what has been typed. That is wiped when the form goes.
pub struct Form {
    typed: Vec<(Input, Zeroizing<String>)>,
    revealed: bool,
    problem: Option<Problem>,
    /// Whether the problem has yet to be scrolled into view.
    is_problem_new: bool,
    wants_focus: Option<Input>,
}

impl Input {
    fn label(self, ctx: &Context) -> String {
        match self {
            Self::Name => tr!(ctx, "account-name"),
            Self::Password => tr!(ctx, "account-password"),
            Self::CurrentPassword => tr!(ctx, "account-current-password"),
            Self::NewPassword => tr!(ctx, "account-new-password"),
            Self::Repeated => tr!(ctx, "account-repeat-password"),
        }
    }
}

impl Form {
    pub fn new(inputs: &[Input]) -> Self {
        // A string that grew would leave copies of itself behind.
        let empty = |&input| (input, Zeroizing::new(String::with_capacity(4 * ROOM)));
        let typed = inputs.iter().map(empty).collect();
        Self { typed, revealed: false, problem: None, is_problem_new: false, wants_focus: None }
    }

    /// Draws the fields as the next rows, and tells whether Enter was pressed in one.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let mut submitted = false;
        for index in 0..self.typed.len() {
            submitted |= self.field(ui, index);
        }
        let row = next_row(ui, Theme::of(ui).sizes.pressable(30.0));
        switch(ui, row, &tr!(ui, "account-show-password"), &mut self.revealed);
        submitted
    }

    /// Draws the problem, or else `advice`, in a row that is there either way.
    pub fn show_problem(&mut self, ui: &mut Ui, advice: String) {
        let words = self.problem.as_ref().map(|problem| problem.words(ui));
        announce(ui, "form", words.as_deref().unwrap_or_default());
        let label = match words {
            Some(words) => Label::new(words, TextStyle::SMALL).colour(Theme::of(ui).colours.danger),
            None => Label::new(advice, TextStyle::SMALL).dim(),
        }
        .wrapped();
        let row = next_row(ui, label.size(ui.painter(), ui.available_width()).y.max(38.0));
        label.at(ui, row);
        if std::mem::take(&mut self.is_problem_new) {
            ui.scroll_to_rect(row, None);
        }
    }

    /// Fills in the name, and moves on to the password.
    pub fn choose(&mut self, name: &Name) {
        if let Some((_, text)) = self.typed.iter_mut().find(|(input, _)| *input == Input::Name) {
            name.as_str().clone_into(text);
        }
        (self.problem, self.wants_focus) = (None, Some(Input::Password));
    }

    /// Shows `problem` and goes to its field. A password that was wrong is cleared.
    pub fn refuse(&mut self, problem: Problem) {
        let at_fault = self.typed.iter_mut().find(|(input, _)| problem.concerns(*input));
        self.wants_focus = at_fault.as_ref().map(|(input, _)| *input);
        if let Some((_, text)) = at_fault.filter(|_| problem.calls_for_retyping()) {
            text.zeroize();
        }
        (self.problem, self.is_problem_new) = (Some(problem), true);
    }

    pub fn name(&self) -> Result<Name, Problem> {
        Name::new(self.text(Input::Name)).map_err(Problem::Name)
    }

    /// The existing password in `input`. One of a length that no account can have is simply wrong.
    pub fn password(&self, input: Input) -> Result<Password, Problem> {
        match self.text(input) {
            "" => Err(Problem::NoPassword),
            typed => {
                Password::new(typed).map_err(|_| Problem::Account(AccountError::WrongPassword))
            }
        }
    }

    /// The new password, if it was typed twice alike.
    pub fn new_password(&self) -> Result<Password, Problem> {
        let typed = self.text(Input::NewPassword);
        let password = Password::new(typed).map_err(Problem::NewPassword)?;
        if typed == self.text(Input::Repeated) { Ok(password) } else { Err(Problem::Mismatch) }
    }

    fn text(&self, wanted: Input) -> &str {
        self.typed.iter().find(|(input, _)| *input == wanted).map_or("", |(_, text)| text)
    }

    fn field(&mut self, ui: &mut Ui, index: usize) -> bool {
        let (input, text) = &mut self.typed[index];
        let label = input.label(ui);
        let mut row = next_row(ui, CAPTION_HEIGHT + Theme::of(ui).sizes.control + CAPTION_GAP);
        Label::caption(&label).paint(ui.painter(), row.cut_top(CAPTION_HEIGHT, CAPTION_GAP));
        let invalid = self.problem.as_ref().is_some_and(|problem| problem.concerns(*input));
        let field =
            Field::new(&label, &mut **text, ROOM).invalid(invalid).default_focus(index == 0);
        let field = if *input == Input::Name { field } else { field.password(self.revealed) };
        let typed = field.at(ui, row);
        if self.wants_focus.take_if(|wanted| wanted == input).is_some() {
            // A refusal brings the focus here, and may be the same as the last.
            ui_kit::widgets::announce_again(ui, "form");
            typed.response.request_focus();
            ui.request_repaint();
        }
        if typed.response.changed() {
            self.problem = None;
        }
        typed.submitted
    }
}
