//! Words for 2048's modes, settings and props.

use eframe::egui::Context;
use twenty48::Mode;

use crate::text::tr;

pub fn mode_name(ctx: &Context, mode: Mode) -> String {
    match mode {
        Mode::Classic => tr!(ctx, "mode-classic"),
        Mode::Custom => tr!(ctx, "mode-custom"),
        Mode::TimeAttack => tr!(ctx, "mode-time-attack"),
        Mode::Obstacles => tr!(ctx, "mode-obstacles"),
        Mode::Props => tr!(ctx, "mode-props"),
        Mode::Daily => tr!(ctx, "mode-daily"),
        _ => mode.name().to_owned(),
    }
}
