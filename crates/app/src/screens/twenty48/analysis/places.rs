//! Where the parts of the analysis board go.

use egui::{Rect, Ui, vec2};
use twenty48::Size;
use ui_kit::layout::Cut;
use ui_kit::theme::Theme;

use crate::views::twenty48::BoardView;

/// Room for two lines.
const PROMPT: f32 = 44.0;
/// A direction button with its figure under its arrow.
const MOVE: f32 = 64.0;
const STATS: f32 = 76.0;

/// The rectangle of each part.
pub struct Places {
    pub board: BoardView,
    /// None where the board needs the room.
    pub stats: Option<Rect>,
    pub prompt: Rect,
    pub moves: [Rect; 4],
    pub tools: [Rect; 4],
}

impl Places {
    pub fn within(ui: &Ui, body: Rect, size: Size) -> Self {
        let (gap, control) = (Theme::of(ui).sizes.gap, Theme::of(ui).sizes.control);
        let least = PROMPT + MOVE + control + 2.0 * gap;
        let (board, mut panel) = board_and_panel(ui, body, least);
        let is_upright = body.width() < body.height();
        let tools = if is_upright {
            panel.cut_bottom(control, gap).columns(gap)
        } else {
            let rows = panel.cut_bottom(2.0 * control + gap, gap).rows::<2>(gap);
            let [[back, edit], [paste, keep]] = rows.map(|row| row.columns::<2>(gap));
            [back, edit, paste, keep]
        };
        let list = 4.0 * control + 3.0 * gap;
        let stats = (panel.height() >= STATS + PROMPT + list + 2.0 * gap)
            .then(|| panel.cut_top(STATS, gap));
        let moves = if panel.height() >= PROMPT + list + gap {
            panel.cut_bottom((panel.height() - PROMPT - gap).min(1.5 * list), gap).rows(gap)
        } else {
            panel
                .cut_bottom((panel.height() - PROMPT - gap).clamp(MOVE, 1.4 * MOVE), gap)
                .columns(gap)
        };
        Self { board: BoardView::fit(board, size), stats, prompt: panel, moves, tools }
    }
}

/// The room for the board, and that for a panel beside it, or `height` high below it.
pub fn board_and_panel(ui: &Ui, body: Rect, height: f32) -> (Rect, Rect) {
    const PANEL_WIDTHS: (f32, f32) = (310.0, 440.0);
    let gap = Theme::of(ui).sizes.gap;
    if body.width() < body.height() {
        let mut room = body.centre(vec2(body.width(), body.width() + gap + height));
        let panel = room.cut_bottom(height, gap);
        return (room, panel);
    }
    let width = (body.width() - body.height() - 2.0 * gap).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1);
    let mut room = body.centre(vec2(body.height() + 2.0 * gap + width, body.height()));
    let panel = room.cut_right(width, 2.0 * gap);
    (room, panel)
}
