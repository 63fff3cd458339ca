//! Advice on one position, worked out off the drawing thread.

use std::sync::mpsc::{Receiver, sync_channel};

use twenty48::{Direction, PropUse, Snapshot, Step};
use twenty48_ai::general::rescue;
use twenty48_ai::{Advisor, Cancel, Strength};

use crate::game_2048::leash::Leash;
use crate::screen::Cx;

/// What each of [`Direction::ALL`] that is legal gives away.
pub type Losses = [Option<f32>; 4];

/// What the AI would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Move {
        best: Direction,
        losses: Losses,
    },
    /// The board is stuck, and this frees it.
    Prop(PropUse),
}

impl Advice {
    /// Thinks about `position` on this thread. Gives none if nothing helps, or once cancelled.
    pub fn on(position: &Snapshot, advisor: &mut Advisor, cancel: &Cancel) -> Option<Self> {
        if let Some(usage) = rescue(&position.board, position.hand) {
            return Some(Self::Prop(usage));
        }
        let advice = advisor.advise_unless(&position.board, cancel)?;
        Some(Self::Move {
            best: advice.best()?,
            losses: Direction::ALL.map(|way| advice.loss(way)),
        })
    }

    pub fn step(self) -> Step {
        match self {
            Self::Move { best, .. } => Step::Move(best),
            Self::Prop(usage) => Step::Prop(usage),
        }
    }
}

/// A hint that has been asked for.
pub struct Hint {
    answer: Receiver<Advice>,
    advice: Option<Advice>,
    _leash: Leash,
}

impl Hint {
    pub fn seek(position: &Snapshot, cx: &Cx<'_>) -> Self {
        let (sender, answer) = sync_channel(1);
        let leash = Leash::default();
        let (position, cancel) = (*position, leash.0.clone());
        let (mut advisor, window) = (Advisor::new(cx.model, Strength::Strong), cx.egui.clone());
        std::thread::spawn(move || {
            let advice = Advice::on(&position, &mut advisor, &cancel);
            if advice.is_some_and(|advice| sender.send(advice).is_ok()) {
                window.request_repaint();
            }
        });
        Self { answer, advice: None, _leash: leash }
    }

    /// The advice, on the one frame on which it arrives.
    pub fn arrive(&mut self) -> Option<Advice> {
        self.answer.try_recv().ok().inspect(|&advice| self.advice = Some(advice))
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }
}
