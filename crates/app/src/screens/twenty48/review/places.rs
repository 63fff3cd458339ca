//! Where the parts of the review go.

use egui::{Rect, Ui};
use twenty48::Size;
use ui_kit::layout::Cut;
use ui_kit::theme::{Sizes, Theme};

use super::summary;
use super::timing::Timing;
use crate::views::twenty48::BoardView;

/// The height of a panel for three sentences.
const STORY: f32 = 108.0;

/// The rectangle of each part.
pub struct Places {
    pub board: BoardView,
    pub steps: Rect,
    /// None on a phone, where the outlook holds the figures too.
    pub stats: Option<Rect>,
    /// None where there is no room for it, and it is a dialog.
    pub story: Option<Rect>,
    pub outlook: Rect,
    pub verdict: Rect,
    /// None where the verdict is a panel that holds the buttons too.
    pub actions: Option<Rect>,
}

impl Places {
    /// The board stands left of the panels, or above them in an upright window.
    pub fn within(ui: &Ui, body: Rect, size: Size, has_times: bool) -> Self {
        let sizes = Theme::of(ui).sizes;
        if sizes.is_phone() {
            Self::on_phone(sizes, body, size, has_times)
        } else {
            Self::in_window(sizes, body, size)
        }
    }

    fn on_phone(sizes: Sizes, mut body: Rect, size: Size, has_times: bool) -> Self {
        /// A badge, a headline and three lines.
        const VERDICT: f32 = 110.0;
        const NARROWEST_PANELS: f32 = 340.0;
        let (gap, upright) = (sizes.gap, body.width() < body.height());
        let beside = (!upright)
            .then(|| body.cut_left(body.height().min(body.width() - NARROWEST_PANELS - gap), gap));
        let actions = Some(body.cut_bottom(sizes.control, gap * 0.75));
        let steps = body.cut_bottom(sizes.control, gap * 0.5);
        let verdict = body.cut_bottom(VERDICT, gap * 0.5);
        let least = summary::HEIGHT + if has_times { Timing::LINE } else { 0.0 };
        let spare = if upright { body.height() - body.width() - gap } else { body.height() };
        let outlook = body.cut_top(spare.clamp(least, 2.0 * least), gap);
        // The arrows stand a little over the board's edge.
        let board = BoardView::fit(beside.unwrap_or(body).shrink(4.0), size);
        Self { board, steps, stats: None, story: None, outlook, verdict, actions }
    }

    fn in_window(sizes: Sizes, mut body: Rect, size: Size) -> Self {
        let (gap, upright) = (sizes.gap, body.width() < body.height());
        let room = if upright { body.height() * 0.5 } else { body.height() };
        let tallest = if sizes.compact { 180.0 } else { 212.0 };
        let is_roomy = if upright {
            body.height() >= 900.0
        } else {
            body.height() >= 560.0 && body.width() >= 900.0
        };
        let story = if is_roomy { STORY + gap } else { 0.0 };
        let (stats, verdict) =
            ((room * 0.115).clamp(54.0, 80.0), (room * 0.37).clamp(150.0, tallest));
        let mut play = if upright {
            let panels = story + stats + verdict + (room * 0.4).clamp(112.0, 240.0) + 3.0 * gap;
            body.cut_top((body.height() - panels).min(body.width() + sizes.control + gap), gap)
        } else {
            let tray = body.height() - sizes.control - 1.5 * gap;
            let column = body.cut_left(tray.min(body.width() * 0.46), 2.0 * gap);
            column.centre([column.width(), column.width() + sizes.control + 1.5 * gap].into())
        };
        let steps = play.cut_bottom(sizes.control, if upright { gap } else { 1.5 * gap });
        // The arrows stand a little over the board's edge.
        let play = if upright { play.inset(0.0, play.height() * 0.02) } else { play };
        let story = is_roomy.then(|| body.cut_top(STORY, gap));
        let (stats, verdict) = if upright {
            let verdict = body.cut_top(verdict, gap);
            (body.cut_bottom(stats, gap), verdict)
        } else {
            (body.cut_top(stats, gap), body.cut_bottom(verdict, gap))
        };
        let (board, stats) = (BoardView::fit(play, size), Some(stats));
        Self { board, steps, stats, story, outlook: body, verdict, actions: None }
    }
}
