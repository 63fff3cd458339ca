//! Learning a network from nothing, by self-play.

mod arrangement;
mod disorder;
mod self_play;
mod starts;
mod weights;

use std::num::NonZeroUsize;

use dice::Dice;

use self::self_play::{INTERLEAVED_GAMES, SelfPlay};
use self::weights::TrainingWeights;
use crate::kernel::Kernel;
use crate::model::{Checkpoint, Model};
use crate::network::features::Ranking;
use crate::network::{FIRST_CELL_ROW, ROWS, Width};

/// Teaches a network, on one thread or several.
///
/// Threads that wrote to one network would fight over its commonest rows on every move. So each has
/// a copy of its own, and they meet in [`Trainer::share`].
///
/// ```
/// use std::num::NonZeroUsize;
/// use twenty48_ai::{Checkpoint, Trainer, Width};
///
/// let mut trainer = Trainer::new(Checkpoint::untrained(Width::Narrow), NonZeroUsize::MIN, 1);
/// trainer.practise(10_000, 1.0);
/// assert_eq!(trainer.moves(), 10_000);
/// ```
pub struct Trainer {
    /// One for each thread, and never empty.
    threads: Vec<SelfPlay>,
    /// The visits of each row when the threads last met.
    shared_visits: Vec<u32>,
    kernel: Kernel,
    moves: u64,
    rate: f32,
}

impl Trainer {
    /// Goes on from `checkpoint`. One of an earlier version becomes one of the newest.
    pub fn new(checkpoint: Checkpoint, threads: NonZeroUsize, seed: u64) -> Self {
        let Checkpoint { mut weights, visits, moves, rate } = checkpoint;
        weights.feature_set.ranking = Ranking::NEWEST;
        let mut copies = vec![TrainingWeights::new(weights, visits.clone())];
        (1..threads.get()).for_each(|_| copies.push(copies[0].copy()));
        // A resumed run must not play the games of the first one again.
        let players = copies.into_iter().zip(0..).map(|(weights, thread)| {
            SelfPlay::new(weights, Dice::stream(seed, moves.wrapping_add(thread)))
        });
        Self {
            threads: players.collect(),
            shared_visits: visits,
            kernel: Kernel::fastest(),
            moves,
            rate,
        }
    }

    /// About the most memory, in bytes, that training `checkpoint` on `threads` threads adds to
    /// that of the checkpoint. A program that asks first can refuse where it would be aborted.
    pub fn memory_needed(checkpoint: &Checkpoint, threads: NonZeroUsize) -> u64 {
        let table = (ROWS * checkpoint.weights.width().row_bytes()) as u64;
        let visits = (ROWS * size_of::<u32>()) as u64;
        // The checkpoint has the first table, but writing it out can take as much again.
        (2 * table + visits).saturating_mul(threads.get() as u64)
    }

    /// Uses `kernel` in place of the fastest one.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Plays and learns from about `moves` moves, over all threads. `rate` scales each step of
    /// learning: it should start at 1, and fall toward 0 as training ends.
    pub fn practise(&mut self, moves: u64, rate: f32) {
        let games = (self.threads.len() * INTERLEAVED_GAMES) as u64;
        let (kernel, rounds) = (self.kernel, moves.div_ceil(games));
        self.rate = if rate > 0.0 { rate.min(Checkpoint::MAX_RATE) } else { 0.0 };
        let (rate, (own, others)) = (self.rate, self.threads.split_at_mut(1));
        std::thread::scope(|scope| {
            for thread in others {
                scope.spawn(move || thread.play(kernel, rounds, rate));
            }
            own[0].play(kernel, rounds, rate);
        });
        self.moves = self.moves.saturating_add(rounds * games);
    }

    /// Gives all threads what each has learned. It takes a fraction of a second, and should follow
    /// every ten million moves or so.
    pub fn share(&mut self) {
        if self.threads.len() > 1 {
            (0..ROWS).for_each(|row| self.share_row(row));
        }
    }

    /// Sets a row to the mean of its copies, each weighed by how often it has been taught.
    fn share_row(&mut self, row: usize) {
        let before = self.shared_visits[row];
        let updates = |thread: &SelfPlay| {
            if row < FIRST_CELL_ROW { thread.weights.visits[row] - before } else { 1 }
        };
        let total: u64 = self.threads.iter().map(|thread| u64::from(updates(thread))).sum();
        if total == 0 {
            return;
        }
        let mut mean = [0.0_f32; Width::Wide.units()];
        for thread in &self.threads {
            let share = updates(thread) as f32 / total as f32;
            let weights = thread.weights.whole.row(row);
            mean.iter_mut()
                .zip(weights)
                .for_each(|(mean, &weight)| *mean += share * f32::from(weight));
        }
        let mean = mean.map(|mean| (mean + 0.5_f32.copysign(mean)) as i16);
        self.shared_visits[row] = u32::try_from(u64::from(before) + total).unwrap_or(u32::MAX);
        for SelfPlay { weights, .. } in &mut self.threads {
            weights
                .whole
                .row_mut(row)
                .iter_mut()
                .zip(mean)
                .for_each(|(weight, mean)| *weight = mean);
            weights.visits[row] = self.shared_visits[row];
        }
    }

    /// The moves learned from, those of earlier runs included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The contents of a checkpoint file that holds all that has been learned.
    pub fn checkpoint_bytes(&mut self) -> Vec<u8> {
        self.share();
        let weights = &self.threads[0].weights;
        Checkpoint::encode(&weights.whole, &weights.visits, self.moves, self.rate)
    }

    /// Ends training, and gives the network for play.
    #[expect(clippy::missing_panics_doc, reason = "the file was just written")]
    pub fn into_model(mut self) -> Model {
        Model::from_bytes(&self.checkpoint_bytes()).expect("a checkpoint is a model")
    }
}
