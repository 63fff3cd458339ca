//! The two passes over the layers: forward to list the positions, backward to value them.
//!
//! No pass adds up the points of merges. A tile of exponent `e` built from 2s alone has earned
//! `(e - 1) * 2^e` points, so a game's score is that sum over its last board, less 4 for each 4
//! that fell. A position's *worth* is the mean of that figure, counting only the 4s still to fall;
//! or, with a target, simply the chance of making it.

use rayon::prelude::*;
use twenty48::NewTile;

use super::Goal;
use super::geometry::{Geometry, Images, Key, with_tile};
use super::table::{KeySet, WorthTable};
use crate::Cancel;

/// The exponent and the chance of each new tile.
const NEW_TILES: [(u64, f64); 2] = {
    let [(two, chance_of_two), (four, chance_of_four)] = NewTile::ODDS;
    [(two.exponent() as u64, chance_of_two), (four.exponent() as u64, chance_of_four)]
};

/// The positions with one sum of tiles, in order. Layer `n` has the sum `2 * n`.
pub struct Layer {
    keys: Vec<Key>,
    worths: Vec<f32>,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn worth_of(&self, key: Key) -> Option<f64> {
        self.keys.binary_search(&key).ok().map(|index| self.worths[index].into())
    }
}

/// The game that is being solved.
pub struct Rules {
    pub geometry: Geometry,
    target: Option<u64>,
}

impl Rules {
    pub fn new(geometry: Geometry, goal: Goal) -> Self {
        let target = match goal {
            Goal::Score => None,
            Goal::Tile(tile) => Some(tile.exponent().into()),
        };
        Self { geometry, target }
    }

    /// Play stops at the target, so such positions are in no layer.
    #[inline]
    pub fn worth_if_won(&self, key: Key) -> Option<f64> {
        let target = self.target?;
        self.geometry.exponents(key).any(|exponent| exponent >= target).then_some(1.0)
    }

    /// The worth of `key` if no move could follow.
    #[inline]
    pub fn worth_at_end(&self, key: Key) -> f64 {
        if self.target.is_some() {
            return 0.0;
        }
        let earned = |exponent: u64| exponent.saturating_sub(1) << exponent;
        self.geometry.exponents(key).map(earned).sum::<u64>() as f64
    }

    /// What the fall of a new tile takes from the worth: a 4 was not earned by a merge.
    #[inline]
    fn unearned(&self, exponent: u64) -> f64 {
        if self.target.is_none() && exponent == 2 { 4.0 } else { 0.0 }
    }

    /// No layer lies past this one: each cell would hold a different tile, as large as can be.
    fn last_layer(&self) -> f64 {
        let cells = self.geometry.cells() as u64;
        let largest = self.target.map_or(cells + 1, |target| (target - 1).min(cells + 1));
        (largest as f64).exp2()
    }

    /// Adds to `found` whatever can follow `keys` when a tile of `exponent` falls.
    fn spread(&self, keys: &[Key], exponent: u64, found: &mut KeySet) {
        // Keys are hashed in batches, so that the processor can wait for many slots at once.
        const BATCH: usize = 64;
        let mut batch = Vec::new();
        for keys in keys.chunks(BATCH) {
            batch.clear();
            for &key in keys {
                let images = self.geometry.images(key);
                for two in self.geometry.gaps(key) {
                    batch.extend(self.geometry.slides(&with_tile(&images, two, exponent)));
                }
            }
            if self.target.is_some() {
                batch.retain(|&key| self.worth_if_won(key).is_none());
            }
            found.insert(&batch);
        }
    }

    /// The worth of `key`, given the two layers after its own.
    #[inline]
    fn worth(&self, key: Key, later: [&WorthTable; 2]) -> f64 {
        let images = self.geometry.images(key);
        let at_end = self.worth_at_end(key);
        let (mut total, mut gaps) = (0.0, 0.0);
        for two in self.geometry.gaps(key) {
            for ((exponent, chance), layer) in NEW_TILES.into_iter().zip(later) {
                let best = self.best_move(&with_tile(&images, two, exponent), layer);
                // Playing on never loses points, so `at_end` is larger only on a stuck board.
                total += chance * (best - self.unearned(exponent)).max(at_end);
            }
            gaps += 1.0;
        }
        total / gaps
    }

    #[inline]
    fn best_move(&self, images: &Images, layer: &WorthTable) -> f64 {
        let worth = |after| self.worth_if_won(after).unwrap_or_else(|| layer.get(after));
        self.geometry.slides(images).into_iter().map(worth).fold(0.0, f64::max)
    }

    /// Each board with a single new tile. The opening's second tile falls on these just as a tile
    /// falls after a slide, so they are positions like any other.
    fn first_tiles(&self, exponent: u64) -> Vec<Key> {
        (0..self.geometry.cells()).map(|cell| exponent << (4 * cell)).collect()
    }
}

/// Lists every position that a game can reach, in layers that have no worths yet.
pub fn list(rules: &Rules, cancel: &Cancel, progress: &mut dyn FnMut(f64)) -> Option<Vec<Layer>> {
    let mut layers = vec![Layer { keys: Vec::new(), worths: Vec::new() }];
    let [mut next, mut after_next] = NEW_TILES.map(|(exponent, _)| {
        let mut first = KeySet::with_room_for(0);
        first.insert(&rules.first_tiles(exponent));
        first
    });
    while !cancel.is_cancelled() {
        let keys = next.into_sorted();
        if keys.is_empty() && layers.len() > 1 && layers[layers.len() - 1].keys.is_empty() {
            return Some(layers);
        }
        (next, after_next) = (after_next, KeySet::with_room_for(keys.len()));
        rayon::join(
            || rules.spread(&keys, 1, &mut next),
            || rules.spread(&keys, 2, &mut after_next),
        );
        layers.push(Layer { keys, worths: Vec::new() });
        progress((layers.len() as f64 / rules.last_layer()).min(1.0));
    }
    None
}

/// Fills in the worths of `layers`, and gives the value of the empty board.
pub fn value(
    rules: &Rules,
    layers: &mut [Layer],
    cancel: &Cancel,
    progress: &mut dyn FnMut(f64),
) -> Option<f64> {
    const KEYS_PER_TASK: usize = 2048;
    let total: usize = layers.iter().map(Layer::len).sum();
    let mut done = 0;
    let [mut next, mut after_next] = [(); 2].map(|()| WorthTable::new(&[], &[]));
    for layer in layers.iter_mut().skip(1).rev() {
        if cancel.is_cancelled() {
            return None;
        }
        let keys = layer.keys.par_iter().with_min_len(KEYS_PER_TASK);
        let worths: Vec<f64> = keys.map(|&key| rules.worth(key, [&next, &after_next])).collect();
        layer.worths = worths.iter().map(|&worth| worth as f32).collect();
        (next, after_next) = (WorthTable::new(&layer.keys, &worths), next);
        done += layer.len();
        progress(done as f64 / total as f64);
    }
    let opening =
        NEW_TILES.into_iter().zip([next, after_next]).map(|((exponent, chance), layer)| {
            let total: f64 =
                rules.first_tiles(exponent).into_iter().map(|key| layer.get(key)).sum();
            chance * (total / rules.geometry.cells() as f64 - rules.unearned(exponent))
        });
    Some(opening.sum())
}
