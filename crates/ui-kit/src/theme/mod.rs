//! Every colour, size and duration of the interface.

#![expect(clippy::unreadable_literal, reason = "colours are written 0xRRGGBB")]

mod fonts;
pub mod motion;
mod palette;
mod sizes;

use egui::{Context, CornerRadius, Id, Stroke, Vec2};

pub use self::fonts::{CHINESE_FONT, TextStyle, install_fonts};
pub use self::palette::{Palette, Tone, contrast, rgb};
pub use self::sizes::{DESIGN_CANVAS, SMALLEST_CANVAS, Sizes, TOUCH_TARGET, zoom_for};

/// Corner radius of buttons, fields and small panels.
pub const RADIUS: f32 = 12.0;
/// Corner radius of cards and dialogs.
pub const CARD_RADIUS: f32 = 20.0;
/// Width of the keyboard focus ring.
pub const FOCUS_RING: f32 = 2.0;

/// How this frame is to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The dark or the light palette.
    pub colours: &'static Palette,
    /// The sizes that suit the canvas.
    pub sizes: Sizes,
    /// No shake, flashes, confetti or nudges.
    pub reduced_motion: bool,
    /// How many times as long as usual tiles take to move. At 0 they jump.
    pub tile_time: f32,
    /// The player is using fingers, so no key is named and no focus is ringed.
    pub touch: bool,
}

impl Theme {
    /// The theme that was last installed.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| Self {
            colours: &Palette::DARK,
            sizes: Sizes::ROOMY,
            reduced_motion: false,
            tile_time: 1.0,
            touch: crate::touch::has_touch_screen(ctx),
        })
    }

    /// Makes this the theme of our widgets, and of the few that egui draws.
    pub fn install(self, ctx: &Context) {
        if ctx.data(|data| data.get_temp(Id::NULL)) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.set_theme(self.colours.kind);
            ctx.all_styles_mut(|style| self.restyle(style));
        }
        // Each glyph would be drawn at four offsets, which nobody can tell apart on a fine screen.
        let is_coarse = ctx.pixels_per_point() < 2.0;
        if ctx.global_style().visuals.text_options.subpixel_binning != is_coarse {
            ctx.all_styles_mut(|style| style.visuals.text_options.subpixel_binning = is_coarse);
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
