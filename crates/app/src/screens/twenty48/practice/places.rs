//! Where the parts of a practice screen go.

use egui::accesskit::Role;
use egui::{Rect, Ui, vec2};
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::widgets::{Label, Stat, describe};

/// The rectangle of each part.
pub struct Places {
    pub board: Rect,
    /// The choice of puzzles, or the way through the lessons.
    pub top: Rect,
    pub figures: Rect,
    pub remark: Rect,
    pub directions: Rect,
    pub actions: Rect,
}

impl Places {
    /// The board stands left of the rest, or in the middle of it in an upright window.
    pub fn within(ui: &Ui, mut body: Rect, top_height: f32) -> Self {
        /// A line for the grade, a headline and three lines more.
        const PHONE_REMARK: f32 = 108.0;
        const NARROWEST_PANELS: f32 = 330.0;
        let (sizes, is_upright) = (Theme::of(ui).sizes, body.width() < body.height());
        let gap = sizes.gap;
        let beside = (!is_upright).then(|| {
            let (side, apart) = if sizes.is_phone() {
                (body.width() - NARROWEST_PANELS - gap, gap)
            } else {
                (body.width() * 0.5, 2.0 * gap)
            };
            let side = side.min(body.height());
            if !sizes.is_phone() {
                body = body.centre(vec2(body.width(), side.max(480.0)));
            }
            body.cut_left(side, apart)
        });
        let top = body.cut_top(top_height, gap);
        let figures =
            body.cut_top(if sizes.is_phone() { 20.0 } else { sizes.control * 1.6 }, gap * 0.8);
        let actions = body.cut_bottom(sizes.control, gap);
        let least = if sizes.is_phone() { PHONE_REMARK } else { 170.0 };
        let spare = if is_upright {
            body.height() - body.width() - least - 2.0 * gap
        } else {
            body.height() * 0.22
        };
        let directions = body.cut_bottom(spare.clamp(sizes.control, 76.0), gap * 0.6);
        let remark = if is_upright {
            body.cut_bottom((body.height() - body.width() - gap).clamp(least, 1.4 * least), gap)
        } else {
            body.cut_top(body.height() - gap * 0.4, 0.0)
        };
        // The arrows stand a little over the board's edge.
        let board = beside.unwrap_or(body).shrink(4.0);
        Self { board, top, figures, remark, directions, actions }
    }

    /// Draws named figures: as cards, or on a phone as one line.
    pub fn show_figures<const N: usize>(&self, ui: &mut Ui, figures: [(String, String); N]) {
        let sizes = Theme::of(ui).sizes;
        if !sizes.is_phone() {
            for ((name, figure), rect) in
                figures.into_iter().zip(self.figures.columns::<N>(sizes.gap))
            {
                Stat::new(name, figure).at(ui, rect);
            }
            return;
        }
        let mut line = self.figures;
        for (index, (name, figure)) in figures.into_iter().enumerate() {
            let labels =
                [Label::new(&name, TextStyle::SMALL).dim(), Label::new(&figure, TextStyle::OPTION)];
            let [name_width, figure_width] =
                labels.each_ref().map(|it| it.size(ui.painter(), 0.0).x);
            let width = name_width + 6.0 + figure_width;
            let mut rect = if index == 0 {
                line.cut_left(width, sizes.gap)
            } else {
                line.cut_right(width, sizes.gap)
            };
            describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
            labels[0].paint(ui.painter(), rect.cut_left(name_width, 6.0));
            labels[1].paint(ui.painter(), rect);
        }
    }
}
