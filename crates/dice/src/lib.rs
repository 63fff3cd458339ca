//! Seeded randomness that stays the same in every release.
//!
//! Saves and replays hold a seed instead of the rolls, so a seed must give the same rolls for ever
//! and on every platform. `rand`'s own generators and range sampling do not promise that.
//!
//! ```
//! use dice::Dice;
//!
//! let mut dice = Dice::new(7);
//! let mut twin = dice.clone();
//! assert_eq!(dice.below(6), twin.below(6));
//! ```

use rand_core::Rng;
use rand_pcg::Pcg32;

/// A stream of random numbers, fixed by its seed. A clone goes on to give the same rolls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    /// The dice of `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated dice of one seed, for example one per game of a batch.
    pub fn stream(seed: u64, stream: u64) -> Self {
        // PCG streams with neighbouring numbers are correlated, so both inputs are scrambled.
        let stream = scramble(stream);
        Self(Pcg32::new(scramble(seed) ^ stream.rotate_left(32), stream))
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A seed for further dice.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.bits()) << 32 | u64::from(self.bits())
    }

    /// A number in `0..bound`, each equally likely. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: the division that removes the bias is almost never needed.
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from `low` to `high`, both included. The two may come in either order.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let offset = match low.abs_diff(high).checked_add(1) {
            Some(count) => self.below(count),
            None => self.bits(),
        };
        low.min(high).wrapping_add_unsigned(offset)
    }

    /// True `times` times in `out_of`.
    #[inline]
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// One of `items`, each equally likely. With no items, nothing is rolled.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(items.len()).unwrap_or(u32::MAX);
        (count > 0).then(|| &items[self.below(count) as usize])
    }
}

/// One step of the `SplitMix64` generator: a one-to-one map that sends neighbours far apart.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
