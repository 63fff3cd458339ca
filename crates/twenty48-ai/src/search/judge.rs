//! The network's own opinion, and the two shallowest searches, which need no table.

use super::{ILLEGAL, Risks, new_tiles};
use crate::bitboard::Bitboard;
use crate::kernel::{Expansion, Instructions};
use crate::network::features::Features;
use crate::network::{DISCOUNT, Line, ROWS, Table, risk, tuple_row};

/// A network as code that is compiled for its width and for `cpu` sees it.
#[derive(Clone, Copy)]
pub struct Judge<'a, I, const LINES: usize> {
    pub cpu: I,
    rows: &'a [[Line; LINES]],
    scale: f32,
}

/// Runs `$body` with `$judge` as the [`Judge`] of `$weights` on `$kernel`.
macro_rules! with_judge {
    ($kernel:expr, $weights:expr, $judge:ident => $body:expr) => {
        $crate::network::with_lines!($weights.width(), LINES => {
            $crate::kernel::with_instructions!($kernel, cpu => {
                let $judge = $crate::search::Judge::<_, LINES>::new(cpu, $weights);
                $body
            })
        })
    };
}
pub(crate) use with_judge;

impl<'a, I: Instructions, const LINES: usize> Judge<'a, I, LINES> {
    #[inline(always)]
    pub fn new(cpu: I, weights: &'a Table) -> Self {
        Self { cpu, rows: weights.rows(), scale: weights.width().output_scale() }
    }

    #[inline(always)]
    pub fn prepare(self, features: &Features) {
        self.cpu.prefetch_rows(&self.rows[..ROWS], features);
    }

    #[inline(always)]
    pub fn log_odds(self, features: &Features) -> f32 {
        let sums = self.cpu.sum(
            &self.rows[..ROWS],
            features.len(),
            #[inline(always)]
            |tuple| tuple_row(features, tuple),
        );
        self.cpu.output(&sums) as f32 * self.scale
    }

    /// One ply: the risk of the board after each move.
    #[inline(always)]
    pub fn glance(self, expansion: &Expansion) -> Risks {
        let mut risks = [ILLEGAL; 4];
        for direction in expansion.moves() {
            risks[direction] = risk(self.log_odds(&expansion.features[direction]));
        }
        risks
    }

    /// Two plies: the risk of `after`, from the best reply to each new tile.
    #[inline(always)]
    pub fn look_past(self, after: Bitboard) -> f32 {
        let (mut total, mut replies) = (0.0, Expansion::default());
        for cell in after.empty_cells() {
            for (exponent, chance) in new_tiles() {
                self.cpu.expand(after.with(cell, exponent), &mut replies);
                let mut best = f32::MIN;
                for direction in replies.moves() {
                    best = best.max(self.log_odds(&replies.features[direction]));
                }
                total += chance * risk(best);
            }
        }
        DISCOUNT * total / after.empty_count() as f32
    }
}
