//! Where practice games start.
//!
//! Whole games would spend nearly all their moves in positions that are easy, and seldom reach the
//! ones in which strong players lose. So practice comes in short stretches, which start from boards
//! that earlier stretches reached, and most often where those were lost.

use dice::Dice;

use crate::bitboard::Bitboard;

/// A game passes one stage each time that its tiles sum to this much more.
const STAGE_SUM: u32 = 512;
/// Practice goes a little past 32768. Later boards look like earlier ones to the network.
const STAGES: usize = 68;
/// The boards kept for each stage.
const BOARDS: u32 = 1024;
/// The counts of a stage are halved after so many tries, so that they follow the learner's skill.
const MEMORY: f32 = 2000.0;
/// Added to each stage's share of losses, so that safe stages are not forgotten.
const LEAST_DANGER: f32 = 0.002;

/// One stage of a game, as recent practice found it.
#[derive(Clone, Default)]
struct Stage {
    /// Boards from half a stage earlier, which leaves time to prepare for it.
    approaches: Vec<Bitboard>,
    tries: f32,
    losses: f32,
}

/// Boards from every stage that practice has reached, and how dangerous each stage is.
pub struct Nursery {
    stages: Vec<Stage>,
}

impl Nursery {
    pub fn new() -> Self {
        Self { stages: vec![Stage { tries: 1.0, losses: 0.1, ..Stage::default() }; STAGES] }
    }

    /// A board to start a stretch from.
    pub fn start(&self, dice: &mut Dice) -> Bitboard {
        let weights: [u32; STAGES] = std::array::from_fn(|stage| self.weight(stage));
        let mut ticket = dice.below(weights.iter().sum());
        let drawn = weights
            .iter()
            .position(|&weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none());
        let board = drawn.and_then(|stage| dice.pick(&self.stages[stage].approaches));
        board.copied().unwrap_or_else(|| Bitboard::start(dice))
    }

    /// Notes that a new tile of value `added` has made `board`, whose tiles sum to `sum`.
    #[inline]
    pub fn pass(&mut self, board: Bitboard, sum: u32, added: u32, dice: &mut Dice) {
        if sum % (STAGE_SUM / 2) >= added {
            return;
        }
        match self.stages.get_mut(((sum + STAGE_SUM / 2) / STAGE_SUM) as usize) {
            Some(stage) if sum % STAGE_SUM < added => stage.enter(),
            Some(stage) => stage.keep(board, dice),
            None => {}
        }
    }

    /// Notes a loss with tiles that sum to `sum`.
    pub fn lose(&mut self, sum: u32) {
        if let Some(stage) = self.stages.get_mut((sum / STAGE_SUM) as usize) {
            stage.losses += 1.0;
        }
    }

    fn weight(&self, stage: usize) -> u32 {
        // A stretch runs through the end of the stage before, too.
        let (before, this) = (&self.stages[stage.saturating_sub(1)], &self.stages[stage]);
        let danger = ((before.losses + this.losses) / (before.tries + this.tries)).min(1.0);
        let reached = stage == 0 || !this.approaches.is_empty();
        if reached { ((danger + LEAST_DANGER).sqrt() * 65536.0) as u32 } else { 0 }
    }
}

impl Stage {
    fn enter(&mut self) {
        self.tries += 1.0;
        if self.tries > MEMORY {
            self.tries /= 2.0;
            self.losses /= 2.0;
        }
    }

    fn keep(&mut self, board: Bitboard, dice: &mut Dice) {
        if self.approaches.len() < BOARDS as usize {
            self.approaches.push(board);
        } else {
            self.approaches[dice.below(BOARDS) as usize] = board;
        }
    }
}
