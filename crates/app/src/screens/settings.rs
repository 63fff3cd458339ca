//! The Settings screen.

use egui::{Rect, Ui, ViewportCommand, vec2};
use ui_kit::abilities::Abilities;
use ui_kit::layout::{Cut, next_row, scrolled};
use ui_kit::text::Language;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, Segmented, panel, slider, switch};

use crate::appearance::{AnimationSpeed, Appearance, SCALES, ThemeChoice};
use crate::cue::Cue;
use crate::screen::{Cx, Header, Request, Screen};

const WIDEST: f32 = 720.0;
const TALLEST: f32 = 720.0;
/// Small enough that every setting shows at once on the design canvas.
const ROW_GAP: f32 = 6.0;
/// The volume goes in steps of this many per cent, so that a drag writes the file only a few times.
const VOLUME_STEP: u64 = 5;

pub fn open() -> Box<dyn Screen> {
    Box::new(Settings)
}

/// Every change takes effect and is stored at once, so the screen keeps nothing itself.
struct Settings;

impl Screen for Settings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "settings")).show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let mut body = body.centre(vec2(WIDEST, TALLEST));
        let footer = body.cut_bottom(sizes.control, sizes.gap);
        let mut appearance = cx.appearance.value().clone();
        let room = panel(ui, body);
        scrolled(ui, room, "settings", |ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            look(ui, &mut appearance);
            sound(ui, &mut appearance, cx);
            autosave(ui, cx);
        });
        if appearance != *cx.appearance.value() {
            cx.appearance.replace(appearance);
            ui.request_repaint();
        }
        let footer = if sizes.is_narrow() { footer } else { footer.column(2, 3, sizes.gap) };
        let done = Button::new(tr!(ui, "done")).primary().at(ui, footer);
        request.or(done.then_some(Request::Back))
    }
}

fn look(ui: &mut Ui, appearance: &mut Appearance) {
    let languages = [
        (None, tr!(ui, "settings-system")),
        (Some(Language::English), tr!(ui, "language-english")),
        (Some(Language::Chinese), tr!(ui, "language-chinese")),
    ];
    choice(ui, "settings-language", languages, &mut appearance.language);
    let themes = [
        (ThemeChoice::Dark, tr!(ui, "settings-dark")),
        (ThemeChoice::Light, tr!(ui, "settings-light")),
    ];
    choice(ui, "settings-theme", themes, &mut appearance.theme);
    let scales = SCALES.map(|scale| (scale, format!("{scale}%")));
    choice(ui, "settings-scale", scales, &mut appearance.scale_percent);
    let speeds = [
        (AnimationSpeed::Slow, tr!(ui, "settings-slow")),
        (AnimationSpeed::Normal, tr!(ui, "settings-normal")),
        (AnimationSpeed::Fast, tr!(ui, "settings-fast")),
        (AnimationSpeed::Instant, tr!(ui, "settings-instant")),
    ];
    choice(ui, "settings-animation", speeds, &mut appearance.animation);
    toggle(ui, "settings-reduced-motion", &mut appearance.reduced_motion);
    let key =
        if Theme::of(ui).touch { "settings-full-screen-touch" } else { "settings-full-screen" };
    if Abilities::of(ui).has_full_screen && toggle(ui, key, &mut appearance.full_screen) {
        ui.send_viewport_cmd(ViewportCommand::Fullscreen(appearance.full_screen));
    }
}

fn sound(ui: &mut Ui, appearance: &mut Appearance, cx: &Cx<'_>) {
    let name = tr!(ui, "settings-volume");
    let mut rect = named_row(ui, &name);
    let figure = rect.cut_right(48.0, 4.0);
    let mut steps = appearance.volume_percent / VOLUME_STEP;
    if slider(ui, rect, &name, &mut steps, 100 / VOLUME_STEP, 1).changed() {
        appearance.volume_percent = steps * VOLUME_STEP;
        cx.sound.play(Cue::Merge { exponent: 7 });
    }
    Label::new(format!("{}%", steps * VOLUME_STEP), TextStyle::SMALL).dim().right().at(ui, figure);
    toggle(ui, "settings-mute", &mut appearance.muted);
}

fn autosave(ui: &mut Ui, cx: &mut Cx<'_>) {
    if cx.session.player_name().is_none() {
        return;
    }
    let mut on = cx.session.autosave();
    if toggle(ui, "settings-autosave", &mut on) {
        cx.session.set_autosave(on);
    }
    Label::new(tr!(ui, "settings-autosave-note"), TextStyle::SMALL).dim().show(ui);
}

fn choice<T: PartialEq>(
    ui: &mut Ui,
    key: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &mut T,
) {
    let name = tr!(ui, key);
    let rect = named_row(ui, &name);
    Segmented::new(name, options).at(ui, rect, chosen);
}

fn toggle(ui: &mut Ui, key: &str, on: &mut bool) -> bool {
    let rect = next_row(ui, Theme::of(ui).sizes.control);
    switch(ui, rect, &tr!(ui, key), on)
}

/// The next row with `name` at its left, or above it if narrow. Returns the room for its control.
fn named_row(ui: &mut Ui, name: &str) -> Rect {
    const NAME_HEIGHT: f32 = 24.0;
    let sizes = Theme::of(ui).sizes;
    let mut row = next_row(ui, sizes.control + if sizes.is_narrow() { NAME_HEIGHT } else { 0.0 });
    let place = if sizes.is_narrow() {
        row.cut_top(NAME_HEIGHT - 4.0, 4.0)
    } else {
        row.cut_left(row.width() * 0.36, 8.0)
    };
    Label::new(name, TextStyle::BODY).paint(ui.painter(), place);
    row
}
