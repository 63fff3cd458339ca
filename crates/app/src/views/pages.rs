//! Lists that are shown a page at a time.

use egui::{Rect, Ui, Vec2, vec2};
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Label};

pub const ROW_GAP: f32 = 4.0;

/// The page of a list that is on show.
#[derive(Default)]
pub struct Pages {
    page: usize,
}

impl Pages {
    /// Draws the arrows if `items` do not all fit, and gives each item of the page its row.
    pub fn show<'a, T>(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        items: &'a [T],
        row_height: f32,
    ) -> Vec<(&'a T, Rect)> {
        let rows_in =
            |room: Rect| ((room.height() + ROW_GAP + 0.5) / (row_height + ROW_GAP)) as usize;
        let footer = (items.len() > rows_in(room))
            .then(|| room.cut_bottom(Theme::of(ui).sizes.control, ROW_GAP));
        let per_page = rows_in(room).max(1);
        let pages = items.len().div_ceil(per_page).max(1);
        self.page = self.page.min(pages - 1);
        // The arrows come first, so that they keep the focus on a last page with fewer rows.
        if let Some(footer) = footer {
            let shown = tr!(ui, "history-page", page = self.page + 1, pages = pages);
            pager(ui, footer.centre(vec2(280.0, footer.height())), shown, &mut self.page, pages);
        }
        let page = items.iter().skip(self.page * per_page).take(per_page);
        page.map(|item| (item, room.cut_top(row_height, ROW_GAP))).collect()
    }
}

/// Arrows around `shown`, which step `index` through `count` places and wrap around.
pub fn pager(ui: &mut Ui, mut rect: Rect, shown: String, index: &mut usize, count: usize) {
    let side = rect.height();
    let gap = Theme::of(ui).sizes.gap;
    let [left, right] = [rect.cut_left(side, gap), rect.cut_right(side, gap)];
    let mut arrow = |key, icon, place: Rect| {
        let button = Button::new(tr!(ui, key)).icon(icon).enabled(count > 1);
        button.at(ui, place.centre(Vec2::splat(side)))
    };
    let back = arrow("history-previous", Icon::Left, left);
    let forward = arrow("history-next", Icon::Right, right);
    Label::new(shown, TextStyle::OPTION).centred().at(ui, rect);
    if back != forward {
        *index = (*index + if forward { 1 } else { count - 1 }) % count;
    }
}
