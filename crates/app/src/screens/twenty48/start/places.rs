//! Where the parts of the start screen lie.

use egui::{Rect, Ui, Vec2};
use ui_kit::layout::Cut;
use ui_kit::theme::{Sizes, Theme};

/// The settings stand beside the cards, or in an upright window below them.
pub struct Places {
    pub saved_game: Rect,
    pub cards: Rect,
    pub details: Rect,
    pub links: Rect,
}

impl Places {
    pub fn within(ui: &Ui, mut body: Rect, has_save: bool) -> Self {
        let sizes = Theme::of(ui).sizes;
        if sizes.is_phone() {
            return Self::on_a_phone(body, sizes, has_save);
        }
        let cut_links = |room: &mut Rect| {
            room.cut_bottom(sizes.pressable(sizes.control * 0.85), sizes.gap * 1.25)
        };
        let (details, links) = if body.width() > body.height() {
            let details = body.cut_right((body.width() * 0.36).max(310.0), sizes.gap * 1.75);
            (details, cut_links(&mut body))
        } else {
            let links = cut_links(&mut body);
            (body.cut_bottom((body.height() * 0.5).max(310.0), sizes.gap * 1.5), links)
        };
        let saved_game = if has_save {
            body.cut_top((body.height() * 0.18).clamp(50.0, 104.0), sizes.gap * 1.5)
        } else {
            Rect::NOTHING
        };
        Self { saved_game, cards: body, details, links }
    }

    fn on_a_phone(mut body: Rect, sizes: Sizes, has_save: bool) -> Self {
        /// Room for the longest form, in points.
        const DETAILS: Vec2 = Vec2::new(330.0, 326.0);
        let beside = sizes
            .is_short()
            .then(|| body.cut_right((body.width() * 0.45).max(DETAILS.x), sizes.gap));
        let links = body.cut_bottom(sizes.control, sizes.gap);
        let saved_game = if has_save { body.cut_top(56.0, sizes.gap) } else { Rect::NOTHING };
        let details = beside
            .unwrap_or_else(|| body.cut_bottom((body.height() * 0.7).max(DETAILS.y), sizes.gap));
        Self { saved_game, cards: body, details, links }
    }
}
