//! The review of a game.

mod curve;
mod graph;
mod job;
mod marks;
mod overview;
mod places;
mod steps;
mod story;
mod summary;
mod timing;
mod verdict;
mod words;

use egui::Ui;
use records::GameId;
use session::Pending;
use twenty48_ai::coach::Puzzle;
use ui_kit::text::number;
use ui_kit::theme::Theme;
use ui_kit::tr;

use self::job::ReviewJob;
use self::places::Places;
use self::timing::Timing;
use self::verdict::Remark;
use crate::screen::{Cx, Header, PlayEntry, Played, Request, Route, Screen};
use crate::views::twenty48::coach::LevelPicker;
use crate::views::twenty48::words::game_name;
use crate::views::twenty48::{BoardView, ReplayCursor, STEPS_PER_SECOND};

pub fn open(played: Played, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(ReviewScreen {
        job: ReviewJob::new(&played.game),
        level: LevelPicker::new(cx.session, Some(&played.game)),
        timing: Timing::of(&played.game),
        replay: ReplayCursor::new(played.game, usize::MAX),
        id: played.id,
        playing: false,
        has_moved: false,
        wants_summary: false,
        puzzles: None,
    })
}

/// What a key or a control asks for.
#[derive(Clone, Copy)]
enum Intent {
    /// To the position after this many steps.
    Go(usize),
    StepBack,
    StepOn,
    PreviousMistake,
    NextMistake,
    TogglePlay,
    ShowWhy,
    Learn,
    /// Opens or closes the summary's dialog.
    Summary(bool),
    ChooseLevel,
    TryAgain,
    Stop,
    Restart,
}

/// A game, its review, and the player's place in them. The board shows the position before the
/// step that is being talked of.
struct ReviewScreen {
    replay: ReplayCursor,
    id: Option<GameId>,
    job: ReviewJob,
    level: LevelPicker,
    /// None if the game has no move times.
    timing: Option<Timing>,
    playing: bool,
    /// Whether the player has chosen a place, which the end of the review must then leave alone.
    has_moved: bool,
    /// Whether the summary is to be shown, even where that takes a dialog.
    wants_summary: bool,
    /// The mistakes that the player is to meet again, on their way from the records.
    puzzles: Option<Pending<Vec<Puzzle>>>,
}

impl ReviewScreen {
    fn follow_job(&mut self, cx: &mut Cx<'_>) {
        let game = self.replay.game();
        if self.job.poll(game, self.level.level(), &cx.session.jobs) {
            let report = &self.job.report;
            self.puzzles = self.id.map(|id| cx.session.keep_review(id, game, report));
            if let Some(timing) = &mut self.timing {
                timing.weigh(game, report);
            }
            self.wants_summary = !self.has_moved;
            if let Some(episode) = report.turning_points().first().filter(|_| !self.has_moved) {
                self.replay.seek(episode.first.turn, cx.egui.time());
            }
        }
        cx.session.remember_mistakes(Pending::finish(&mut self.puzzles).unwrap_or_default());
    }

    fn carry_out(&mut self, intent: Intent, cx: &Cx<'_>) -> Option<Request> {
        let (here, now) = (self.replay.position(), cx.egui.time());
        cx.egui.request_repaint();
        match intent {
            Intent::Go(position) => self.go(position, now),
            Intent::StepBack => self.go(here.saturating_sub(1), now),
            Intent::StepOn => self.go(here + 1, now),
            Intent::PreviousMistake => self.go(self.job.flagged_before(here)?, now),
            Intent::NextMistake => self.go(self.job.flagged_after(here)?, now),
            Intent::TogglePlay => {
                let playing = !self.playing;
                self.go(if self.replay.is_at_end() { 0 } else { here }, now);
                self.playing = playing;
            }
            Intent::ShowWhy => {
                let mistake = job::mistake(self.replay.game(), self.job.move_at(here)?)?;
                return Some(Request::Open(Route::Why2048(Box::new(mistake))));
            }
            Intent::Learn => {
                self.wants_summary = false;
                return Some(Request::Open(Route::Lessons2048(self.job.lessons.clone())));
            }
            Intent::Summary(is_wanted) => self.wants_summary = is_wanted,
            Intent::ChooseLevel => self.level.is_open = true,
            Intent::Stop => self.job.stop(),
            Intent::Restart => self.job = ReviewJob::new(self.replay.game()),
            Intent::TryAgain => {
                let game = Box::new(self.replay.game().try_again_from(here));
                return Some(Request::Open(Route::Play2048(PlayEntry::New(game))));
            }
        }
        None
    }

    fn go(&mut self, position: usize, now: f64) {
        (self.playing, self.has_moved) = (false, true);
        self.replay.seek(position, now);
    }

    /// Playing pauses at each flagged move, since those are what there is to see.
    fn play_on(&mut self, ui: &Ui) {
        let pause_at = self.job.flagged_after(self.replay.position());
        self.replay.run(ui, self.playing.then_some(STEPS_PER_SECOND));
        if let Some(turn) = pause_at.filter(|&turn| self.replay.position() >= turn) {
            self.go(turn, ui.time());
        }
        self.playing &= !self.replay.is_at_end();
    }

    fn board(&self, ui: &mut Ui, view: &BoardView) {
        self.replay.paint(ui, view);
        let here = self.replay.position();
        if let Some(&step) = self.replay.game().steps().get(here) {
            marks::paint(ui, view, &self.replay.shown().board, step, self.job.move_at(here));
        }
    }

    fn panels(&self, ui: &mut Ui, places: &Places) -> Option<Intent> {
        let (Self { replay, job, .. }, timing) = (self, self.timing.as_ref());
        if let Some(rect) = places.story {
            story::on_panel(ui, rect, job);
        }
        let stepped = steps::row(ui, places.steps, replay, job, self.playing);
        let pointed = match places.stats {
            Some(stats) => {
                overview::stats(ui, stats, &job.report);
                overview::outlook(ui, places.outlook, job, replay, timing)
            }
            None => summary::show(ui, places.outlook, job, replay, timing),
        };
        let remark = Remark::on(ui, replay, job, timing);
        let row = match places.actions {
            Some(actions) => {
                remark.bare(ui, places.verdict);
                actions
            }
            None => remark.on_panel(ui, places.verdict),
        };
        verdict::buttons(ui, row, replay, job, places.story.is_some()).or(stepped).or(pointed)
    }

    /// A phone has no room for the judge here, and names it in the summary.
    fn header(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> (egui::Rect, Option<Request>) {
        let game = self.replay.game();
        let header = Header::new(tr!(
            ui,
            "review-title",
            mode = game_name(ui, game),
            score = number(game.score())
        ));
        if Theme::of(ui).sizes.is_narrow() {
            return header.show(ui, cx);
        }
        let (body, request, asks_level) = header.show_with(ui, cx, self.level.label(ui));
        self.level.is_open |= asks_level;
        (body, request)
    }

    fn dialogs(&mut self, ui: &Ui, cx: &mut Cx<'_>, places: &Places) -> Option<Intent> {
        self.wants_summary &= places.story.is_none() && self.job.story.is_some();
        if !self.level.is_open {
            return self
                .wants_summary
                .then(|| story::in_dialog(ui, &self.job, self.level.label(ui)))?;
        }
        let has_changed = self.level.show(ui, cx.session);
        self.has_moved &= !has_changed;
        has_changed.then_some(Intent::Restart)
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.follow_job(cx);
        for intent in steps::typed(ui) {
            self.carry_out(intent, cx);
        }
        self.play_on(ui);
        let (body, request) = self.header(ui, cx);
        let places =
            Places::within(ui, body, self.replay.game().board().size(), self.timing.is_some());
        self.board(ui, &places.board);
        let intent = self.panels(ui, &places);
        self.dialogs(ui, cx, &places)
            .or(intent)
            .and_then(|intent| self.carry_out(intent, cx))
            .or(request)
    }

    fn covered(&mut self, _cx: &mut Cx<'_>) {
        self.playing = false;
    }
}
