//! The time on each level, as bars.

use defender::LevelSummary;
use egui::{Rect, Ui, vec2};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Label, panel};

/// With less height than this the bars are left out. The list of levels has the same figures.
pub const LEAST_HEIGHT: f32 = 140.0;
const WIDEST_BAR: f32 = 48.0;
const LINE: f32 = 18.0;
/// The width that a level's number needs.
const NUMBER_WIDTH: f32 = 26.0;

/// Draws a bar for each level, in red where it cost a ship.
pub fn show(ui: &Ui, rect: Rect, levels: &[LevelSummary]) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let mut room = panel(ui, rect);
    Label::caption(tr!(ui, "defender-level-bars")).paint(painter, room.cut_top(LINE, 8.0));
    let room = room.centre(vec2(WIDEST_BAR * levels.len() as f32, room.height()));
    let pitch = room.width() / levels.len().max(1) as f32;
    let numbered_every = ((NUMBER_WIDTH / pitch).ceil() as usize).max(1);
    let longest = levels.iter().map(|level| level.ticks).fold(1, u32::max);
    for (index, level) in levels.iter().enumerate() {
        let mut column = room.column(index, levels.len(), pitch * 0.2);
        let foot = column.cut_bottom(LINE, 4.0);
        if index.is_multiple_of(numbered_every) {
            let label = Label::new(number(level.start.level), TextStyle::SMALL).dim().centred();
            label.paint(painter, foot.expand2(vec2(NUMBER_WIDTH / 2.0, 0.0)));
        }
        let height = column.height() * level.ticks as f32 / longest as f32;
        let colour = if level.ships_lost > 0 { colours.danger } else { colours.info };
        painter.rect_filled(column.cut_bottom(height.max(2.0), 0.0), 3.0, colour);
    }
}
