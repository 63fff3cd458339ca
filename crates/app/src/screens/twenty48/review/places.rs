//! Where the parts of the review go.

use egui::{Rect, Ui};
use twenty48::Size;
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;

use crate::views::twenty48::BoardView;

/// The rectangle of each part.
pub struct Places {
    pub board: BoardView,
    pub steps: Rect,
    pub stats: Rect,
    pub outlook: Rect,
    pub verdict: Rect,
}

impl Places {
    /// The board stands left of the panels, or above them in an upright window.
    pub fn within(ui: &Ui, mut body: Rect, size: Size) -> Self {
        let sizes = Theme::of(ui).sizes;
        let (gap, upright) = (sizes.gap, body.width() < body.height());
        let room = if upright { body.height() * 0.5 } else { body.height() };
        let tallest = if sizes.compact { 180.0 } else { 220.0 };
        let (stats, verdict) =
            ((room * 0.14).clamp(54.0, 80.0), (room * 0.37).clamp(150.0, tallest));
        let mut play = if upright {
            let panels = stats + verdict + (room * 0.4).clamp(112.0, 240.0) + 3.0 * gap;
            body.cut_top((body.height() - panels).min(body.width() + sizes.control + gap), gap)
        } else {
            let tray = body.height() - sizes.control - 1.5 * gap;
            let column = body.cut_left(tray.min(body.width() * 0.46), 2.0 * gap);
            column.centre([column.width(), column.width() + sizes.control + 1.5 * gap].into())
        };
        let steps = play.cut_bottom(sizes.control, if upright { gap } else { 1.5 * gap });
        // The arrows stand a little over the board's edge.
        let play = if upright { play.inset(0.0, play.height() * 0.02) } else { play };
        let (stats, verdict) = if upright {
            let verdict = body.cut_top(verdict, gap);
            (body.cut_bottom(stats, gap), verdict)
        } else {
            (body.cut_top(stats, gap), body.cut_bottom(verdict, gap))
        };
        Self { board: BoardView::fit(play, size), steps, stats, outlook: body, verdict }
    }
}
