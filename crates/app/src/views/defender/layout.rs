//! Where the dashboard and the playfield go, from a phone to a wide screen.

use egui::{Rect, vec2};
use ui_kit::layout::Cut;

use super::{FIELD, Lens};

/// Below this scale the dashboard's text would be too small to read, so it has a tighter form.
const SMALL: f32 = 0.8;
/// The least height of each row of that form.
pub const TIGHT_ROW: f32 = 54.0;
/// The height of the form with a row for the scanner.
const STACKED: f32 = 130.0;
/// The `y` in the view above which there is never ground.
const HILLTOPS: f32 = 620.0;
/// The height under the playfield in which thumbs and tips have room.
const ROOM_FOR_THUMBS: f32 = 260.0;

/// The places of a game's parts.
pub struct GameLayout {
    pub(super) room: Rect,
    pub lens: Lens,
    pub dashboard: Rect,
    pub(super) form: DashboardForm,
    /// The dashboard's corner for a Pause button, which has no width unless the game is `by_touch`.
    pub pause: Rect,
}

/// How the dashboard is arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DashboardForm {
    Full,
    Tight,
    /// Tight, with the scanner on a row of its own.
    Stacked,
}

impl GameLayout {
    pub fn new(room: Rect, by_touch: bool) -> Self {
        let scale = (room.size() / FIELD.max.to_vec2()).min_elem();
        let (form, height) = match room.height() - FIELD.height() * scale {
            _ if scale >= SMALL => (DashboardForm::Full, FIELD.top() * scale),
            spare if spare >= STACKED => (DashboardForm::Stacked, STACKED),
            _ => (DashboardForm::Tight, TIGHT_ROW.max(FIELD.top() * scale)),
        };
        let scale = scale.min((room.height() - height) / FIELD.height()).max(0.001);
        let size = FIELD.size() * scale + vec2(0.0, height);
        // At the top, an upright game leaves the most room for thumbs.
        let mut field =
            if by_touch { room.with_max_y(room.top() + size.y) } else { room }.centre(size);
        let mut dashboard = field.cut_top(height, 0.0);
        if form != DashboardForm::Full {
            dashboard = dashboard.with_min_x(room.left()).with_max_x(room.right());
        }
        let mut last_row = dashboard;
        last_row.cut_top(if form == DashboardForm::Stacked { TIGHT_ROW } else { 0.0 }, 0.0);
        let pause = last_row.cut_right(if by_touch { TIGHT_ROW } else { 0.0 }, 0.0);
        let lens = Lens { below: room.bottom() - field.bottom(), ..Lens::new(field, scale) };
        Self { room, lens, dashboard, form, pause }
    }

    pub fn is_upright(&self) -> bool {
        self.room.height() > self.room.width()
    }

    /// Where thumbs belong: under the playfield if there is room, and else over its sky, clear of
    /// the people on the ground.
    pub fn thumbs(&self) -> Rect {
        if self.lens.below >= ROOM_FOR_THUMBS {
            self.room.with_min_y(self.lens.field.bottom()).with_max_y(self.room.bottom() - 32.0)
        } else {
            self.room.with_max_y((self.lens.to_screen * egui::pos2(0.0, HILLTOPS)).y)
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;

    #[test]
    fn thumbs_are_never_over_the_ground() {
        for (width, height) in
            [(360.0, 640.0), (390.0, 844.0), (640.0, 360.0), (844.0, 390.0), (1180.0, 820.0)]
        {
            let layout =
                GameLayout::new(Rect::from_min_size(Pos2::ZERO, vec2(width, height)), true);
            let ground = layout.lens.to_screen * FIELD.with_min_y(HILLTOPS);
            assert!(!layout.thumbs().intersects(ground.shrink(0.5)), "{width}x{height}");
            assert!(layout.thumbs().height() > 220.0, "{width}x{height}");
        }
    }
}
