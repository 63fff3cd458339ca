//! A narrow card in the middle of a screen, for a form or a few choices.

use egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use crate::layout::{Cut, scrolled};
use crate::theme::{CARD_RADIUS, Theme};

const WIDTH: f32 = 500.0;
const SPLIT_WIDTH: f32 = 760.0;

/// A part of a [`split_sheet`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    /// At the top, or at the left.
    First,
    /// At the bottom, or at the right.
    Second,
}

/// Draws top-down `content` on a card within `room`. The card is as tall as its content was a
/// frame ago, and scrolls if `room` is shorter.
pub fn sheet<R>(ui: &mut Ui, room: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, room, WIDTH, content)
}

/// A [`sheet`] whose halves stand side by side on a phone held sideways, so that it need not scroll.
/// Returns what either half answers.
pub fn split_sheet<T>(
    ui: &mut Ui,
    room: Rect,
    mut content: impl FnMut(&mut Ui, Half) -> Option<T>,
) -> Option<T> {
    let sizes = Theme::of(ui).sizes;
    if !sizes.is_short() {
        return sheet(ui, room, |ui| content(ui, Half::First).or(content(ui, Half::Second)));
    }
    card(ui, room, SPLIT_WIDTH, |ui| {
        let [left, right] = ui.available_rect_before_wrap().columns(2.0 * sizes.gap);
        let mut show = |half, column| {
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| content(ui, half)).inner
        };
        show(Half::First, left).or(show(Half::Second, right))
    })
}

fn card<R>(ui: &mut Ui, room: Rect, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let id = ui.make_persistent_id("sheet");
    let padding = sizes.padding * if sizes.is_phone() { 1.2 } else { 1.6 };
    let known: Option<f32> = ui.data(|data| data.get_temp(id));
    let card = room.centre(vec2(width, known.unwrap_or(room.height()) + 2.0 * padding));
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("sheet").max_rect(room));
    if known.is_none() {
        ui.set_opacity(0.0);
    }
    ui.painter().rect_filled(card, CARD_RADIUS, colours.panel);
    // The spare point keeps rounding from bringing up a scroll bar.
    let inner = card.shrink(padding).expand2(Vec2::Y);
    let (result, height) = scrolled(ui, inner, "sheet", |ui| (content(ui), ui.min_rect().height()));
    if known.is_none_or(|known| (known - height).abs() > 0.5) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.request_repaint();
    }
    result
}
