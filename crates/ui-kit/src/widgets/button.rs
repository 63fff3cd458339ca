//! Buttons, which show their keys.

use egui::accesskit::Role;
use egui::{Color32, Painter, Rect, Response, Ui, UiBuilder, Vec2};

use super::control::{hover_amount, next_id};
use super::{Icon, Label, autofocus, control, fill_rounded, focus_ring, is_described};
use crate::keys::Shortcut;
use crate::layout::{Cut, next_row};
use crate::theme::{RADIUS, TOUCH_TARGET, TextStyle, Theme};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Gold,
    Plain,
    Danger,
    Bare,
}

/// A button. `at` and `show` tell whether it was pressed, by mouse, focus or shortcut.
#[must_use]
pub struct Button {
    label: String,
    icon: Option<Icon>,
    look: Look,
    shortcut: Option<Shortcut>,
    /// The key that is shown when the screen, not the button, listens for it.
    shown_key: Option<Shortcut>,
    enabled: bool,
    default: bool,
}

impl Button {
    /// A plain button.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            look: Look::Plain,
            shortcut: None,
            shown_key: None,
            enabled: true,
            default: false,
        }
    }

    /// A screen's one gold action. It has the focus when nothing else does, so Enter presses it.
    pub fn primary(self) -> Self {
        self.gold(true).default_focus()
    }

    /// Gold without taking the focus: a toggle that is on, or a suggested move.
    pub fn gold(self, gold: bool) -> Self {
        Self { look: if gold { Look::Gold } else { self.look }, ..self }
    }

    /// Has the focus when nothing else does.
    pub fn default_focus(self) -> Self {
        Self { default: true, ..self }
    }

    /// For an action that destroys something.
    pub fn danger(self) -> Self {
        Self { look: Look::Danger, ..self }
    }

    /// Only text until it is pointed at.
    pub fn bare(self) -> Self {
        Self { look: Look::Bare, ..self }
    }

    /// Shows `icon`, and keeps the label for screen readers and the tooltip.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows `shortcut` and is pressed by it.
    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// Shows a key that the screen listens for itself.
    pub fn shows_key(self, key: Shortcut) -> Self {
        Self { shown_key: Some(key), ..self }
    }

    /// A disabled button is dimmed, and cannot be pressed.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws the button as the next row of a top-down `ui`.
    pub fn show(self, ui: &mut Ui) -> bool {
        let rect = next_row(ui, Theme::of(ui).sizes.control);
        self.at(ui, rect)
    }

    /// Draws it in `rect`, and tells whether it was pressed.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> bool {
        let builder = UiBuilder::new().scope_id(next_id(ui)).max_rect(rect);
        let ui = &mut ui.new_child(if self.enabled { builder } else { builder.disabled() });
        let response = control(ui, rect, Role::Button, &self.label);
        if self.default {
            autofocus(ui, &response);
        }
        self.paint(ui, &response);
        if let Some(key) = self.shortcut.or(self.shown_key).filter(|_| is_described(ui)) {
            let name = key.name(ui);
            ui.accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(name));
        }
        let pressed = response.clicked() || self.shortcut.is_some_and(|key| key.pressed(ui));
        if pressed {
            ui.request_repaint();
        }
        pressed
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (rect, painter) = (response.rect, ui.painter());
        let (fill, ink) = self.colours(ui, response);
        fill_rounded(painter, rect, RADIUS, fill);
        focus_ring(ui, response, RADIUS);
        if let Some(icon) = self.icon {
            let size = (rect.size().min_elem() * 0.42).min(34.0);
            return icon.paint(painter, rect.center(), size, ink);
        }
        let theme = Theme::of(ui);
        let label = Label::new(&self.label, TextStyle::STRONG).colour(ink);
        let side = rect.width() * if theme.sizes.is_phone() { 0.06 } else { 0.08 };
        let mut room = rect.inset(theme.sizes.padding.min(side), 2.0);
        // Enter is only true of a default button while it has the focus.
        let enter = self.default.then_some(Shortcut::ENTER);
        let own_key = self.shortcut.or(self.shown_key);
        let Some(key) = own_key.or(enter).filter(|_| !theme.touch) else {
            return paint_centred(painter, label, room);
        };
        let key_ink = if self.look == Look::Gold { ink } else { theme.colours.dim };
        let key = Label::new(key.name(ui), TextStyle::SMALL).colour(key_ink).right();
        let key_width = key.size(painter, 0.0).x;
        if least_width(painter, &label) + key_width + 6.0 > room.width() {
            return paint_centred(painter, label, room);
        }
        let key_room = room.cut_right(key_width, 6.0);
        label.paint(painter, room);
        if own_key.is_some() || response.has_focus() {
            key.paint(painter, key_room);
        }
    }

    /// The fill and the ink.
    fn colours(&self, ui: &Ui, response: &Response) -> (Color32, Color32) {
        let colours = Theme::of(ui).colours;
        let hover = hover_amount(ui, response);
        match self.look {
            Look::Gold => (colours.hovered(colours.action, hover), colours.on_action),
            Look::Plain => (colours.hovered(colours.raised, hover), colours.text),
            Look::Danger => (colours.hovered(colours.raised, hover), colours.danger),
            Look::Bare => (
                colours.raised.gamma_multiply(hover),
                colours.dim.lerp_to_gamma(colours.text, hover),
            ),
        }
    }
}

/// The width of a button's `label` when it has shrunk as far as still looks right.
fn least_width(painter: &Painter, label: &Label) -> f32 {
    label.size(painter, 0.0).x * 0.875
}

/// A label that is too long for one line takes two, if the button is tall enough.
fn paint_centred(painter: &Painter, label: Label, room: Rect) {
    let wraps = least_width(painter, &label) > room.width() && room.height() >= TOUCH_TARGET - 4.0;
    if wraps {
        // A word that just fails to fit takes from the margins, rather than being broken.
        label.style(TextStyle::TAG).wrapped().centred().paint(painter, room.expand2(Vec2::X * 2.0));
    } else {
        label.centred().paint(painter, room);
    }
}

/// Draws `buttons` next in a top-down `ui`: side by side if their labels fit so, and else one
/// under another. Returns what the pressed one stands for.
pub fn button_group<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    let (buttons, sizes) = (Vec::from_iter(buttons), Theme::of(ui).sizes);
    let share = ui.available_rect_before_wrap().column(0, buttons.len(), sizes.gap).width();
    let fits = |(button, _): &(Button, T)| {
        let label = Label::new(&button.label, TextStyle::STRONG);
        least_width(ui.painter(), &label) + 2.0 * sizes.padding <= share
    };
    if sizes.is_narrow() && !buttons.iter().all(fits) {
        return button_column(ui, buttons);
    }
    let row = next_row(ui, sizes.control);
    button_row(ui, row, buttons)
}

/// Draws `buttons` side by side in `rect`, and returns what the pressed one stands for.
pub fn button_row<T>(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    button_grid(ui, rect, 1, buttons)
}

/// Draws `buttons` in so many `rows` that fill `rect`, and returns what the pressed one stands for.
pub fn button_grid<T>(
    ui: &mut Ui,
    rect: Rect,
    rows: usize,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let (buttons, gap) = (Vec::from_iter(buttons), Theme::of(ui).sizes.gap);
    let (count, columns) = (buttons.len(), buttons.len().div_ceil(rows.max(1)));
    let mut chosen = None;
    for (index, (button, meaning)) in buttons.into_iter().enumerate() {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        if button.at(ui, rect.row(row, rows, gap).column(index % columns, in_row, gap)) {
            chosen = Some(meaning);
        }
    }
    chosen
}

/// Draws `buttons` as the next rows of a top-down `ui`, and returns what the pressed one stands for.
pub fn button_column<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    let mut chosen = None;
    for (button, meaning) in buttons {
        if button.show(ui) {
            chosen = Some(meaning);
        }
    }
    chosen
}
