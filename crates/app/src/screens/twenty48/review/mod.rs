//! The review of a game.

mod curve;
mod graph;
mod job;
mod marks;
mod overview;
mod places;
mod steps;
mod summary;
mod timing;
mod verdict;
mod words;

use egui::Ui;
use records::GameId;
use ui_kit::text::number;
use ui_kit::tr;

use self::job::ReviewJob;
use self::marks::BestMove;
use self::places::Places;
use self::timing::Timing;
use self::verdict::Remark;
use crate::screen::{Cx, Header, PlayEntry, Played, Request, Route, Screen};
use crate::views::twenty48::words::game_name;
use crate::views::twenty48::{BoardView, ReplayCursor, STEPS_PER_SECOND};

pub fn open(played: Played, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(ReviewScreen {
        job: ReviewJob::start(&played.game, &cx.session.jobs),
        timing: Timing::of(&played.game),
        replay: ReplayCursor::new(played.game, usize::MAX),
        id: played.id,
        playing: false,
        has_moved: false,
        best_move: None,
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
    ToggleBest,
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
    /// None if the game has no move times.
    timing: Option<Timing>,
    playing: bool,
    /// Whether the player has chosen a place, which the end of the review must then leave alone.
    has_moved: bool,
    best_move: Option<BestMove>,
}

impl ReviewScreen {
    fn finish(&mut self, cx: &Cx<'_>) {
        if let (Some(id), Some(accuracy)) = (self.id, self.job.review.accuracy()) {
            cx.session.history.set_accuracy(id, accuracy as f32);
        }
        if let Some(timing) = &mut self.timing {
            timing.weigh(self.replay.game(), &self.job.review);
        }
        let first = self.job.review.turning_points().first();
        if let Some(point) = first.filter(|_| !self.has_moved) {
            self.replay.seek(point.turn, cx.egui.time());
        }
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
            Intent::ToggleBest if self.best_move.is_some() => self.best_move = None,
            Intent::ToggleBest => {
                self.go(here, now);
                let best = self.job.move_at(here)?.best;
                self.best_move = BestMove::play(&self.replay.shown().board, best, now);
            }
            Intent::Stop => self.job.stop(),
            Intent::Restart => self.job = ReviewJob::start(self.replay.game(), &cx.session.jobs),
            Intent::TryAgain => {
                let game = Box::new(self.replay.game().try_again_from(here));
                return Some(Request::Open(Route::Play2048(PlayEntry::New(game))));
            }
        }
        None
    }

    fn go(&mut self, position: usize, now: f64) {
        (self.playing, self.has_moved, self.best_move) = (false, true, None);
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
        if let Some(best_move) = &self.best_move {
            return best_move.paint(ui, view);
        }
        self.replay.paint(ui, view);
        let here = self.replay.position();
        if let Some(&step) = self.replay.game().steps().get(here) {
            marks::paint(ui, view, &self.replay.shown().board, step, self.job.move_at(here));
        }
    }

    fn panels(&self, ui: &mut Ui, places: &Places) -> Option<Intent> {
        let (Self { replay, job, .. }, timing) = (self, self.timing.as_ref());
        let stepped = steps::row(ui, places.steps, replay, job, self.playing);
        let pointed = match places.stats {
            Some(stats) => {
                overview::stats(ui, stats, &job.review);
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
        let better = job.move_at(replay.position()).filter(|judged| judged.best != judged.played);
        let best_shown = better.map(|_| self.best_move.is_some());
        verdict::buttons(ui, row, !replay.is_at_end(), best_shown).or(stepped).or(pointed)
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        if self.job.poll() {
            self.finish(cx);
        }
        for intent in steps::typed(ui) {
            self.carry_out(intent, cx);
        }
        self.play_on(ui);
        let game = self.replay.game();
        let mode = game_name(ui, game);
        let title = tr!(ui, "review-title", mode = mode, score = number(game.score()));
        let (body, request) = Header::new(title).show(ui, cx);
        let places = Places::within(ui, body, game.board().size(), self.timing.is_some());
        self.board(ui, &places.board);
        self.panels(ui, &places).and_then(|intent| self.carry_out(intent, cx)).or(request)
    }

    fn covered(&mut self, _cx: &mut Cx<'_>) {
        self.playing = false;
    }
}
