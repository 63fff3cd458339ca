//! The review of a game.

mod analysis;
mod curve;
mod graph;
mod marks;
mod overview;
mod places;
mod steps;
mod verdict;
mod words;

use egui::Ui;
use records::GameId;
use ui_kit::text::number;
use ui_kit::tr;

use self::analysis::Analysis;
use self::marks::BestMove;
use self::places::Places;
use self::verdict::Remark;
use super::watch::{Reel, STEPS_PER_SECOND};
use crate::screen::{Cx, Header, PlayEntry, Played, Request, Route, Screen};
use crate::views::twenty48::BoardView;
use crate::views::twenty48::words::mode_name;

pub fn open(played: Played, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(ReviewScreen {
        analysis: Analysis::start(&played.game, &cx.session.jobs),
        reel: Reel::new(played.game, usize::MAX),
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
    reel: Reel,
    id: Option<GameId>,
    analysis: Analysis,
    playing: bool,
    /// Whether the player has chosen a place, which the end of the analysis must then leave alone.
    has_moved: bool,
    best_move: Option<BestMove>,
}

impl ReviewScreen {
    fn finish(&mut self, cx: &Cx<'_>) {
        if let (Some(id), Some(accuracy)) = (self.id, self.analysis.review.accuracy()) {
            cx.session.history.set_accuracy(id, accuracy as f32);
        }
        let first = self.analysis.review.turning_points().first();
        if let Some(point) = first.filter(|_| !self.has_moved) {
            self.reel.seek(point.turn, cx.egui.time());
        }
    }

    fn carry_out(&mut self, intent: Intent, cx: &Cx<'_>) -> Option<Request> {
        let (here, now) = (self.reel.position(), cx.egui.time());
        cx.egui.request_repaint();
        match intent {
            Intent::Go(position) => self.go(position, now),
            Intent::StepBack => self.go(here.saturating_sub(1), now),
            Intent::StepOn => self.go(here + 1, now),
            Intent::PreviousMistake => self.go(self.analysis.flagged_before(here)?, now),
            Intent::NextMistake => self.go(self.analysis.flagged_after(here)?, now),
            Intent::TogglePlay => {
                let playing = !self.playing;
                self.go(if self.reel.is_at_end() { 0 } else { here }, now);
                self.playing = playing;
            }
            Intent::ToggleBest if self.best_move.is_some() => self.best_move = None,
            Intent::ToggleBest => {
                self.go(here, now);
                let best = self.analysis.move_at(here)?.best;
                self.best_move = BestMove::play(&self.reel.shown().board, best, now);
            }
            Intent::Stop => self.analysis.stop(),
            Intent::Restart => self.analysis = Analysis::start(self.reel.game(), &cx.session.jobs),
            Intent::TryAgain => {
                let game = Box::new(self.reel.game().try_again_from(here));
                return Some(Request::Open(Route::Play2048(PlayEntry::New(game))));
            }
        }
        None
    }

    fn go(&mut self, position: usize, now: f64) {
        (self.playing, self.has_moved, self.best_move) = (false, true, None);
        self.reel.seek(position, now);
    }

    /// Playing pauses at each flagged move, since those are what there is to see.
    fn play_on(&mut self, ui: &Ui) {
        let pause_at = self.analysis.flagged_after(self.reel.position());
        self.reel.run(ui, self.playing.then_some(STEPS_PER_SECOND));
        if let Some(turn) = pause_at.filter(|&turn| self.reel.position() >= turn) {
            self.go(turn, ui.time());
        }
        self.playing &= !self.reel.is_at_end();
    }

    fn board(&self, ui: &mut Ui, view: &BoardView) {
        if let Some(best_move) = &self.best_move {
            return best_move.paint(ui, view);
        }
        self.reel.paint(ui, view);
        let here = self.reel.position();
        if let Some(&step) = self.reel.game().steps().get(here) {
            marks::paint(ui, view, &self.reel.shown().board, step, self.analysis.move_at(here));
        }
    }

    fn panels(&self, ui: &mut Ui, places: &Places) -> Option<Intent> {
        let Self { reel, analysis, .. } = self;
        let stepped = steps::row(ui, places.steps, reel, analysis, self.playing);
        overview::stats(ui, places.stats, &analysis.review);
        let pointed = overview::outlook(ui, places.outlook, analysis, reel);
        let row = Remark::on(ui, reel, analysis).at(ui, places.verdict);
        let better =
            analysis.move_at(reel.position()).filter(|judged| judged.best != judged.played);
        let best_shown = better.map(|_| self.best_move.is_some());
        verdict::buttons(ui, row, !reel.is_at_end(), best_shown).or(stepped).or(pointed)
    }
}

impl Screen for ReviewScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        if self.analysis.poll() {
            self.finish(cx);
        }
        for intent in steps::typed(ui) {
            self.carry_out(intent, cx);
        }
        self.play_on(ui);
        let game = self.reel.game();
        let mode = mode_name(ui, game.settings().mode());
        let title = tr!(ui, "review-title", mode = mode, score = number(game.score()));
        let (body, request) = Header::new(title).show(ui, cx);
        let places = Places::within(ui, body, game.board().size());
        self.board(ui, &places.board);
        self.panels(ui, &places).and_then(|intent| self.carry_out(intent, cx)).or(request)
    }

    fn covered(&mut self, _cx: &mut Cx<'_>) {
        self.playing = false;
    }
}
