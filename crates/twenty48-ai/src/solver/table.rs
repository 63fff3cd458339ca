//! The hash tables of one layer.
//!
//! The solver spends its time here. Unlike a `HashMap`, these tables hold [`NO_KEY`] at no cost,
//! which spares the caller a branch on every illegal move that the processor would often guess wrong.

use super::geometry::{Key, NO_KEY};

/// Tables are kept this sparse so that a key is nearly always in its first slot.
const SLOTS_PER_KEY: usize = 3;

/// The slot of `key`, or the free one where it belongs. [`NO_KEY`] has slot 0 to itself.
#[inline]
fn find(key: Key, slots: usize, key_in: impl Fn(usize) -> Key) -> usize {
    let hash = (key ^ key >> 19).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    let mut slot = ((hash * (slots as u64 - 1)) >> 32) as usize + usize::from(key != NO_KEY);
    loop {
        let found = key_in(slot);
        // One test for "the key or a free slot": which of the two it is cannot be predicted.
        if (found ^ key).min(found) == NO_KEY {
            return slot;
        }
        slot = if slot + 1 == slots { 1 } else { slot + 1 };
    }
}

/// The positions of a layer, as they are discovered.
pub struct KeySet {
    slots: Vec<Key>,
    len: usize,
}

impl KeySet {
    pub fn with_room_for(keys: usize) -> Self {
        Self { slots: vec![NO_KEY; SLOTS_PER_KEY * keys.max(16)], len: 0 }
    }

    /// Adds `keys`, passing over any [`NO_KEY`].
    #[inline]
    pub fn insert(&mut self, keys: &[Key]) {
        if 2 * (self.len + keys.len()) > self.slots.len() {
            self.make_room_for(keys.len());
        }
        for &key in keys {
            let slot = find(key, self.slots.len(), |slot| self.slots[slot]);
            self.len += usize::from(self.slots[slot] != key);
            self.slots[slot] = key;
        }
    }

    pub fn into_sorted(mut self) -> Vec<Key> {
        self.slots.retain(|&key| key != NO_KEY);
        self.slots.sort_unstable();
        self.slots.clone()
    }

    #[cold]
    fn make_room_for(&mut self, more: usize) {
        let old = std::mem::replace(self, Self::with_room_for(self.len + more));
        old.slots.iter().for_each(|&key| self.insert(&[key]));
    }
}

/// The worth of each position of a layer.
pub struct WorthTable(Vec<(Key, f64)>);

impl WorthTable {
    pub fn new(keys: &[Key], worths: &[f64]) -> Self {
        let mut slots = vec![(NO_KEY, 0.0); SLOTS_PER_KEY * keys.len() + 2];
        for (&key, &worth) in keys.iter().zip(worths) {
            let slot = find(key, slots.len(), |slot| slots[slot].0);
            slots[slot] = (key, worth);
        }
        Self(slots)
    }

    /// The worth of `key`, and 0 for [`NO_KEY`].
    #[inline]
    pub fn get(&self, key: Key) -> f64 {
        self.0[find(key, self.0.len(), |slot| self.0[slot].0)].1
    }
}
