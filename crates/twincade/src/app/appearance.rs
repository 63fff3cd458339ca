//! Puts the player's settings into effect: language, theme, zoom, full screen and volume.

use eframe::egui::{Context, Key, Ui, ViewportCommand};

use crate::keys::Shortcut;
use crate::settings::Appearance;
use crate::sound::Sound;
use crate::store::Store;
use crate::text::Language;
use crate::theme::{self, Sizes, Theme};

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
        self.command_line.or(appearance.language).unwrap_or(self.system).install(ctx);
    }
}

/// Applies the settings for this frame.
pub fn apply(ui: &Ui, store: &mut Store, sound: &Sound) {
    let mut appearance = store.appearance().clone();
    if ui.input(|input| {
        input.events.iter().any(|event| Shortcut::key(Key::F11).is_pressed_by(event))
    }) {
        appearance.full_screen = !is_full_screen(ui, &appearance);
        ui.send_viewport_cmd(ViewportCommand::Fullscreen(appearance.full_screen));
        store.set_appearance(appearance.clone());
    }
    ui.set_zoom_factor(theme::zoom_for(window_size(ui), appearance.scale()));
    let (colours, reduced_motion) = (appearance.theme.palette(), appearance.reduced_motion);
    Theme { colours, sizes: Sizes::for_canvas(ui.content_rect().size()), reduced_motion }
        .install(ui);
    sound.set_volume(appearance.loudness());
}

/// Keeps the window's size for the next run. A full screen's size is not the window's.
pub fn remember_window(ctx: &Context, store: &mut Store) {
    let size = window_size(ctx);
    let window = [size.x as u32, size.y as u32];
    let stored = store.appearance();
    if !is_full_screen(ctx, stored) && stored.window != window && ctx.cumulative_frame_nr() > 0 {
        store.set_appearance(Appearance { window, ..stored.clone() });
    }
}

/// The system can put the window on the full screen too, so its word counts where it gives one.
fn is_full_screen(ctx: &Context, appearance: &Appearance) -> bool {
    ctx.input(|input| input.viewport().fullscreen).unwrap_or(appearance.full_screen)
}

fn window_size(ctx: &Context) -> eframe::egui::Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}
