//! A slider, for the mouse, the arrow keys and screen readers.

use egui::accesskit::Action;
use egui::{
    EventFilter, Key, Rect, Response, Sense, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use super::control::next_id;
use super::{focus_ring, progress_bar};
use crate::layout::Cut;
use crate::theme::Theme;

const KNOB_RADIUS: f32 = 9.0;

/// A slider for a `value` from 0 to `most`, where an arrow key moves `step`.
pub fn slider(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    value: &mut u64,
    most: u64,
    step: u64,
) -> Response {
    let id = next_id(ui);
    let mut response = ui.interact(rect, id, Sense::click_and_drag());
    let track = track_in(rect);
    let before = *value;
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| track.width() > 0.0) {
        let share = remap_clamp(pointer.x, track.x_range(), 0.0..=1.0);
        *value = (f64::from(share) * most as f64).round() as u64;
    }
    *value = value.saturating_add_signed(steps_asked(ui, &response) * step as i64).min(most);
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), *value as f64, label));
    ui.accesskit_node_builder(id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let colours = Theme::of(ui).colours;
    let share = *value as f32 / most.max(1) as f32;
    let knob = pos2(lerp(track.x_range(), share), track.center().y);
    progress_bar(ui.painter(), track, share, colours.info);
    ui.painter().circle_filled(knob, KNOB_RADIUS, colours.text);
    let knob = Rect::from_center_size(knob, vec2(2.0, 2.0) * KNOB_RADIUS);
    focus_ring(ui, &response.clone().with_new_rect(knob), KNOB_RADIUS);
    if *value != before {
        response.mark_changed();
    }
    response
}

/// The line that the knob of a slider in `rect` runs along.
pub(super) fn track_in(rect: Rect) -> Rect {
    rect.centre(vec2(rect.width() - 2.0 * KNOB_RADIUS, 6.0))
}

/// How many steps up, or down if negative, keys and screen readers asked for this frame.
fn steps_asked(ui: &Ui, response: &Response) -> i64 {
    let focused = response.has_focus();
    if focused {
        let keep_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let count = |key, action| {
        ui.input(|input| {
            let presses = if focused { input.num_presses(key) } else { 0 };
            (presses + input.num_accesskit_action_requests(response.id, action)) as i64
        })
    };
    count(Key::ArrowRight, Action::Increment) - count(Key::ArrowLeft, Action::Decrement)
}
