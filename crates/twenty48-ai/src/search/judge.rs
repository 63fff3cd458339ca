//! The network's own opinion, and the two shallowest searches, which need no table.

use super::{ILLEGAL, Risks, safest};
use crate::bitboard::Bitboard;
use crate::kernel::{Expansion, Instructions, Kernel};
use crate::model::{Network, Rows};
use crate::network::features::{FeatureSet, Features, TABLES};
use crate::network::{DISCOUNT, FIRST_CELL_ROW, risk, tuple_row};
use crate::new_tiles::NEW_TILES;

/// Four moves after each of two new tiles on each of sixteen cells.
const MOST_REPLIES: usize = 128;
/// Rows are asked for this many boards before they are summed.
const LEAD: usize = 4;
/// Stands for the output after an illegal move. No network comes near it.
const NO_OUTPUT: i32 = i32::MIN;
/// Log-odds at which the least change of a network's output still changes the risk.
const TELLING_LOG_ODDS: std::ops::Range<f32> = -4.0..40.0;

/// A network as code that is compiled for its width and for `cpu` sees it.
#[derive(Clone, Copy)]
pub struct Judge<'a, I, const LINES: usize> {
    pub cpu: I,
    /// The same as `cpu`, for code that is not inlined.
    kernel: Kernel,
    network: &'a Network,
    rows: Rows<'a, LINES>,
    scale: f32,
    pub feature_set: FeatureSet,
}

/// Runs `$body` with `$judge` as the [`Judge`] of `$network` on `$kernel`.
macro_rules! with_judge {
    ($kernel:expr, $network:expr, $judge:ident => $body:expr) => {
        $crate::network::with_lines!($network.width(), LINES => {
            $crate::kernel::with_instructions!($kernel, cpu => {
                let $judge = $crate::search::Judge::<_, LINES>::new($kernel, cpu, $network);
                $body
            })
        })
    };
}
pub(crate) use with_judge;

impl<'a, I: Instructions, const LINES: usize> Judge<'a, I, LINES> {
    #[inline(always)]
    pub fn new(kernel: Kernel, cpu: I, network: &'a Network) -> Self {
        Self {
            cpu,
            kernel,
            network,
            rows: network.rows(),
            scale: network.width().output_scale(),
            feature_set: network.feature_set(),
        }
    }

    /// The same judge, which slides tiles around the walls of `board`.
    #[inline(always)]
    pub fn on(mut self, board: Bitboard) -> Self {
        self.feature_set.shape = self.feature_set.shape.under(board);
        self
    }

    /// Starts to fetch the rows of a board, so that they are at hand when it is judged.
    #[inline(always)]
    pub fn prepare(self, features: &Features) {
        match self.rows {
            Rows::Every(rows) => {
                for tuple in 0..TABLES {
                    self.cpu.prefetch_row(&rows[..FIRST_CELL_ROW][tuple_row(features, tuple)]);
                }
            }
            Rows::Stored { places, stored } => {
                for tuple in 0..TABLES {
                    let place = places[..FIRST_CELL_ROW][tuple_row(features, tuple)];
                    if let Some(row) = stored.get(place as usize) {
                        self.cpu.prefetch_row(row);
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn log_odds(self, features: &Features) -> f32 {
        self.output(features) as f32 * self.scale
    }

    #[inline(always)]
    fn output(self, features: &Features) -> i32 {
        let (zero, row) = ([[0; 32]; LINES], |tuple| tuple_row(features, tuple));
        let sums = match self.rows {
            Rows::Every(rows) => {
                self.cpu.add_rows(zero, TABLES, |tuple| rows[..FIRST_CELL_ROW].get(row(tuple)))
            }
            Rows::Stored { places, stored } => self.cpu.add_rows(zero, TABLES, |tuple| {
                stored.get(places[..FIRST_CELL_ROW][row(tuple)] as usize)
            }),
        };
        match sums {
            Some(sums) => self.cpu.output(&sums),
            None => self.network.rare_output::<LINES>(self.kernel, features),
        }
    }

    /// One ply: the risk of the board after each move.
    #[inline(always)]
    pub fn one_ply(self, expansion: &Expansion) -> Risks {
        self.as_risks(self.outputs(expansion))
    }

    /// The safest move at one ply. The next move waits for this, so it compares whole numbers
    /// wherever the logistic function would keep their order.
    #[inline(always)]
    pub fn safest_at_one_ply(self, expansion: &Expansion) -> Option<usize> {
        let (mut outputs, mut best) = ([NO_OUTPUT; 4], NO_OUTPUT);
        for direction in expansion.moves() {
            outputs[direction] = self.output(&expansion.features[direction]);
            // The lowest two bits name the move, and give a tie to the first.
            best = best.max(outputs[direction] << 2 | (3 - direction as i32));
        }
        if TELLING_LOG_ODDS.contains(&((best >> 2) as f32 * self.scale)) {
            Some(3 - (best & 3) as usize)
        } else {
            safest(self.as_risks(outputs))
        }
    }

    #[inline(always)]
    fn outputs(self, expansion: &Expansion) -> [i32; 4] {
        let mut outputs = [NO_OUTPUT; 4];
        for direction in expansion.moves() {
            outputs[direction] = self.output(&expansion.features[direction]);
        }
        outputs
    }

    #[inline(always)]
    fn as_risks(self, outputs: [i32; 4]) -> Risks {
        let mut risks = [ILLEGAL; 4];
        for (own, output) in risks.iter_mut().zip(outputs) {
            let risk = risk(output as f32 * self.scale);
            *own = if output == NO_OUTPUT { ILLEGAL } else { risk };
        }
        risks
    }

    /// Two plies: the risk of `after`, from the best reply to each new tile, and its deviation over
    /// those tiles.
    #[inline(always)]
    pub fn two_plies(self, after: Bitboard) -> (f32, f32) {
        // Replies are listed first and judged after. That gives their rows time to arrive, and
        // keeps the question of which moves are legal, which cannot be predicted, out of the loops.
        let (mut replies, mut listed) = ([(Features::default(), 0_u8); MOST_REPLIES], 0);
        let mut new_tile = 0;
        for cell in after.empty_cells() {
            for (exponent, _) in NEW_TILES {
                let (boards, legal) =
                    self.cpu.slides(after.with(cell, exponent), self.feature_set.shape);
                for (direction, features) in
                    self.cpu.features(boards, self.feature_set).into_iter().enumerate()
                {
                    replies[listed % MOST_REPLIES] = (features, new_tile);
                    listed += usize::from(legal >> direction & 1);
                }
                new_tile += 1;
            }
        }
        let mut best = [f32::MIN; MOST_REPLIES / 4];
        replies[..listed].iter().take(LEAD).for_each(|(features, _)| self.prepare(features));
        for (index, (features, new_tile)) in replies[..listed].iter().enumerate() {
            self.prepare(&replies[(index + LEAD) % MOST_REPLIES].0);
            let best = &mut best[usize::from(*new_tile) % (MOST_REPLIES / 4)];
            *best = best.max(self.log_odds(features));
        }
        risk_and_spread(&mut best[..usize::from(new_tile)])
    }

    /// Puts the risk of each of `boards` into `risks`.
    #[inline(always)]
    pub fn judge_all(self, boards: &[Bitboard], risks: &mut [f32]) {
        let mut waiting = [Features::default(); 4];
        let mut fours = boards.chunks(4);
        for index in 0..=risks.len().div_ceil(4) {
            let four = fours.next().unwrap_or(&[]);
            let padded =
                || std::array::from_fn(|index| four.get(index).copied().unwrap_or_default());
            let coming = self
                .cpu
                .features(four.first_chunk().copied().unwrap_or_else(padded), self.feature_set);
            for (place, (coming, waiting)) in coming.iter().zip(&waiting).enumerate() {
                self.prepare(coming);
                if let Some(log_odds) = risks.get_mut((index * 4 + place).wrapping_sub(4)) {
                    *log_odds = self.log_odds(waiting);
                }
            }
            waiting = coming;
        }
        for log_odds in risks {
            *log_odds = risk(*log_odds);
        }
    }
}

/// From the log-odds after each new tile, in the order of [`NEW_TILES`] for each cell.
#[inline(always)]
fn risk_and_spread(outcomes: &mut [f32]) -> (f32, f32) {
    let cells = (outcomes.len() / NEW_TILES.len()) as f32;
    let (mut total, mut squares) = (0.0, 0.0);
    for (outcome, (_, chance)) in outcomes.iter_mut().zip(NEW_TILES.into_iter().cycle()) {
        *outcome = risk(*outcome);
        total += chance * *outcome;
    }
    let mean = total / cells;
    for (risk, (_, chance)) in outcomes.iter().zip(NEW_TILES.into_iter().cycle()) {
        squares += chance * (risk - mean) * (risk - mean);
    }
    (DISCOUNT * total / cells, (squares / cells).sqrt())
}

#[cfg(test)]
mod tests {
    use super::{TELLING_LOG_ODDS, risk};
    use crate::Width;

    #[test]
    fn every_step_of_the_output_lowers_the_risk_where_the_log_odds_stand_in_for_it() {
        for scale in [Width::Narrow, Width::Medium, Width::Wide].map(Width::output_scale) {
            let [first, last] =
                [TELLING_LOG_ODDS.start, TELLING_LOG_ODDS.end].map(|odds| (odds / scale) as i32);
            let risk_at = |output: i32| risk(output as f32 * scale);
            assert!((first..=last).all(|output| risk_at(output) < risk_at(output - 1)));
        }
    }
}
