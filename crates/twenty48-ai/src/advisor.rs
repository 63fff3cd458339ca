//! The one way to ask the AI about a board.

use std::fmt;

use twenty48::Board;

use crate::bitboard::Bitboard;
use crate::search::{Engine, Tree};
use crate::shape::{CLASSIC, Shape};
use crate::{Advice, Cancel, Effort, Kernel, Model, Plan, general};

/// Judges any board. It is cheap to make, and keeping it spares later searches their allocations.
///
/// Advice depends on the board, the model and the effort alone: not on earlier questions, the
/// processor or the number of threads.
pub struct Advisor {
    model: Model,
    effort: Effort,
    kernel: Kernel,
    shares_work: bool,
    tree: Box<Tree>,
}

impl Advisor {
    /// An advisor that thinks on the calling thread, at a [`Strength`](crate::Strength) or a
    /// [`Depth`](crate::Depth).
    pub fn new(model: &Model, effort: impl Into<Effort>) -> Self {
        Self {
            model: model.clone(),
            effort: effort.into(),
            kernel: Kernel::fastest(),
            shares_work: false,
            tree: Box::default(),
        }
    }

    /// Spreads each deep search of a network over the threads of the current `rayon` pool.
    pub fn with_threads(self) -> Self {
        Self { shares_work: true, ..self }
    }

    /// Uses `kernel` in place of the fastest one.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// How it searches.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether `board` is one for the main network: 4x4, with no walls and with tiles that play can
    /// make. See also [`Model::covers`].
    pub fn uses_network(board: &Board) -> bool {
        Shape::of_board(board).is_some_and(Shape::is_classic)
            && Bitboard::from_board(board).is_some()
    }

    /// Judges the moves on `board`.
    #[expect(clippy::missing_panics_doc, reason = "nothing else holds the flag")]
    pub fn advise(&mut self, board: &Board) -> Advice {
        self.advise_unless(board, &Cancel::new()).expect("the search was not cancelled")
    }

    /// As [`Advisor::advise`], but gives `None` soon after `cancel` is raised.
    pub fn advise_unless(&mut self, board: &Board, cancel: &Cancel) -> Option<Advice> {
        self.consider(board, None, cancel)
    }

    /// As [`Advisor::advise_unless`], for a player who remembers. At any strength a hard endgame is
    /// searched once, as widely as `max` does on each move, and `plan` then answers for as long as
    /// the game keeps to it. So this advice does depend on the earlier questions with that plan.
    pub fn advise_by_plan(
        &mut self,
        board: &Board,
        plan: &mut Plan,
        cancel: &Cancel,
    ) -> Option<Advice> {
        self.consider(board, Some(plan), cancel)
    }

    pub(crate) fn consider(
        &mut self,
        board: &Board,
        plan: Option<&mut Plan>,
        cancel: &Cancel,
    ) -> Option<Advice> {
        if cancel.is_cancelled() {
            return None;
        }
        let Some((network, bits)) = self.model.network_for(board) else {
            return general::values(board, self.effort.strength(), cancel).map(Advice::from_points);
        };
        let engine = Engine { network, kernel: self.kernel, shares_work: self.shares_work };
        let risks = engine.planned_risks(bits, self.effort, &mut self.tree, plan, cancel)?;
        Some(Advice::from_risks(risks, board))
    }

    /// What searches 4x4, if the model has that network, and the memory for its searches.
    pub(crate) fn classic_engine(&mut self) -> Option<(Engine<'_>, &mut Tree)> {
        let (network, kernel) = (self.model.network(&CLASSIC)?, self.kernel);
        Some((Engine { network, kernel, shares_work: self.shares_work }, &mut self.tree))
    }
}

/// A clone gives the same advice, and starts without the memory of earlier searches.
impl Clone for Advisor {
    fn clone(&self) -> Self {
        Self { model: self.model.clone(), tree: Box::default(), ..*self }
    }
}

impl fmt::Debug for Advisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Advisor")
            .field("effort", &self.effort)
            .field("kernel", &self.kernel)
            .finish_non_exhaustive()
    }
}
