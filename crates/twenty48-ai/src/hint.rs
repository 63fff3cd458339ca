//! What to do next in a game, props included.

use serde::{Deserialize, Serialize};
use twenty48::{Board, Direction, Hand, Step};

use crate::general::rescue;
use crate::review::{Opinion, Purpose};
use crate::{Advisor, Cancel};

/// The step that the AI would take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// A move, or the prop that frees a stuck board.
    pub step: Step,
    /// The [loss](crate::Advice::loss) of each of [`Direction::ALL`] that is legal.
    pub losses: [Option<f32>; 4],
    /// What a [`Coach`](crate::coach::Coach) makes of the moves. An [`Advisor`] gives none.
    #[serde(default)]
    pub opinion: Option<Opinion>,
    /// Why a coach gives this move.
    #[serde(default)]
    pub purpose: Option<Purpose>,
}

impl Hint {
    pub(crate) fn bare(step: Step, losses: [Option<f32>; 4]) -> Self {
        Self { step, losses, opinion: None, purpose: None }
    }
}

impl Advisor {
    /// The best step with the props in `hand`, which are kept until the board is stuck. Gives `None`
    /// if nothing helps, or soon after `cancel` is raised.
    pub fn hint(&mut self, board: &Board, hand: Hand, cancel: &Cancel) -> Option<Hint> {
        if let Some(usage) = rescue(board, hand) {
            return Some(Hint::bare(Step::Prop(usage), [None; 4]));
        }
        let advice = self.advise_unless(board, cancel)?;
        let losses = Direction::ALL.map(|direction| advice.loss(direction));
        Some(Hint::bare(Step::Move(advice.best()?), losses))
    }
}
