//! The Controls screen: every key, which can be changed, and every alien and score.

mod guide;
mod table;
mod touch_guide;

use defender::{Crew, Mode, Tuning};
use egui::{Rect, Ui};
use ui_kit::layout::{Cut, scrolled};
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Segmented, panel};

use self::table::BindingsTable;
use super::{choose_mode, chosen_crew};
use crate::screen::{Cx, Header, Request, Screen};

/// In a narrower window the keys and the guide take turns, unless it is tall enough to stack them.
const SIDE_BY_SIDE: f32 = 960.0;
const STACKED: f32 = 980.0;

/// The Controls screen.
pub struct ControlsScreen {
    mode: Mode,
    table: BindingsTable,
    page: Page,
}

/// The half that a small window shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Keys,
    Guide,
}

impl ControlsScreen {
    pub fn new(mode: Mode, cx: &mut Cx<'_>) -> Self {
        let table = BindingsTable::new(chosen_crew(cx) == Crew::Pair, cx);
        Self { mode, table, page: Page::Keys }
    }

    /// The room for each page that is shown.
    fn pages(&mut self, ui: &mut Ui, mut body: Rect) -> Vec<(Page, Rect)> {
        let sizes = Theme::of(ui).sizes;
        let [keys, guide] = if body.width() >= SIDE_BY_SIDE {
            body.columns(sizes.gap)
        } else if body.height() >= STACKED {
            body.rows(sizes.gap)
        } else {
            let keys =
                if Theme::of(ui).touch { "defender-touch-page" } else { "defender-keys-page" };
            let pages = [(Page::Keys, keys), (Page::Guide, "defender-guide-page")];
            let pages = pages.map(|(page, key)| (page, tr!(ui, key)));
            let tabs = body.cut_top(sizes.control, sizes.gap);
            Segmented::new(tr!(ui, "defender-page"), pages).at(ui, tabs, &mut self.page);
            return vec![(self.page, body)];
        };
        vec![(Page::Keys, keys), (Page::Guide, guide)]
    }
}

impl Screen for ControlsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.table.listen(ui, cx);
        let (mut body, request) =
            Header::new(tr!(ui, "defender-controls")).without_player().show(ui, cx);
        let (sizes, tuning) = (Theme::of(ui).sizes, Tuning::of(self.mode));
        let mut footer = body.cut_bottom(sizes.control, sizes.gap);
        let modes = match footer.width() {
            width if Theme::of(ui).touch => footer.cut_left(width * 0.74, sizes.gap),
            _ if sizes.is_narrow() => body.cut_bottom(sizes.control, sizes.gap),
            width => footer.cut_left(width * 0.4, sizes.gap),
        };
        for (page, rect) in self.pages(ui, body) {
            let room = panel(ui, rect);
            match page {
                Page::Keys if Theme::of(ui).touch => {
                    scrolled(ui, room, "touch", |ui| touch_guide::show(ui, &tuning));
                }
                Page::Keys => self.table.show(ui, room, &tuning, cx),
                Page::Guide => {
                    scrolled(ui, room, "guide", |ui| guide::show(ui, &tuning, room.height()));
                }
            }
        }
        choose_mode(ui, modes, &mut self.mode);
        if !Theme::of(ui).touch {
            let restore = footer.cut_left(footer.width() * 0.55, sizes.gap);
            if Button::new(tr!(ui, "defender-restore")).at(ui, restore) {
                self.table.restore_defaults(cx);
            }
        }
        let done = Button::new(tr!(ui, "done")).primary().at(ui, footer);
        request.or(done.then_some(Request::Back))
    }
}
