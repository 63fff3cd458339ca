//! A network that is being taught, and one step of teaching it.

use crate::kernel::{Instructions, Step};
use crate::network::features::{Features, TABLES};
use crate::network::{Line, ONE, ROWS, Table, cell_row, risk, tuple_row};

/// The step of a row that has never been taught, for an error of one unit of log-odds.
const FIRST_STEP: f32 = 0.25;
/// Shares of a step are counted in these.
const WHOLE_STEP: u32 = 1 << 16;
/// The step of a cell's row as a share of [`FIRST_STEP`]. These rows are taught on most moves.
const CELL_STEP: u32 = WHOLE_STEP / 100;
/// Errors are measured against the spread that the risk itself implies, so that the small risks of
/// safe positions are learned too. This much variance is added, or a rare loss would weigh too much.
const LEAST_VARIANCE: f32 = 0.01;
/// No single error counts for more.
const LARGEST_ERROR: f32 = 8.0;
/// Room for a number for each table, in whole vectors of eight.
const PADDED_TABLES: usize = TABLES.next_multiple_of(8);

/// Weights of 32 bits, split so that play reads only the upper half, and how often each row was
/// taught.
pub struct TrainingWeights {
    pub whole: Table,
    fraction: Table,
    pub visits: Vec<u32>,
}

impl TrainingWeights {
    pub fn new(whole: Table, visits: Vec<u32>) -> Self {
        Self { fraction: Table::zeroed(whole.width(), whole.feature_set), whole, visits }
    }

    /// The same weights, for another thread.
    pub fn copy(&self) -> Self {
        let mut whole = Table::zeroed(self.whole.width(), self.whole.feature_set);
        (0..ROWS).for_each(|row| whole.row_mut(row).copy_from_slice(self.whole.row(row)));
        Self::new(whole, self.visits.clone())
    }

    pub fn view<const LINES: usize>(&mut self, rate: f32) -> WeightsView<'_, LINES> {
        let scale = self.whole.width().output_scale();
        WeightsView {
            whole: self.whole.rows_mut(),
            fraction: self.fraction.rows_mut(),
            visits: &mut self.visits[..ROWS],
            scale,
            step: rate * FIRST_STEP * (scale * ONE) * ONE * 65536.0,
        }
    }
}

/// A [`TrainingWeights`] as code that is compiled for its width sees it.
pub struct WeightsView<'a, const LINES: usize> {
    whole: &'a mut [[Line; LINES]],
    fraction: &'a mut [[Line; LINES]],
    visits: &'a mut [u32],
    /// Log-odds for each step of the output.
    scale: f32,
    /// [`FIRST_STEP`] at the present rate, in the units of a 32-bit weight.
    step: f32,
}

impl<const LINES: usize> WeightsView<'_, LINES> {
    #[inline(always)]
    pub fn log_odds(&self, cpu: impl Instructions, features: &Features) -> f32 {
        cpu.output(&self.sums(cpu, features)) as f32 * self.scale
    }

    #[inline(always)]
    fn sums(&self, cpu: impl Instructions, features: &Features) -> [Line; LINES] {
        let rows = &self.whole[..ROWS];
        let zero = [[0; 32]; LINES];
        let cells =
            cpu.add_rows(zero, 16, |cell| rows.get(cell_row(features, cell))).unwrap_or(zero);
        cpu.add_rows(cells, TABLES, |tuple| rows.get(tuple_row(features, tuple))).unwrap_or(zero)
    }

    #[inline(always)]
    pub fn prepare_to_judge(&self, cpu: impl Instructions, features: &Features) {
        for tuple in 0..TABLES {
            cpu.prefetch_row(&self.whole[..ROWS][tuple_row(features, tuple)]);
        }
    }

    #[inline(always)]
    pub fn prepare_to_teach(&self, cpu: impl Instructions, features: &Features) {
        for tuple in 0..TABLES {
            cpu.prefetch_row(&self.fraction[..ROWS][tuple_row(features, tuple)]);
            cpu.prefetch(&self.visits[..ROWS][tuple_row(features, tuple)]);
        }
    }

    /// Moves the risk of a board toward `target`, and gives what it was.
    ///
    /// The board is judged afresh: its neighbours in the game share most of its rows, so an older
    /// judgement would have the same error corrected many times over.
    #[inline(always)]
    pub fn teach(&mut self, cpu: impl Instructions, features: &Features, target: f32) -> f32 {
        let sums = self.sums(cpu, features);
        let judged = risk(cpu.output(&sums) as f32 * self.scale);
        let spread = (judged * (1.0 - judged) + LEAST_VARIANCE).sqrt();
        let error = (2.0 * (judged - target) / spread).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let step = (error * self.step) as i32;
        let steps = self.visit(features, step);
        let (whole, fraction) = (&mut self.whole[..ROWS], &mut self.fraction[..ROWS]);
        for (tuple, &step) in steps[..TABLES].iter().enumerate() {
            let row = tuple_row(features, tuple);
            cpu.adjust_row(&sums, step, &mut whole[row], &mut fraction[row]);
        }
        let step = Step::new(scaled(step, CELL_STEP));
        for cell in 0..16 {
            let row = cell_row(features, cell);
            cpu.adjust_row(&sums, step, &mut whole[row], &mut fraction[row]);
        }
        judged
    }

    /// Counts a visit to each tuple's row, and gives each its share of `step`. The shares are worked
    /// out side by side, in whole vectors, rather than one by one between the rows.
    #[inline(always)]
    fn visit(&mut self, features: &Features, step: i32) -> [Step; PADDED_TABLES] {
        let mut counts = [0; PADDED_TABLES];
        for (tuple, count) in counts[..TABLES].iter_mut().enumerate() {
            let visits = &mut self.visits[..ROWS][tuple_row(features, tuple)];
            *visits = visits.saturating_add(1);
            *count = *visits;
        }
        let mut steps = [Step::new(0); PADDED_TABLES];
        for (own, count) in steps.iter_mut().zip(counts) {
            *own = Step::new(scaled(step, share_of_step(count)));
        }
        steps
    }
}

/// Common rows have seen enough to move slowly, while rare ones must learn from the few boards that
/// they get. So a row's step shrinks with the fourth root of its visits, counted in hundreds.
#[inline(always)]
fn share_of_step(visits: u32) -> u32 {
    // The bits of a float are close to its logarithm, with 23 of them after the point.
    let log = |number: f32| number.to_bits();
    let halvings = (log(visits as f32 + 100.0) - log(100.0)) / 4;
    let (whole, part) = (halvings >> 23, halvings >> 7 & 0xFFFF);
    (WHOLE_STEP - part / 2) >> whole
}

#[inline(always)]
fn scaled(step: i32, share: u32) -> i32 {
    // In two halves, since vectors multiply 32 bits far faster than 64.
    let size = step.unsigned_abs();
    (size / WHOLE_STEP * share + size % WHOLE_STEP * share / WHOLE_STEP) as i32 * step.signum()
}
