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
