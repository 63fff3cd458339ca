//! A question that holds the mouse and the keys until it is answered.

use egui::{Context, Frame, Id, Modal, ScrollArea, Stroke, Ui, Vec2};

use super::{Button, Label, button_column, button_group};
use crate::keys::{KeyGuard, Shortcut};
use crate::theme::{CARD_RADIUS, TextStyle, Theme};

/// A dialog, shown on every frame for as long as it is open.
#[must_use]
pub struct Dialog {
    id: Id,
    title: String,
    text: Option<String>,
    width: f32,
    veil: f32,
    guarded: bool,
}

/// What a dialog remembers from frame to frame.
#[derive(Clone, Copy)]
struct Shown {
    frame: u64,
    guard: KeyGuard,
}

impl Dialog {
    /// `name` tells this dialog from the others, and is not shown.
    pub fn new(name: &str, title: impl Into<String>) -> Self {
        let (id, title) = (Id::unique(("dialog", name)), title.into());
        Self { id, title, text: None, width: 460.0, veil: 0.7, guarded: false }
    }

    /// A paragraph under the title.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// At most so many points wide.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// How much of the screen behind is hidden, from 0 to 1.
    pub fn veil(self, veil: f32) -> Self {
        Self { veil, ..self }
    }

    /// Ignores keys that are still in flight from a game.
    pub fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    /// Shows the dialog with `buttons`. Esc answers `cancel`.
    pub fn ask<T>(
        self,
        ctx: &Context,
        cancel: T,
        buttons: impl IntoIterator<Item = (Button, T)>,
    ) -> Option<T> {
        self.show(ctx, cancel, |ui| button_group(ui, buttons))
    }

    /// Shows top-down `content` over a `button` that stays in view however long that is. Tells
    /// whether the button or Esc was pressed.
    pub fn tell(self, ctx: &Context, button: Button, content: impl FnOnce(&mut Ui)) -> bool {
        let content = |ui: &mut Ui| {
            content(ui);
            None
        };
        self.show_over(ctx, (), content, Some((button, ()))).is_some()
    }

    /// Shows the dialog with top-down `content`, which may answer. Esc answers `cancel`.
    pub fn show<T>(
        self,
        ctx: &Context,
        cancel: T,
        content: impl FnOnce(&mut Ui) -> Option<T>,
    ) -> Option<T> {
        self.show_over(ctx, cancel, content, None)
    }

    fn show_over<T>(
        self,
        ctx: &Context,
        cancel: T,
        content: impl FnOnce(&mut Ui) -> Option<T>,
        foot: Option<(Button, T)>,
    ) -> Option<T> {
        let is_new = self.note_shown(ctx);
        let theme = Theme::of(ctx);
        let mut room = ctx.content_rect().size() - Vec2::splat(4.0 * theme.sizes.padding);
        room.y -= if foot.is_some() { theme.sizes.control + theme.sizes.gap } else { 0.0 };
        let modal = self.modal(theme);
        let answer = modal.show(ctx, |ui| {
            ui.set_width(self.width.min(room.x).max(1.0));
            let area = ScrollArea::vertical()
                .max_height(room.y.max(1.0))
                .min_scrolled_height(room.y.max(1.0));
            let answer = area.content_margin(5).show(ui, |ui| {
                self.heading(ui);
                content(ui)
            });
            answer
                .inner
                .or(button_column(ui, foot))
                .or_else(|| Shortcut::ESCAPE.pressed(ui).then_some(cancel))
        });
        if is_new || answer.inner.is_some() {
            ctx.request_repaint();
        }
        // The key that opened the dialog is still in this frame's input.
        answer.inner.filter(|_| !is_new)
    }

    fn heading(&self, ui: &mut Ui) {
        Label::new(&self.title, TextStyle::TITLE).show(ui);
        if let Some(text) = &self.text {
            Label::new(text, TextStyle::BODY).dim().show(ui);
        }
        ui.add_space(2.0);
    }

    fn modal(&self, theme: Theme) -> Modal {
        let area = Modal::default_area(self.id).accessible_name(&self.title);
        let frame = Frame::NONE
            .fill(theme.colours.panel)
            .stroke(Stroke::new(1.0, theme.colours.line))
            .corner_radius(CARD_RADIUS)
            .inner_margin(theme.sizes.padding * 1.3);
        let veil = theme.colours.background.gamma_multiply(self.veil);
        Modal::new(self.id).area(area.fade_in(false)).frame(frame).backdrop_color(veil)
    }

    /// Keeps the key guard, and tells whether the dialog opened on this frame.
    fn note_shown(&self, ctx: &Context) -> bool {
        let frame = ctx.cumulative_frame_nr();
        let before = ctx.data(|data| data.get_temp::<Shown>(self.id));
        let before = before.filter(|shown| shown.frame + 1 >= frame);
        let mut guard = before.map_or_else(|| KeyGuard::raise(ctx), |shown| shown.guard);
        if before.is_none() {
            crate::keys::drop_focus(ctx);
        }
        if self.guarded {
            guard.absorb(ctx);
        }
        ctx.data_mut(|data| data.insert_temp(self.id, Shown { frame, guard }));
        before.is_none()
    }
}
