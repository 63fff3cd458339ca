//! Where the parts of the start screen lie.

use egui::{Rect, Ui};
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;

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
        let cut_links = |room: &mut Rect| room.cut_bottom(sizes.control * 0.85, sizes.gap * 1.25);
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
}
