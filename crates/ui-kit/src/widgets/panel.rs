//! Surfaces, and the figures that are shown on them.

use egui::accesskit::Role;
use egui::{Color32, Painter, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use super::choice::set_toggled;
use super::control::hover_amount;
use super::{Label, control, describe, fill_rounded, focus_ring};
use crate::layout::Cut;
use crate::theme::{FOCUS_RING, Palette, RADIUS, TextStyle, Theme};

/// Draws a panel over `rect`, and returns the room within its padding.
pub fn panel(ui: &Ui, rect: Rect) -> Rect {
    let theme = Theme::of(ui);
    fill_rounded(ui.painter(), rect, RADIUS, theme.colours.panel);
    rect.inset(theme.sizes.padding, theme.sizes.padding * 0.7)
}

/// A panel that can be chosen. The caller draws its content afterwards.
#[must_use]
pub struct Card<'a> {
    label: &'a str,
    selected: Option<bool>,
}

impl<'a> Card<'a> {
    /// A card that screen readers call `label`.
    pub fn new(label: &'a str) -> Self {
        Self { label, selected: None }
    }

    /// Makes it one of a set, of which the selected one is outlined.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Draws it in `rect`, for the caller to fill.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let colours = Theme::of(ui).colours;
        let role = if self.selected.is_some() { Role::RadioButton } else { Role::Button };
        let response = control(ui, rect, role, self.label);
        let fill = colours.panel.lerp_to_gamma(colours.raised, 0.6 * hover_amount(ui, &response));
        fill_rounded(ui.painter(), rect, RADIUS, fill);
        if let Some(selected) = self.selected {
            set_toggled(ui, &response, selected);
        }
        if self.selected == Some(true) {
            let outline = Stroke::new(FOCUS_RING, colours.info);
            ui.painter().rect_stroke(rect, RADIUS, outline, StrokeKind::Inside);
        }
        focus_ring(ui, &response, RADIUS);
        response
    }
}

/// A named figure on a panel, read out as `name: figure`.
#[must_use]
pub struct Stat {
    name: String,
    figure: String,
    colour: Option<Color32>,
}

impl Stat {
    /// A figure under its name.
    pub fn new(name: impl Into<String>, figure: impl Into<String>) -> Self {
        Self { name: name.into(), figure: figure.into(), colour: None }
    }

    /// With the figure in `colour`.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Draws it in `rect`.
    pub fn at(self, ui: &mut Ui, rect: Rect) {
        let mut room = panel(ui, rect);
        room = room.centre(vec2(room.width(), 56.0));
        describe(ui, rect, Role::Label, &format!("{}: {}", self.name, self.figure));
        Label::caption(self.name).paint(ui.painter(), room.cut_top(room.height() * 0.38, 0.0));
        let colour = self.colour.unwrap_or(Theme::of(ui).colours.text);
        Label::new(self.figure, TextStyle::FIGURE).colour(colour).paint(ui.painter(), room);
    }
}

/// Cuts a coloured pill with `text` off the left of `row`.
pub fn badge(ui: &mut Ui, row: &mut Rect, text: &str, fill: Color32) {
    let label = Label::new(text, TextStyle::TAG).colour(Palette::ink_on(fill));
    let width = label.size(ui.painter(), 0.0).x + 24.0;
    let pill = row.cut_left(width, Theme::of(ui).sizes.gap).centre(vec2(width, 26.0));
    ui.painter().rect_filled(pill, pill.height() / 2.0, fill);
    label.centred().at(ui, pill.inset(8.0, 0.0));
}

/// A bar filled to `share`, from 0 to 1.
pub fn progress_bar(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let radius = rect.height() / 2.0;
    fill_rounded(painter, rect, radius, Theme::of(painter.ctx()).colours.raised);
    if share > 0.0 {
        let width = (rect.width() * share.min(1.0)).max(rect.height());
        fill_rounded(painter, rect.with_max_x(rect.left() + width), radius, colour);
    }
}

/// Paints the initial of `name` on a disc that fills `rect`.
pub fn initial_disc(painter: &Painter, rect: Rect, name: &str) {
    let fill = Theme::of(painter.ctx()).colours.info;
    painter.circle_filled(rect.center(), rect.height() / 2.0, fill);
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    let initial = Label::new(initial, TextStyle::HEADING.sized(rect.height() * 0.52)).centred();
    initial.colour(Palette::ink_on(fill)).paint(painter, rect);
}
