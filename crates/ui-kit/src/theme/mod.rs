//! Every colour, size and duration of the interface.

#![expect(clippy::unreadable_literal, reason = "colours are written 0xRRGGBB")]

mod fonts;
pub mod motion;
mod palette;

use egui::{Context, CornerRadius, Id, Stroke, Vec2};

pub use self::fonts::{TextStyle, install_fonts};
pub use self::palette::{Palette, Tone, contrast, rgb};

/// Corner radius of buttons, fields and small panels.
pub const RADIUS: f32 = 12.0;
/// Corner radius of cards and dialogs.
pub const CARD_RADIUS: f32 = 20.0;
/// Width of the keyboard focus ring.
pub const FOCUS_RING: f32 = 2.0;

/// The canvas, in points, that the screens are designed on.
pub const DESIGN_CANVAS: Vec2 = Vec2::new(1280.0, 720.0);
/// The smallest canvas, in points, that every screen fits. It may also stand upright.
pub const SMALLEST_CANVAS: Vec2 = Vec2::new(640.0, 480.0);

/// How this frame is to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The dark or the light palette.
    pub colours: &'static Palette,
    /// The sizes that suit the canvas.
    pub sizes: Sizes,
    /// No shake, flashes, confetti or nudges.
    pub reduced_motion: bool,
}

/// The sizes that tighten on a small canvas, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    /// Between the window's sides and the content.
    pub margin: f32,
    /// Between a panel's edge and its content.
    pub padding: f32,
    /// Between neighbouring controls.
    pub gap: f32,
    /// Height of a button or field.
    pub control: f32,
    /// Height of the bar with the title.
    pub header: f32,
    /// Whether these are the tight sizes.
    pub compact: bool,
}

impl Sizes {
    const ROOMY: Self = Self {
        margin: 60.0,
        padding: 18.0,
        gap: 12.0,
        control: 48.0,
        header: 80.0,
        compact: false,
    };
    const COMPACT: Self =
        Self { margin: 16.0, padding: 12.0, gap: 8.0, control: 38.0, header: 54.0, compact: true };

    /// The sizes for a canvas of so many points.
    pub fn for_canvas(canvas: Vec2) -> Self {
        if canvas.x < 1100.0 || canvas.y < 680.0 { Self::COMPACT } else { Self::ROOMY }
    }
}

impl Theme {
    /// The theme that was last installed.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self {
            colours: &Palette::DARK,
            sizes: Sizes::ROOMY,
            reduced_motion: false,
        })
    }

    /// Makes this the theme of our widgets, and of the few that egui draws.
    pub fn install(self, ctx: &Context) {
        if ctx.data(|data| data.get_temp(Id::NULL)) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.set_theme(self.colours.kind);
            ctx.all_styles_mut(|style| self.restyle(style));
        }
    }

    fn restyle(self, style: &mut egui::Style) {
        let colours = self.colours;
        style.spacing.item_spacing = Vec2::splat(self.sizes.gap);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.animation_time = if self.reduced_motion { 0.0 } else { motion::HOVER };
        style.interaction.selectable_labels = false;
        style.text_styles.insert(egui::TextStyle::Body, TextStyle::BODY.font());

        let visuals = &mut style.visuals;
        *visuals = colours.kind.default_visuals();
        visuals.override_text_color = Some(colours.text);
        visuals.weak_text_color = Some(colours.dim);
        visuals.extreme_bg_color = colours.background;
        visuals.window_fill = colours.raised;
        visuals.window_stroke = Stroke::new(1.0, colours.line);
        visuals.menu_corner_radius = CornerRadius::from(RADIUS);
        visuals.selection.bg_fill = colours.line;
        visuals.selection.stroke = Stroke::new(1.0, colours.text);
        visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
        // A blinking cursor would keep a still screen drawing.
        visuals.text_cursor.blink = false;
    }
}

/// Pixels per point, before the display's own scale, for a window of `window` pixels.
///
/// The interface grows with the window and shrinks a little in a small one. The player's `scale`
/// applies as far as it leaves the smallest canvas.
pub fn zoom_for(window: Vec2, scale: f32) -> f32 {
    const LEAST_FIT: f32 = 0.8;
    // Each new zoom draws every glyph again, so a resize goes through few of them.
    const STEPS_PER_UNIT: f32 = 20.0;
    let upright = Vec2::new(window.max_elem(), window.min_elem());
    let fit = (upright / DESIGN_CANVAS).min_elem().max(LEAST_FIT);
    let zoom = (fit * scale).min((upright / SMALLEST_CANVAS).min_elem());
    (zoom * STEPS_PER_UNIT + 0.01).floor().max(1.0) / STEPS_PER_UNIT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_grows_with_the_window_and_always_leaves_the_smallest_canvas() {
        let check = |width, height, scale, zoom: f32| {
            assert!((zoom_for(Vec2::new(width, height), scale) - zoom).abs() < 1e-4, "{zoom}");
        };
        check(1280.0, 720.0, 1.0, 1.0);
        check(720.0, 1280.0, 1.0, 1.0);
        check(3840.0, 2160.0, 1.0, 3.0);
        check(640.0, 480.0, 1.0, 0.8);
        check(640.0, 480.0, 1.5, 1.0);
        check(1280.0, 720.0, 1.5, 1.5);
        check(0.0, 0.0, 1.0, 0.05);
    }
}
