//! Puzzles: made without end, from the player's own mistakes, or the day's.

use egui::{Context, Rect, Ui};
use jiff::Timestamp;
use session::Training;
use twenty48::{Board, Size};
use twenty48_ai::coach::PuzzleRequest;
use twenty48_ai::review::Theme as PuzzleTheme;
use ui_kit::text::number;
use ui_kit::theme::Theme;
use ui_kit::widgets::{Button, Dialog, Segmented, button_row};
use ui_kit::{keys, tr};

use super::places::Places;
use super::task::{Origin, Task};
use crate::screen::{Cx, Header, Request, Screen};
use crate::views::twenty48::BoardView;
use crate::views::twenty48::coach::{LevelPicker, option_card, words};

pub fn open(theme: Option<PuzzleTheme>, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Puzzles {
        set: Set::Endless,
        theme,
        is_choosing_theme: false,
        picker: LevelPicker::new(cx.session, None),
        training: cx.session.preferences.get(),
        player: cx.session.player_name().map(str::to_owned),
        task: Task::Waiting,
    })
}

/// Which puzzles are offered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Set {
    /// New ones, with a mistake that is due after each.
    Endless,
    OwnMistakes,
    Daily,
}

/// What a button asks for.
#[derive(Clone, Copy)]
enum Intent {
    Help,
    Next,
    ChooseTheme,
}

/// The puzzle screen.
struct Puzzles {
    set: Set,
    theme: Option<PuzzleTheme>,
    is_choosing_theme: bool,
    picker: LevelPicker,
    training: Training,
    /// Whose training that is.
    player: Option<String>,
    task: Task,
}

impl Screen for Puzzles {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        if matches!(self.task, Task::Waiting) {
            self.next(cx);
        }
        self.task.poll(ui.time());
        let header = Header::new(tr!(ui, "puzzles-title"));
        let (body, request, asks_level) = header.show_with(ui, cx, self.picker.header_label(ui));
        self.picker.is_open |= asks_level;
        let places = Places::within(ui, body, Theme::of(ui).sizes.control);
        let has_changed_set = self.sets(ui, places.top);
        self.board(ui, &places, cx);
        self.figures(ui, &places, cx.session.clock().now());
        self.task.remark(ui, &self.training).show(ui, places.remark);
        let intent = self.buttons(ui, places.actions);
        if has_changed_set | self.picker.show(ui, cx.session) | self.choose_theme(ui) {
            self.task = Task::Waiting;
            ui.request_repaint();
        }
        intent.and_then(|intent| self.carry_out(intent, ui, cx)).or(request)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.training = cx.session.preferences.get();
        if self.player.as_deref() != cx.session.player_name() {
            self.player = cx.session.player_name().map(str::to_owned);
            (self.picker, self.task) = (LevelPicker::new(cx.session, None), Task::Waiting);
        }
    }
}

impl Puzzles {
    fn next(&mut self, cx: &mut Cx<'_>) {
        let Some(level) = self.picker.level() else { return };
        let (now, jobs) = (cx.session.clock().now(), &cx.session.jobs);
        let follows_new_one = matches!(&self.task, Task::Open(last) if last.origin == Origin::Made);
        let theme = self.theme.filter(|_| self.set == Set::Endless);
        self.task = match (self.set, self.training.due_mistakes(theme, now).first()) {
            (Set::Daily, _) => {
                let puzzle = jobs.puzzle(Training::daily_request(now), Training::DAILY_LEVEL);
                Task::Finding(Origin::Daily(now), puzzle)
            }
            (Set::OwnMistakes, None) => Task::NoneDue,
            (set, Some(&due)) if set == Set::OwnMistakes || follows_new_one => {
                Task::open(due, Origin::OwnMistake, cx.egui.time())
            }
            _ => {
                let request = PuzzleRequest::new(cx.seeds.seed()).of_theme(theme);
                Task::Finding(
                    Origin::Made,
                    jobs.puzzle(request.near(self.training.rating()), level),
                )
            }
        };
    }

    fn carry_out(&mut self, intent: Intent, ui: &Ui, cx: &mut Cx<'_>) -> Option<Request> {
        match (intent, &mut self.task) {
            (Intent::Help, Task::Open(attempt)) if attempt.exercise.is_over() => {
                return attempt.exercise.show_why();
            }
            (Intent::Help, Task::Open(attempt)) => {
                if attempt.exercise.reveal(ui) {
                    attempt.count(false, &mut self.training, cx.session);
                }
            }
            (Intent::Help, _) => {}
            (Intent::ChooseTheme, _) => self.is_choosing_theme = true,
            (Intent::Next, task) => {
                let is_spent =
                    matches!((self.set, task), (Set::Daily, Task::Open(_)) | (_, Task::NoneDue));
                self.set = if is_spent { Set::Endless } else { self.set };
                keys::drop_focus(ui);
                self.next(cx);
            }
        }
        None
    }

    fn sets(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let sets = [
            (Set::Endless, "puzzles-endless"),
            (Set::OwnMistakes, "puzzles-own"),
            (Set::Daily, "puzzles-daily"),
        ];
        let sets = sets.map(|(set, key)| (set, tr!(ui, key)));
        Segmented::new(tr!(ui, "puzzles-set"), sets).at(ui, rect, &mut self.set)
    }

    fn board(&mut self, ui: &mut Ui, places: &Places, cx: &mut Cx<'_>) {
        // A scope, so that the buttons after these keep their ids as the directions come and go.
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("exercise"));
        let Task::Open(attempt) = &mut self.task else {
            let view = BoardView::fit(places.board, Size::CLASSIC);
            return view.paint_tray(ui.painter(), &Board::empty(Size::CLASSIC));
        };
        if let Some(is_solved) = attempt.exercise.show(ui, places, cx) {
            attempt.count(is_solved, &mut self.training, cx.session);
        }
    }

    fn figures(&self, ui: &mut Ui, places: &Places, now: Timestamp) {
        let rating = number(self.training.rating());
        let rating = match &self.task {
            Task::Open(attempt) if attempt.rating_change != 0 => {
                format!("{rating} ({:+})", attempt.rating_change).replace('-', "−")
            }
            _ => rating,
        };
        let (solved, tried) = self.training.tally();
        let (name, figure) = match self.set {
            Set::Endless => ("puzzles-solved", format!("{} / {}", number(solved), number(tried))),
            Set::OwnMistakes => {
                ("puzzles-due", number(self.training.due_mistakes(None, now).len()))
            }
            Set::Daily => ("puzzles-streak", number(self.training.daily_streak(now))),
        };
        places.show_figures(ui, [(tr!(ui, "puzzles-rating"), rating), (tr!(ui, name), figure)]);
    }

    fn buttons(&self, ui: &mut Ui, row: Rect) -> Option<Intent> {
        let next = (Button::new(tr!(ui, "puzzles-next")).primary(), Intent::Next);
        let theme = tr!(ui, "puzzles-theme", theme = theme_name(ui, self.theme));
        let theme = (self.set == Set::Endless).then(|| (Button::new(theme), Intent::ChooseTheme));
        let buttons = match &self.task {
            Task::Open(attempt) => {
                let help = (attempt.exercise.help_button(ui), Intent::Help);
                [Some(help), if attempt.exercise.is_over() { Some(next) } else { theme }]
            }
            Task::NoneDue | Task::Failed => [Some(next), None],
            Task::Waiting | Task::Finding(..) => [
                Some((Button::new(tr!(ui, "exercise-show-answer")).enabled(false), Intent::Help)),
                theme,
            ],
        };
        button_row(ui, row, buttons.into_iter().flatten())
    }

    /// Shows the choice of theme while it is open, and tells whether the theme has changed.
    fn choose_theme(&mut self, ctx: &Context) -> bool {
        let before = self.theme;
        let options = |ui: &mut Ui| {
            let themes = [None].into_iter().chain(PuzzleTheme::ALL.iter().copied().map(Some));
            let pressed = |theme| {
                option_card(ui, &theme_name(ui, theme), "", theme == before).then_some(theme)
            };
            themes.map(pressed).fold(None, Option::or)
        };
        if self.is_choosing_theme
            && let Some(theme) =
                Dialog::new("theme", tr!(ctx, "puzzles-theme-title")).show(ctx, before, options)
        {
            (self.theme, self.is_choosing_theme) = (theme, false);
        }
        self.theme != before
    }
}

fn theme_name(ctx: &Context, theme: Option<PuzzleTheme>) -> String {
    theme.map_or_else(|| tr!(ctx, "puzzles-any-theme"), |theme| words::theme(ctx, theme).name)
}
