//! Where practice games start.
//!
//! Whole games would spend nearly all their moves in positions that are easy, and seldom reach the
//! ones in which strong players lose. So practice comes in short stretches, which start from boards
//! that earlier stretches reached, and most often where those were lost. Some are rearranged first.

use dice::Dice;

use super::arrangement::rearranged;
use crate::bitboard::Bitboard;
use crate::shape::Shape;

/// A game passes one bucket each time that its tiles sum to this much more.
const BUCKET_SUM: u32 = 512;
/// Practice goes a little past 65536. Later boards look like earlier ones to the network.
const BUCKETS: usize = 132;
/// The boards kept for each bucket.
const BOARDS: u32 = 1024;
/// The counts of a bucket are halved after so many tries, so that they follow the learner's skill.
const MEMORY: f32 = 2000.0;
/// Added to each bucket's share of losses, so that safe buckets are not forgotten.
const LEAST_DANGER: f32 = 0.002;
/// The stretches in ten that start from a rearranged board.
const REARRANGED_TENTHS: u32 = 3;

/// The first board of a stretch.
pub struct Start {
    pub board: Bitboard,
    /// Whether the learner's own play reached it. Only such stretches give further starts, or the
    /// boards that are kept would drift ever further from those of real games.
    pub is_own: bool,
}

/// The boards of a game whose tiles have about one sum, as recent practice found them.
#[derive(Clone, Default)]
struct SumBucket {
    /// Boards from half a bucket earlier, which leaves time to prepare for it.
    approaches: Vec<Bitboard>,
    tries: f32,
    losses: f32,
}

/// Boards from every bucket that practice has reached, and how dangerous each bucket is.
pub struct StartPositions {
    pub shape: &'static Shape,
    buckets: Vec<SumBucket>,
}

impl StartPositions {
    pub fn new(shape: &'static Shape) -> Self {
        Self {
            shape,
            buckets: vec![SumBucket { tries: 1.0, losses: 0.1, ..SumBucket::default() }; BUCKETS],
        }
    }

    /// A board to start a stretch from.
    pub fn start(&self, dice: &mut Dice) -> Start {
        let board = self.reached_board(dice);
        let is_own = !dice.chance(REARRANGED_TENTHS, 10);
        Start { board: if is_own { board } else { rearranged(board, self.shape, dice) }, is_own }
    }

    fn reached_board(&self, dice: &mut Dice) -> Bitboard {
        let weights: [u32; BUCKETS] = std::array::from_fn(|bucket| self.weight(bucket));
        let mut ticket = dice.below(weights.iter().sum());
        let drawn = weights
            .iter()
            .position(|&weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none());
        let board = drawn.and_then(|bucket| dice.pick(&self.buckets[bucket].approaches));
        board.copied().unwrap_or_else(|| Bitboard::start(self.shape, dice))
    }

    /// Notes that a new tile of value `added` has made `board`, whose tiles sum to `sum`.
    #[inline]
    pub fn pass(&mut self, board: Bitboard, sum: u32, added: u32, dice: &mut Dice) {
        if sum % (BUCKET_SUM / 2) >= added {
            return;
        }
        match self.buckets.get_mut(((sum + BUCKET_SUM / 2) / BUCKET_SUM) as usize) {
            Some(bucket) if sum % BUCKET_SUM < added => bucket.enter(),
            Some(bucket) => bucket.keep(board, dice),
            None => {}
        }
    }

    /// Notes a loss with tiles that sum to `sum`.
    pub fn lose(&mut self, sum: u32) {
        if let Some(bucket) = self.buckets.get_mut((sum / BUCKET_SUM) as usize) {
            bucket.losses += 1.0;
        }
    }

    fn weight(&self, bucket: usize) -> u32 {
        // A stretch runs through the end of the bucket before, too.
        let (before, this) = (&self.buckets[bucket.saturating_sub(1)], &self.buckets[bucket]);
        let danger = ((before.losses + this.losses) / (before.tries + this.tries)).min(1.0);
        let reached = bucket == 0 || !this.approaches.is_empty();
        if reached { ((danger + LEAST_DANGER).sqrt() * 65536.0) as u32 } else { 0 }
    }
}

impl SumBucket {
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
