//! Learn from your mistakes: a game's mistakes one after another, with the better move hidden.

use egui::{Rect, Ui};
use ui_kit::keys;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_group, button_row, fill_rounded, sheet};

use super::exercise::Exercise;
use super::places::Places;
use super::remark::Remark;
use crate::screen::{Cx, Header, Lesson, Request, Route, Screen};
use crate::views::twenty48::coach::words::way;

pub fn open(lessons: Vec<Lesson>, cx: &Cx<'_>) -> Box<dyn Screen> {
    let mut screen =
        Lessons { found: vec![None; lessons.len()], all: lessons, index: 0, exercise: None };
    screen.begin(0, cx);
    Box::new(screen)
}

/// The mistakes, and the one being tried.
struct Lessons {
    all: Vec<Lesson>,
    /// For each, whether the first try was good enough.
    found: Vec<Option<bool>>,
    index: usize,
    /// None after the last.
    exercise: Option<Exercise>,
}

/// What a button asks for.
#[derive(Clone, Copy)]
enum Intent {
    Help,
    Next,
}

impl Screen for Lessons {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "lessons-title")).show(ui, cx);
        let Some(exercise) = &mut self.exercise else { return self.closing(ui, body).or(request) };
        let (places, lesson) = (Places::within(ui, body, 8.0), self.all[self.index]);
        self.found[self.index] = self.found[self.index].or(exercise.show(ui, &places, cx));
        exercise.remark(ui).unwrap_or_else(|| prompt(ui, &lesson)).show(ui, places.remark);
        let is_last = self.index + 1 == self.all.len();
        match buttons(ui, places.actions, exercise, is_last) {
            Some(Intent::Help) if exercise.is_over() => {
                return exercise.show_why();
            }
            Some(Intent::Help) => {
                exercise.reveal(ui);
                self.found[self.index].get_or_insert(false);
            }
            Some(Intent::Next) => self.begin(self.index + 1, cx),
            None => {}
        }
        self.progress(ui, &places);
        request
    }
}

impl Lessons {
    fn begin(&mut self, index: usize, cx: &Cx<'_>) {
        let exercise = |Lesson { mistake, .. }: &Lesson| {
            Exercise::new(mistake.board, mistake.opinion, Some(mistake.played), cx.egui.time())
        };
        (self.index, self.exercise) = (index, self.all.get(index).map(exercise));
        keys::drop_focus(cx.egui);
    }

    fn found_count(&self) -> usize {
        self.found.iter().filter(|&&found| found == Some(true)).count()
    }

    fn progress(&self, ui: &mut Ui, places: &Places) {
        let (colours, total) = (Theme::of(ui).colours, self.all.len());
        for (index, found) in self.found.iter().enumerate() {
            let colour = match found {
                Some(true) => colours.good,
                Some(false) => colours.warning,
                None if index == self.index => colours.text,
                None => colours.line,
            };
            fill_rounded(ui.painter(), places.top.column(index, total, 4.0), 4.0, colour);
        }
        let place = format!("{} / {total}", (self.index + 1).min(total));
        let found = (tr!(ui, "lessons-first-try"), number(self.found_count()));
        places.show_figures(ui, [(tr!(ui, "lessons-progress"), place), found]);
    }

    fn closing(&self, ui: &mut Ui, body: Rect) -> Option<Request> {
        sheet(ui, body, |ui| {
            let done = tr!(ui, "lessons-done", found = self.found_count(), total = self.all.len());
            Label::new(done, TextStyle::TITLE).show(ui);
            Label::new(tr!(ui, "lessons-done-detail"), TextStyle::BODY).dim().show(ui);
            let puzzles = Request::Replace(Route::Puzzles2048(None));
            let buttons = [
                (Button::new(tr!(ui, "lessons-to-puzzles")).primary(), puzzles),
                (Button::new(tr!(ui, "lessons-back")), Request::Back),
            ];
            button_group(ui, buttons)
        })
    }
}

fn prompt(ui: &Ui, &Lesson { mistake, number }: &Lesson) -> Remark {
    let headline = tr!(ui, "lessons-prompt", number = number, played = way(ui, mistake.played));
    let grade = mistake.opinion.grade(mistake.played);
    Remark { grade, ..Remark::prompt(ui, headline, tr!(ui, "lessons-prompt-detail")) }
}

fn buttons(ui: &mut Ui, row: Rect, exercise: &Exercise, is_last: bool) -> Option<Intent> {
    let next = match (exercise.is_over(), is_last) {
        (false, _) => Button::new(tr!(ui, "lessons-skip")),
        (true, false) => Button::new(tr!(ui, "lessons-next")).primary(),
        (true, true) => Button::new(tr!(ui, "lessons-finish")).primary(),
    };
    let help = exercise.help_button(ui);
    button_row(ui, row, [(help, Intent::Help), (next, Intent::Next)])
}
