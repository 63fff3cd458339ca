//! How long things take, in seconds, and how they ease.

/// A control lighting up under the pointer.
pub const HOVER: f32 = 0.08;
/// Tiles travelling.
pub const SLIDE: f32 = 0.10;
/// A merged tile's pop, as the slide ends.
pub const MERGE: f32 = 0.15;
/// A new tile growing, after the slide.
pub const APPEAR: f32 = 0.15;
/// The board leaning into a blocked move.
pub const NUDGE: f32 = 0.16;
/// A gain floating up from the score.
pub const GAIN: f32 = 0.7;
/// Confetti falling.
pub const CONFETTI: f32 = 3.0;
/// A toast of good news. Trouble stays twice as long.
pub const TOAST: f32 = 4.0;
/// How long the keys must rest before an end screen listens to them.
pub const KEY_GUARD: f32 = 0.6;

/// Fast at first and gentle at the end, from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    egui::emath::easing::cubic_out(progress.clamp(0.0, 1.0))
}
