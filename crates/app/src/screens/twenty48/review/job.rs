//! A review being worked out by a job.

use std::task::Poll;

use session::{Jobs, Running};
use twenty48::Game;
use twenty48_ai::Level;
use twenty48_ai::coach::{Report, Story};
use twenty48_ai::review::MoveReview;

use super::curve::Curve;
use crate::screen::{Lesson, Mistake};

/// As much of a review as has arrived. Dropping it ends the work.
pub struct ReviewJob {
    pub report: Report,
    pub curve: Curve,
    /// These two come with the last move.
    pub story: Option<Story>,
    pub lessons: Vec<Lesson>,
    state: State,
}

enum State {
    WaitingForLevel,
    Running(Running<Vec<MoveReview>>),
    Stopped,
}

impl ReviewJob {
    pub fn new(game: &Game) -> Self {
        let (report, curve) = (Report::new(game), Curve::new(game.steps().len()));
        Self { report, curve, story: None, lessons: Vec::new(), state: State::WaitingForLevel }
    }

    /// Begins once there is a `level`, takes in the moves judged since the last frame, and tells
    /// whether that completed the review.
    pub fn poll(&mut self, game: &Game, level: Option<Level>, jobs: &Jobs) -> bool {
        if let (State::WaitingForLevel, Some(level), false) =
            (&self.state, level, self.report.is_complete())
        {
            self.state = State::Running(jobs.review(game, level));
        }
        while let State::Running(running) = &mut self.state
            && let Poll::Ready(batch) = running.poll()
        {
            // Should the job have died, the screen must not wait for it for ever.
            let Some(batch) = batch else {
                self.stop();
                break;
            };
            self.curve.add(&batch);
            self.report.extend(batch);
        }
        let is_news = self.report.is_complete() && self.story.is_none();
        if is_news {
            self.stop();
            self.story = Some(Story::of(game, &self.report));
            let lesson =
                |it: MoveReview| Some(Lesson { mistake: mistake(game, &it)?, number: it.number });
            self.lessons = self.report.lessons().into_iter().filter_map(lesson).collect();
        }
        is_news
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.state, State::Stopped)
    }

    pub fn stop(&mut self) {
        self.state = State::Stopped;
    }

    /// The review of the step at `turn`, if that is a move and has been judged.
    pub fn move_at(&self, turn: usize) -> Option<&MoveReview> {
        let moves = self.report.moves();
        moves.binary_search_by_key(&turn, |judged| judged.turn).ok().map(|index| &moves[index])
    }

    /// The turn of the last flagged move before `turn`.
    pub fn flagged_before(&self, turn: usize) -> Option<usize> {
        let flagged = self.curve.flagged();
        flagged[..flagged.partition_point(|&each| each < turn)].last().copied()
    }

    /// The turn of the first flagged move after `turn`.
    pub fn flagged_after(&self, turn: usize) -> Option<usize> {
        let flagged = self.curve.flagged();
        flagged.get(flagged.partition_point(|&each| each <= turn)).copied()
    }
}

/// `judged` with its board, if there was a better move.
pub fn mistake(game: &Game, judged: &MoveReview) -> Option<Mistake> {
    let MoveReview { turn, played, best, opinion, .. } = *judged;
    let opinion = opinion.filter(|_| best != played)?;
    Some(Mistake { board: game.position_after(turn).board, played, opinion })
}
