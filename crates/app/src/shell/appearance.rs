//! Puts the player's settings into effect: language, theme, zoom, full screen and volume.

use egui::{Context, Key, Ui, ViewportCommand};
use session::Settings;
use ui_kit::keys::Shortcut;
use ui_kit::sound::Sound;
use ui_kit::text::Language;
use ui_kit::theme::{Sizes, Theme};
use ui_kit::{theme, touch};

use crate::appearance::Appearance;
use crate::locales::CATALOG;

/// Decides between the command line's language, the player's choice and the system's.
pub struct Languages {
    command_line: Option<Language>,
    /// The stored choice at start. Choosing another in Settings outranks the command line.
    first_choice: Option<Language>,
    system: Language,
}

impl Languages {
    pub fn new(command_line: Option<Language>, system: Language, appearance: &Appearance) -> Self {
        Self { command_line, first_choice: appearance.language, system }
    }

    pub fn install(&mut self, ctx: &Context, appearance: &Appearance) {
        if appearance.language != self.first_choice {
            self.command_line = None;
        }
        CATALOG.install(ctx, self.command_line.or(appearance.language).unwrap_or(self.system));
    }
}

/// Applies the settings for this frame.
pub fn apply(ui: &Ui, settings: &mut Settings<Appearance>, sound: &Sound) {
    let mut appearance = settings.value().clone();
    if ui.input(|input| {
        input.events.iter().any(|event| Shortcut::key(Key::F11).is_pressed_by(event))
    }) {
        appearance.full_screen = !is_full_screen(ui, &appearance);
        ui.send_viewport_cmd(ViewportCommand::Fullscreen(appearance.full_screen));
        settings.replace(appearance.clone());
    }
    let is_touch_screen = touch::has_touch_screen(ui);
    ui.set_zoom_factor(theme::zoom_for(window_size(ui), appearance.scale(), is_touch_screen));
    let theme = Theme {
        colours: appearance.theme.palette(),
        sizes: Sizes::for_canvas(ui.content_rect().size(), is_touch_screen),
        reduced_motion: appearance.reduced_motion,
        tile_time: appearance.animation.time_factor(),
        touch: touch::follow(ui),
    };
    theme.install(ui);
    sound.set_volume(appearance.loudness());
}

/// Keeps the window's size for the next run. A full screen's size is not the window's.
pub fn remember_window(ctx: &Context, settings: &mut Settings<Appearance>) {
    let size = window_size(ctx);
    let window = [size.x as u32, size.y as u32];
    let stored = settings.value();
    if !is_full_screen(ctx, stored) && stored.window != window && ctx.cumulative_frame_nr() > 0 {
        settings.replace(Appearance { window, ..stored.clone() });
    }
}

/// The system can put the window on the full screen too, so its word counts where it gives one.
fn is_full_screen(ctx: &Context, appearance: &Appearance) -> bool {
    ctx.input(|input| input.viewport().fullscreen).unwrap_or(appearance.full_screen)
}

fn window_size(ctx: &Context) -> egui::Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}
