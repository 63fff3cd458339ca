//! What all controls share: focus, and a name for screen readers.

use egui::accesskit::{Live, Role};
use egui::{CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::keys;
use crate::theme::{FOCUS_RING, Theme};

/// Makes `rect` a control that takes the focus and is read out as `label`.
pub fn control(ui: &mut Ui, rect: Rect, role: Role, label: &str) -> Response {
    let id = next_id(ui);
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Whether this frame is built for screen readers too. Most are not, and need no words for them.
pub fn is_described(ctx: &egui::Context) -> bool {
    ctx.has_accesskit_node(egui::accesskit_root_id())
}

/// Tells screen readers of something drawn in `rect` that is no control.
pub fn describe(ui: &mut Ui, rect: Rect, role: Role, label: &str) {
    if !is_described(ui) {
        return;
    }
    // Salted, so that text which comes and goes does not change the ids of the controls after it.
    let id = ui.auto_id_with((label, rect.min.x.to_bits(), rect.min.y.to_bits()));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
}

/// Has screen readers speak `news` whenever it differs from last frame's on this `channel`.
pub fn announce(ui: &Ui, channel: &str, news: &str) {
    if !is_described(ui) {
        return;
    }
    let id = announcement_id(channel);
    // Only a change is spoken, and a space at the end is a change that nobody hears.
    let is_padded = !news.is_empty() && ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let news = if is_padded { format!("{news}\u{a0}") } else { news.to_owned() };
    let response = ui.interact(Rect::from_pos(ui.max_rect().min), id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &news));
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// Has the news on `channel` spoken once more, because the same thing has happened again.
pub fn announce_again(ctx: &egui::Context, channel: &str) {
    ctx.data_mut(|data| *data.get_temp_mut_or_default::<bool>(announcement_id(channel)) ^= true);
}

fn announcement_id(channel: &str) -> Id {
    Id::unique(("announcement", channel))
}

/// Gives `response` the keyboard focus whenever nothing else has it.
pub fn autofocus(ui: &Ui, response: &Response) {
    if keys::is_listening(ui) && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
        ui.request_repaint();
    }
}

/// Rings `response` while it has the keyboard focus. Every control calls this once a frame.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.enabled() {
        super::arrows::register(response);
    }
    if ui.memory(|memory| memory.has_focus(response.id)) && !Theme::of(ui).touch {
        let ring = Stroke::new(FOCUS_RING, Theme::of(ui).colours.accent);
        let rect = response.rect.expand(FOCUS_RING);
        ui.painter().rect_stroke(rect, radius + FOCUS_RING, ring, StrokeKind::Outside);
    }
}

/// How far `response` has lit up under the pointer, from 0 to 1.
pub fn hover_amount(ui: &Ui, response: &Response) -> f32 {
    ui.animate_bool(response.id, response.hovered() && !response.is_pointer_button_down_on())
}

pub(super) fn next_id(ui: &mut Ui) -> Id {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    id
}
