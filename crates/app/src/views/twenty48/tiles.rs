//! A colour for every tile value.

#![expect(clippy::unreadable_literal, reason = "colours are written 0xRRGGBB")]

use egui::Color32;
use egui::epaint::HsvaGamma;
use ui_kit::theme::{Palette, rgb};

/// From 2 to 131072. Neighbours stay apart for colour-blind players.
const FILLS: [u32; 17] = [
    0xF3EEE3, 0xE2C99A, 0xF7A34F, 0xE8703A, 0xC7352F, 0x8F1D4A, 0xF08BB4, 0xBE58D4, 0x5B35B5,
    0x2F6FE0, 0xFFD23F, 0x6FD6F0, 0x0B7A85, 0x63DDA0, 0x2A7330, 0xC9B8FF, 0x000000,
];

/// How one tile is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileColours {
    pub fill: Color32,
    pub text: Color32,
    pub rim: Option<Color32>,
}

impl TileColours {
    /// The colours of the tile worth two to the power of `exponent`.
    pub fn of(exponent: u8) -> Self {
        let index = usize::from(exponent.saturating_sub(1));
        let fill = FILLS.get(index).map_or_else(|| beyond_the_table(exponent), |&hex| rgb(hex));
        let rim = (index + 1 >= FILLS.len()).then_some(Palette::DARK.action);
        Self { fill, text: Palette::ink_on(fill), rim }
    }
}

/// Hues a golden angle apart never repeat, and pale and deep take turns to keep neighbours apart.
fn beyond_the_table(exponent: u8) -> Color32 {
    let hue = (f32::from(exponent) * 0.381_966).fract();
    let (saturation, value) = if exponent.is_multiple_of(2) { (0.38, 1.0) } else { (0.85, 0.42) };
    HsvaGamma { h: hue, s: saturation, v: value, a: 1.0 }.into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ui_kit::theme::contrast;

    use super::*;

    #[test]
    fn every_tile_is_readable_and_has_a_colour_of_its_own() {
        let tiles: Vec<_> = (1..=80).map(TileColours::of).collect();
        for tile in &tiles {
            assert!(contrast(tile.text, tile.fill) >= 4.5, "{tile:?}");
        }
        assert_eq!(tiles.iter().map(|tile| tile.fill).collect::<HashSet<_>>().len(), tiles.len());
    }
}
