//! The settings that belong to the computer rather than to a player.

use egui::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use ui_kit::text::Language;
use ui_kit::theme::{DESIGN_CANVAS, Palette, SMALLEST_CANVAS};

/// The interface scales on offer, in per cent.
pub const SCALES: [u32; 4] = [80, 100, 125, 150];
const LARGEST_WINDOW: Vec2 = vec2(7680.0, 4320.0);

/// How the app looks and sounds. The file can be edited, so numbers are read through methods that
/// keep them in range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    /// None follows the system.
    pub language: Option<Language>,
    /// Dark or light.
    pub theme: ThemeChoice,
    /// The size of everything, one of [`SCALES`].
    pub scale_percent: u32,
    /// No shake, flashes, confetti or nudges.
    pub reduced_motion: bool,
    /// How fast 2048's tiles move.
    pub animation: AnimationSpeed,
    /// From 0 to 100.
    pub volume_percent: u64,
    /// No sound, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Width and height.
    pub window: [u32; 2],
}

/// Dark or light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    Dark,
    Light,
}

impl ThemeChoice {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
        }
    }
}

/// How fast 2048's tiles slide, merge and appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl AnimationSpeed {
    /// How many times as long as usual a motion takes.
    pub fn time_factor(self) -> f32 {
        match self {
            Self::Slow => 2.0,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Instant => 0.0,
        }
    }
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeChoice::Dark,
            scale_percent: 100,
            reduced_motion: false,
            animation: AnimationSpeed::Normal,
            volume_percent: 70,
            muted: false,
            full_screen: false,
            window: [DESIGN_CANVAS.x as u32, DESIGN_CANVAS.y as u32],
        }
    }
}

impl Appearance {
    /// The factor by which everything is drawn larger.
    pub fn scale(&self) -> f32 {
        self.scale_percent.clamp(SCALES[0], SCALES[SCALES.len() - 1]) as f32 / 100.0
    }

    /// The amplitude from 0 to 1. It is the volume squared, which the ear hears as even steps.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { (self.volume_percent.min(100) as f32 / 100.0).powi(2) }
    }

    /// The size that a window opens with.
    pub fn window_size(&self) -> Vec2 {
        let [width, height] = self.window.map(|side| side as f32);
        vec2(width, height).clamp(Vec2::splat(SMALLEST_CANVAS.y), LARGEST_WINDOW)
    }
}
