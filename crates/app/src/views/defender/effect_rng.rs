//! Randomness that is only for show, and never touches a game's dice.

use std::f32::consts::TAU;

use dice::Dice;
use egui::{Vec2, lerp};

/// The same seed gives the same scatter, so an effect is drawn afresh each frame and keeps no state.
pub struct EffectRng(Dice);

impl EffectRng {
    pub fn new(seed: u32) -> Self {
        Self(Dice::new(seed.into()))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        lerp(low..=high, self.0.bits() as f32 / u32::MAX as f32)
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::angled(self.between(0.0, TAU))
    }
}

/// A number from 0 to 1 that depends only on `index` and `salt`, for scenery that is drawn in part.
pub fn noise(index: u32, salt: u32) -> f32 {
    let mix = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    let bits = mix(mix(index.wrapping_mul(0x9E37_79B9) ^ (salt + 1).wrapping_mul(0x85EB_CA6B)));
    (bits >> 8) as f32 / (1 << 24) as f32
}
