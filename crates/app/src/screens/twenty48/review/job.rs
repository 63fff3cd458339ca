//! A review being worked out by a job.

use std::task::Poll;

use session::{Jobs, Running};
use twenty48::Game;
use twenty48_ai::review::{MoveReview, Review};

use super::curve::Curve;

/// As much of a review as has arrived. Dropping it ends the work.
pub struct ReviewJob {
    pub review: Review,
    pub curve: Curve,
    running: Option<Running<Vec<MoveReview>>>,
}

impl ReviewJob {
    pub fn start(game: &Game, jobs: &Jobs) -> Self {
        let (review, curve) = (Review::new(game), Curve::new(game.steps().len()));
        let running = (!review.is_complete()).then(|| jobs.review(game));
        Self { review, curve, running }
    }

    /// Takes in the moves judged since the last frame, and tells whether that completed the review.
    pub fn poll(&mut self) -> bool {
        while let Some(Poll::Ready(batch)) = self.running.as_mut().map(Running::poll) {
            self.curve.add(batch.as_deref().unwrap_or_default());
            // Should the job have died, the screen must not wait for it for ever.
            let has_ended = batch.map(|batch| self.review.extend(batch)).is_none();
            if has_ended || self.review.is_complete() {
                self.stop();
                return self.review.is_complete();
            }
        }
        false
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// The review of the step at `turn`, if that is a move and has been judged.
    pub fn move_at(&self, turn: usize) -> Option<&MoveReview> {
        let moves = self.review.moves();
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
