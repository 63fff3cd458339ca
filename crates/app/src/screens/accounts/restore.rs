//! Restore: from a backup's file, by way of its password, into its account.

use egui::Ui;
use records::{Backup, SealedBackup};
use session::{OpenedBackup, Pending, RestoreError, Restoring};
use storage::ReadError;
use ui_kit::keys::Shortcut;
use ui_kit::layout::next_row;
use ui_kit::text::{clock, number};
use ui_kit::theme::{TextStyle, Theme, Tone};
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, Label, button_column, progress_bar, sheet};

use super::form::{Form, Input};
use super::problem::Problem;
use crate::screen::{Cx, Header, Request, Screen};
use crate::views::twenty48::words::mode_name;

/// The Restore screen.
pub struct Restore {
    step: Step,
    form: Form,
}

/// What the screen waits for.
enum Step {
    File(Option<Pending<Option<Result<SealedBackup, ReadError>>>>),
    Password(SealedBackup),
    Check(SealedBackup, Box<Pending<Result<OpenedBackup, RestoreError>>>),
    /// Whether the backup's save may replace the one that is here.
    Answer(Box<Backup>),
    Merge(Restoring),
}

impl Default for Restore {
    fn default() -> Self {
        Self { step: Step::File(None), form: Form::new(&[Input::Password]) }
    }
}

impl Screen for Restore {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, back) = Header::new(tr!(ui, "backup-restore")).without_player().show(ui, cx);
        let step = std::mem::replace(&mut self.step, Step::File(None));
        self.step = sheet(ui, body, |ui| self.take_step(step, ui, cx));
        match &mut self.step {
            Step::File(_) | Step::Password(_) => back,
            Step::Merge(restoring) => {
                Shortcut::ESCAPE.pressed(ui);
                restoring.is_done().then(|| {
                    cx.toasts.add(Tone::Good, tr!(ui, "backup-restored"));
                    Request::Home
                })
            }
            // The work cannot be called back, so the player stays to see how it ends.
            Step::Check(..) | Step::Answer(_) => {
                Shortcut::ESCAPE.pressed(ui);
                None
            }
        }
    }
}

impl Restore {
    /// Draws `step`, and returns the one that the next frame is at.
    fn take_step(&mut self, step: Step, ui: &mut Ui, cx: &mut Cx<'_>) -> Step {
        match step {
            Step::File(reading) => self.choose_file(reading, ui, cx),
            Step::Password(sealed) => match self.ask_password(&sealed, ui, String::new()) {
                Some(password) => {
                    Step::Check(sealed.clone(), Box::new(cx.session.backups.open(sealed, password)))
                }
                None => Step::Password(sealed),
            },
            Step::Check(sealed, mut opening) => {
                self.ask_password(&sealed, ui, tr!(ui, "account-checking"));
                let Some(outcome) = opening.take() else { return Step::Check(sealed, opening) };
                ui.request_repaint();
                outcome.map_or_else(|error| self.refuse(error, sealed), |opened| enter(opened, cx))
            }
            Step::Answer(backup) => match ask_to_replace(ui, &backup, cx) {
                Some(may_replace) => Step::Merge(cx.session.restore(*backup, may_replace)),
                None => Step::Answer(backup),
            },
            Step::Merge(restoring) => {
                Label::new(tr!(ui, "backup-restoring"), TextStyle::BODY).show(ui);
                let row = next_row(ui, 10.0);
                progress_bar(ui.painter(), row, restoring.progress(), Theme::of(ui).colours.info);
                Step::Merge(restoring)
            }
        }
    }

    fn choose_file(
        &mut self,
        mut reading: Option<Pending<Option<Result<SealedBackup, ReadError>>>>,
        ui: &mut Ui,
        cx: &Cx<'_>,
    ) -> Step {
        Label::new(tr!(ui, "backup-about-restoring"), TextStyle::BODY).show(ui);
        let picks = Button::new(tr!(ui, "history-choose-file")).primary().show(ui);
        self.form.show_problem(ui, tr!(ui, "backup-drop-hint"));
        if let Some(path) =
            ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            reading = Some(cx.session.backups.read_dropped(&path));
        } else if picks {
            reading = Some(cx.session.backups.pick());
        }
        match Pending::finish(&mut reading).flatten() {
            Some(Ok(sealed)) => {
                self.form = Form::new(&[Input::Password]);
                ui.request_repaint();
                return Step::Password(sealed);
            }
            Some(Err(error)) => self.form.refuse(Problem::Backup(error)),
            None => {}
        }
        Step::File(reading)
    }

    fn ask_password(
        &mut self,
        sealed: &SealedBackup,
        ui: &mut Ui,
        advice: String,
    ) -> Option<profiles::Password> {
        Label::new(tr!(ui, "backup-password", name = sealed.name.as_str()), TextStyle::BODY)
            .show(ui);
        let entered = self.form.show(ui);
        self.form.show_problem(ui, advice);
        let pressed =
            Button::new(tr!(ui, "backup-restore")).gold(true).shows_key(Shortcut::ENTER).show(ui);
        let password = (entered || pressed).then(|| self.form.password(Input::Password))?;
        password.map_err(|problem| self.form.refuse(problem)).ok()
    }

    fn refuse(&mut self, error: RestoreError, sealed: SealedBackup) -> Step {
        let (problem, step) = match error {
            RestoreError::File(error) => (Problem::Backup(error), Step::File(None)),
            RestoreError::Account(error) => (Problem::Account(error), Step::Password(sealed)),
            RestoreError::OtherPassword => (Problem::NameHasOtherPassword, Step::Password(sealed)),
        };
        self.form.refuse(problem);
        step
    }
}

fn enter(OpenedBackup { backup, login }: OpenedBackup, cx: &mut Cx<'_>) -> Step {
    if let Some(login) = login {
        cx.session.accept(login);
    }
    if cx.session.backups.would_replace_save(&backup) {
        Step::Answer(Box::new(backup))
    } else {
        Step::Merge(cx.session.restore(backup, false))
    }
}

fn ask_to_replace(ui: &Ui, backup: &Backup, cx: &Cx<'_>) -> Option<bool> {
    let described = |save: Option<&records::Save>| match save.map(|save| &save.game) {
        Some(game) => {
            let mode = mode_name(ui, game.settings().mode());
            tr!(
                ui,
                "backup-game",
                mode = mode,
                score = number(game.score()),
                time = clock(game.elapsed())
            )
        }
        None => tr!(ui, "backup-long-game"),
    };
    let (here, there) =
        (described(cx.session.save.saved_game().as_deref()), described(backup.save.as_ref()));
    let buttons = [
        (Button::new(tr!(ui, "backup-keep-save")).primary(), false),
        (Button::new(tr!(ui, "backup-take-save")).danger(), true),
    ];
    let text = tr!(ui, "backup-replace-text", here = here, there = there);
    let dialog = Dialog::new("restore", tr!(ui, "play-replace-title")).text(text).width(420.0);
    dialog.guarded().show(ui, false, |ui| button_column(ui, buttons))
}
