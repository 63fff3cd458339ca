//! A review being worked out on another thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::Context;
use twenty48::Game;
use twenty48_ai::Model;
use twenty48_ai::review::{MoveReview, Review, Reviewer};

use super::curve::Curve;
use crate::game_2048::leash::Leash;

/// As much of a review as has arrived. Dropping it ends the work.
pub struct Analysis {
    pub review: Review,
    pub curve: Curve,
    batches: Receiver<Vec<MoveReview>>,
    leash: Leash,
}

impl Analysis {
    pub fn start(game: &Game, model: &Model, ctx: &Context) -> Self {
        let (sender, batches) = mpsc::channel();
        let (review, curve) = (Review::new(game), Curve::new(game.steps().len()));
        let analysis = Self { review, curve, batches, leash: Leash::default() };
        let (game, reviewer, ctx) = (game.clone(), Reviewer::new(model), ctx.clone());
        let cancel = analysis.leash.0.clone();
        thread::spawn(move || {
            reviewer.review_in_batches(&game, &cancel, &mut |batch| {
                // No one is listening only once the screen has closed, which also cancels.
                let _ = sender.send(batch);
                ctx.request_repaint();
            });
        });
        analysis
    }

    /// Takes in the moves judged since the last frame, and tells whether that completed the review.
    pub fn poll(&mut self) -> bool {
        if !self.is_running() {
            return false;
        }
        loop {
            match self.batches.try_recv() {
                Ok(batch) => {
                    self.curve.add(&batch);
                    self.review.extend(batch);
                }
                Err(error) => {
                    // Should the thread have died, the screen must not wait for it for ever.
                    if error == TryRecvError::Disconnected {
                        self.stop();
                    }
                    return self.review.is_complete();
                }
            }
        }
    }

    pub fn is_running(&self) -> bool {
        !self.review.is_complete() && !self.leash.0.is_cancelled()
    }

    pub fn stop(&self) {
        self.leash.0.cancel();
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
