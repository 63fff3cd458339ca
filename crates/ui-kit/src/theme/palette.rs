//! The interface's colours, dark and light.

use egui::Color32;

/// The colour written `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// What kind of news a colour carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// News.
    Info,
    /// Something went well.
    Good,
    /// Something needs attention.
    Warning,
    /// Something failed.
    Danger,
}

/// A set of colours. Every text colour is readable on `background`, `panel` and `raised`.
#[derive(Debug, PartialEq)]
pub struct Palette {
    /// Which of egui's own themes goes with it.
    pub kind: egui::Theme,
    /// Behind everything.
    pub background: Color32,
    /// Panels and cards.
    pub panel: Color32,
    /// Controls on a panel.
    pub raised: Color32,
    /// Rims and dividers.
    pub line: Color32,
    /// The tray that 2048's tiles lie in.
    pub board: Color32,
    /// A place in a grid that holds nothing.
    pub empty_cell: Color32,
    /// Ordinary text.
    pub text: Color32,
    /// Text that matters less.
    pub dim: Color32,
    /// The fill of a screen's one gold button.
    pub action: Color32,
    /// Text on the action's colour.
    pub on_action: Color32,
    /// Gold for text, lines and the focus ring, which `action` is too pale for on white.
    pub accent: Color32,
    /// For [`Tone::Info`].
    pub info: Color32,
    /// For [`Tone::Good`].
    pub good: Color32,
    /// For [`Tone::Warning`].
    pub warning: Color32,
    /// For [`Tone::Danger`].
    pub danger: Color32,
}

impl Palette {
    /// Light on dark.
    pub const DARK: Self = Self {
        kind: egui::Theme::Dark,
        background: rgb(0x0E1020),
        panel: rgb(0x181B30),
        raised: rgb(0x242844),
        line: rgb(0x343A5E),
        board: rgb(0x181B30),
        empty_cell: rgb(0x21243D),
        text: rgb(0xF2F3FA),
        dim: rgb(0xA0A6C8),
        action: rgb(0xFFD23F),
        on_action: rgb(0x14151F),
        accent: rgb(0xFFD23F),
        info: rgb(0x5CE1FF),
        good: rgb(0x63DDA0),
        warning: rgb(0xF7A34F),
        danger: rgb(0xFF6B7A),
    };

    /// Dark on light.
    pub const LIGHT: Self = Self {
        kind: egui::Theme::Light,
        background: rgb(0xEFF0F8),
        panel: rgb(0xFFFFFF),
        raised: rgb(0xDFE2F1),
        line: rgb(0xC2C7E0),
        board: rgb(0x9BA1C4),
        empty_cell: rgb(0xB1B6D3),
        text: rgb(0x14162B),
        dim: rgb(0x4B5175),
        action: rgb(0xFFD23F),
        on_action: rgb(0x14151F),
        accent: rgb(0x765600),
        info: rgb(0x00628A),
        good: rgb(0x0C6A3D),
        warning: rgb(0x964600),
        danger: rgb(0xB01E30),
    };

    /// The colour of `tone`.
    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Info => self.info,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Danger => self.danger,
        }
    }

    /// `fill` as it looks under the pointer, where `amount` runs from 0 to 1.
    pub fn hovered(&self, fill: Color32, amount: f32) -> Color32 {
        let toward = if self.kind == egui::Theme::Dark { Color32::WHITE } else { self.panel };
        let reach = if self.kind == egui::Theme::Dark { 0.08 } else { 0.35 };
        fill.lerp_to_gamma(toward, reach * amount)
    }

    /// Near-black or white, whichever reads better on `fill`.
    pub fn ink_on(fill: Color32) -> Color32 {
        let ink = Self::DARK.on_action;
        if contrast(ink, fill) >= contrast(Color32::WHITE, fill) { ink } else { Color32::WHITE }
    }
}

/// The WCAG contrast ratio of two opaque colours, from 1 to 21.
pub fn contrast(one: Color32, other: Color32) -> f32 {
    let luminance = |colour| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let (one, other) = (luminance(one), luminance(other));
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_known_ratios() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_in_both_themes() {
        for p in [&Palette::DARK, &Palette::LIGHT] {
            let tones = [p.accent, p.info, p.good, p.warning, p.danger];
            for fill in [p.background, p.panel, p.raised] {
                for text in tones.into_iter().chain([p.text, p.dim]) {
                    assert!(contrast(text, fill) >= 4.5, "{text:?} on {fill:?}");
                }
            }
            for fill in tones {
                assert!(contrast(Palette::ink_on(fill), fill) >= 4.5, "ink on {fill:?}");
            }
            for text in [p.text, p.dim] {
                assert!(contrast(text, p.hovered(p.raised, 1.0)) >= 4.5, "{text:?} when hovered");
            }
            assert!(contrast(p.text, p.line) >= 4.5);
            assert!(contrast(p.on_action, p.action) >= 4.5);
        }
    }
}
