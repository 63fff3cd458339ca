//! The puzzle on show, where it came from, and what its first try counts for.

use egui::Ui;
use jiff::Timestamp;
use session::{Pending, Session, Training};
use twenty48_ai::coach::Puzzle;
use ui_kit::text::{date_and_time, number};
use ui_kit::tr;

use super::exercise::Exercise;
use super::remark::Remark;
use crate::views::twenty48::coach::words;

/// Where a puzzle came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Made,
    OwnMistake,
    /// The daily puzzle of this moment's day.
    Daily(Timestamp),
}

/// What the screen has to offer.
pub enum Task {
    /// The level is not known yet.
    Waiting,
    Finding(Origin, Pending<Option<Puzzle>>),
    Open(Box<Attempt>),
    NoneDue,
    Failed,
}

/// A puzzle that is being tried.
pub struct Attempt {
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub exercise: Exercise,
    /// What the first try did to the rating.
    pub rating_change: i32,
    /// For one's own mistake that has been tried: the days until it comes back, if it does.
    comes_back: Option<i64>,
}

impl Task {
    pub fn open(puzzle: Puzzle, origin: Origin, now: f64) -> Self {
        let exercise = Exercise::new(puzzle.board, puzzle.opinion, None, now);
        Self::Open(Box::new(Attempt {
            puzzle,
            origin,
            exercise,
            rating_change: 0,
            comes_back: None,
        }))
    }

    /// Opens the puzzle that was being found, once it has come.
    pub fn poll(&mut self, now: f64) {
        if let Self::Finding(origin, coming) = self
            && let Some(puzzle) = coming.take()
        {
            *self = puzzle.map_or(Self::Failed, |puzzle| Self::open(puzzle, *origin, now));
        }
    }

    pub fn remark(&self, ui: &Ui, training: &Training) -> Remark {
        let plain = |key| Remark::new(tr!(ui, key), String::new());
        match self {
            Self::Waiting | Self::Finding(..) => plain("puzzles-finding"),
            Self::Failed => plain("puzzles-failed"),
            Self::NoneDue => {
                let next = |due| tr!(ui, "puzzles-next-due", date = date_and_time(ui, due));
                let detail = training.next_due().map_or_else(|| tr!(ui, "puzzles-none-yet"), next);
                Remark::new(tr!(ui, "puzzles-none-due"), detail)
            }
            Self::Open(attempt) => attempt.remark(ui, training),
        }
    }
}

impl Attempt {
    /// Keeps what came of the first try.
    pub fn count(&mut self, is_solved: bool, training: &mut Training, session: &mut Session) {
        let (before, now) = (training.rating(), session.clock().now());
        match self.origin {
            Origin::Made => training.rate(&self.puzzle, is_solved),
            Origin::Daily(day) => training.rate_daily(&self.puzzle, is_solved, day),
            Origin::OwnMistake => {
                self.comes_back = training.answer_mistake(&self.puzzle.board, is_solved, now);
            }
        }
        self.rating_change = i32::from(training.rating()) - i32::from(before);
        session.preferences.set(training);
    }

    fn remark(&self, ui: &Ui, training: &Training) -> Remark {
        let Some(remark) = self.exercise.remark(ui) else {
            let detail = match self.origin {
                Origin::Made => "puzzles-prompt-detail",
                Origin::OwnMistake => "puzzles-prompt-own",
                Origin::Daily(day) if training.has_tried_daily(day) => "puzzles-prompt-daily-again",
                Origin::Daily(_) => "puzzles-prompt-daily",
            };
            return Remark::prompt(ui, tr!(ui, "puzzles-prompt"), tr!(ui, detail));
        };
        let note = match (self.origin, self.comes_back) {
            _ if !self.exercise.is_over() => String::new(),
            (Origin::OwnMistake, Some(days)) => tr!(ui, "puzzles-comes-back", days = days),
            (Origin::OwnMistake, None) => tr!(ui, "puzzles-learned"),
            _ => {
                let theme = words::theme(ui, self.puzzle.theme).name;
                tr!(ui, "puzzles-about", theme = theme, rating = number(self.puzzle.rating))
            }
        };
        Remark { note, ..remark }
    }
}
