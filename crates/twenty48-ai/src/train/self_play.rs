//! Self-play, with temporal-difference learning of the boards that it leaves after each slide.

use dice::Dice;

use super::disorder::with_disorder;
use super::starts::{Start, StartPositions};
use super::weights::{TrainingWeights, WeightsView};
use crate::bitboard::Bitboard;
use crate::kernel::{Expansion, Instructions, Kernel, with_instructions};
use crate::network::features::{FeatureSet, Features};
use crate::network::{DISCOUNT, risk, with_lines};
use crate::shape::Shape;

/// Games take turns, so that the rows for one arrive from memory while another is judged.
pub const INTERLEAVED_GAMES: usize = 2;
/// Boards are taught in runs of this many, last first, while their rows are still in the cache.
const RUN: usize = 16;
/// The share of a board's target that comes from further ahead than the next board.
const LAMBDA: f32 = 0.7;
/// The moves in one stretch of practice.
const STRETCH: u32 = 500;

/// One thread's games, and the network that learns from them.
pub struct SelfPlay {
    pub weights: TrainingWeights,
    games: [Stretch; INTERLEAVED_GAMES],
    /// For each layout of walls, so that the long games of one do not crowd out the others.
    starts: Vec<StartPositions>,
    dice: Dice,
}

/// A part of a game.
#[derive(Default)]
struct Stretch {
    /// Its place in [`SelfPlay::starts`].
    layout: usize,
    next: Expansion,
    tile_sum: u32,
    moves_left: u32,
    /// See [`Start::is_own`].
    is_own: bool,
    /// The boards after the latest slides, which are yet to be taught.
    untaught: Vec<Features>,
}

impl SelfPlay {
    pub fn new(weights: TrainingWeights, dice: Dice) -> Self {
        let layouts = weights.whole.feature_set.shape.layouts();
        let starts = layouts.iter().map(StartPositions::new).collect();
        Self { weights, games: Default::default(), starts, dice }
    }

    /// Makes `rounds` moves in each interleaved game.
    pub fn play(&mut self, kernel: Kernel, rounds: u64, rate: f32) {
        with_lines!(self.weights.whole.width(), LINES => {
            with_instructions!(kernel, cpu => self.play_with::<LINES>(cpu, rounds, rate));
        });
    }

    #[inline(always)]
    fn play_with<const LINES: usize>(&mut self, cpu: impl Instructions, rounds: u64, rate: f32) {
        let set = self.weights.whole.feature_set;
        let mut view = self.weights.view::<LINES>(rate);
        for _ in 0..rounds {
            for game in &mut self.games {
                let starts = &mut self.starts[game.layout];
                let board = match game.advance(cpu, &mut view, starts, &mut self.dice) {
                    Some(board) => board,
                    None => game.restart(&self.starts, &mut self.dice),
                };
                let shape = self.starts[game.layout].shape;
                cpu.expand(board, FeatureSet { shape, ..set }, &mut game.next);
                for direction in game.next.moves() {
                    view.prepare_to_judge(cpu, &game.next.features[direction]);
                }
            }
        }
    }
}

impl Stretch {
    /// Starts on the next layout in turn.
    fn restart(&mut self, starts: &[StartPositions], dice: &mut Dice) -> Bitboard {
        self.layout = (self.layout + 1) % starts.len();
        let Start { board, is_own } = starts[self.layout].start(dice);
        (self.tile_sum, self.moves_left, self.is_own) = (board.tile_sum(), STRETCH, is_own);
        board
    }

    /// Makes the best move and adds a tile, unless the stretch is over.
    #[inline(always)]
    fn advance<const LINES: usize>(
        &mut self,
        cpu: impl Instructions,
        view: &mut WeightsView<'_, LINES>,
        starts: &mut StartPositions,
        dice: &mut Dice,
    ) -> Option<Bitboard> {
        let (mut best, mut best_odds) = (0, f32::MIN);
        for direction in self.next.moves() {
            let log_odds = view.log_odds(cpu, &self.next.features[direction]);
            (best, best_odds) =
                if log_odds > best_odds { (direction, log_odds) } else { (best, best_odds) };
        }
        let lost = self.next.legal == 0;
        let over = lost || self.moves_left == 0;
        if over || self.untaught.len() == RUN {
            self.teach(cpu, view, starts.shape, if lost { 1.0 } else { risk(best_odds) });
        }
        if lost && self.is_own {
            starts.lose(self.tile_sum);
        }
        if over {
            return None;
        }
        self.untaught.push(self.next.features[best]);
        let (board, added) = self.next.after[best].with_new_tile(dice);
        (self.tile_sum, self.moves_left) = (self.tile_sum + added, self.moves_left - 1);
        if self.is_own {
            starts.pass(board, self.tile_sum, added, dice);
        }
        Some(board)
    }

    /// Teaches the untaught boards, given the risk of the position that followed them.
    #[inline(always)]
    fn teach<const LINES: usize>(
        &mut self,
        cpu: impl Instructions,
        view: &mut WeightsView<'_, LINES>,
        shape: &Shape,
        mut later_risk: f32,
    ) {
        while let Some(features) = self.untaught.pop() {
            if let Some(earlier) = self.untaught.last() {
                view.prepare_to_teach(cpu, earlier);
            }
            let target = DISCOUNT * later_risk;
            // Among walls, the large tiles need not belong in the top left corner.
            let target = if shape.walls == 0 { with_disorder(target, &features) } else { target };
            later_risk = LAMBDA * target + (1.0 - LAMBDA) * view.teach(cpu, &features, target);
        }
    }
}
