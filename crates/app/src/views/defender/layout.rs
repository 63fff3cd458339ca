//! Where the dashboard and the one or two playfields go, from a phone to a wide screen.

use defender::{Seat, World};
use egui::{Rect, vec2};
use ui_kit::layout::Cut;

use super::moment::units;
use super::{FIELD, Lens};

/// Below this scale the dashboard's text would be too small to read, so it has a tighter form.
const SMALL: f32 = 0.8;
/// The least height of each row of that form.
pub const TIGHT_ROW: f32 = 54.0;
/// The height of the form with a row for the scanner.
const STACKED: f32 = 130.0;
/// The height of the dashboard between two views, in a window 720 high.
pub const BETWEEN: f32 = 80.0;
/// The `y` in the view above which there is never ground.
const HILLTOPS: f32 = 620.0;
/// The height under the playfield in which thumbs and tips have room.
const ROOM_FOR_THUMBS: f32 = 260.0;

/// The places of a game's parts.
pub struct GameLayout {
    pub(super) room: Rect,
    /// The first player's view.
    pub lens: Lens,
    /// The second's, if it is shown.
    pub second: Option<Lens>,
    pub dashboard: Rect,
    pub(super) form: DashboardForm,
    /// The dashboard's corner for a Pause button, which has no width unless the game is `by_touch`.
    pub pause: Rect,
}

/// How the dashboard is arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DashboardForm {
    Full,
    /// Full but lower, for the strip between two views.
    Between,
    Tight,
    /// Tight, with the scanner on a row of its own.
    Stacked,
}

impl GameLayout {
    pub fn new(room: Rect, by_touch: bool, world: &World) -> Self {
        if world.crew().has_two_views() {
            Self::of_two_views(room, by_touch, FIELD.with_max_x(units(world.camera().width)))
        } else {
            Self::of_one_view(room, by_touch)
        }
    }

    /// The views that are shown, in order of seat.
    pub fn lenses(&self) -> impl Iterator<Item = Lens> + use<> {
        [Some(self.lens), self.second].into_iter().flatten()
    }

    /// The rectangle that holds every view.
    pub(super) fn fields(&self) -> Rect {
        self.lens.field.union(self.second.unwrap_or(self.lens).field)
    }

    fn of_two_views(room: Rect, by_touch: bool, view: Rect) -> Self {
        let fit = (room.size() / FIELD.max.to_vec2()).min_elem();
        let (form, height) = match room.height() - 2.0 * view.height() * room.width() / view.width()
        {
            _ if fit >= SMALL => (DashboardForm::Between, BETWEEN * fit),
            spare if spare >= STACKED => (DashboardForm::Stacked, STACKED),
            _ => (DashboardForm::Tight, TIGHT_ROW),
        };
        let each = vec2(room.width(), (room.height() - height) / 2.0);
        let scale = (each / view.size()).min_elem().max(0.001);
        let mut rest = room.centre(view.size() * vec2(scale, 2.0 * scale) + vec2(0.0, height));
        let upper = rest.cut_top(view.height() * scale, 0.0);
        let dashboard = rest.cut_top(height, 0.0).with_min_x(room.left()).with_max_x(room.right());
        let second = Some(Lens { seat: Seat::Second, ..Lens::new(rest, view, scale) });
        let pause = pause_corner(dashboard, form, by_touch);
        Self { room, lens: Lens::new(upper, view, scale), second, dashboard, form, pause }
    }

    fn of_one_view(room: Rect, by_touch: bool) -> Self {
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
        let lens = Lens { below: room.bottom() - field.bottom(), ..Lens::new(field, FIELD, scale) };
        Self {
            room,
            lens,
            second: None,
            dashboard,
            form,
            pause: pause_corner(dashboard, form, by_touch),
        }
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

fn pause_corner(mut dashboard: Rect, form: DashboardForm, by_touch: bool) -> Rect {
    dashboard.cut_top(if form == DashboardForm::Stacked { TIGHT_ROW } else { 0.0 }, 0.0);
    dashboard.cut_right(if by_touch { TIGHT_ROW } else { 0.0 }, 0.0)
}

#[cfg(test)]
mod tests {
    use defender::{Crew, Mode, Setup};
    use egui::Pos2;

    use super::*;

    #[test]
    fn two_views_and_the_strip_between_them_fill_the_window() {
        let world = World::new(&Setup::new(Mode::Arcade, 1).with_crew(Crew::Pair).unwrap());
        let room = Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
        let layout = GameLayout::new(room, false, &world);
        let parts = [layout.lens.field, layout.dashboard, layout.second.unwrap().field];
        let edges = parts.map(|part| {
            [part.left(), part.right(), part.top(), part.bottom()].map(|at| at.round() as i32)
        });
        assert_eq!(edges, [[0, 1280, 0, 320], [0, 1280, 320, 400], [0, 1280, 400, 720]]);
    }

    #[test]
    fn thumbs_are_never_over_the_ground() {
        for (width, height) in
            [(360.0, 640.0), (390.0, 844.0), (640.0, 360.0), (844.0, 390.0), (1180.0, 820.0)]
        {
            let layout =
                GameLayout::of_one_view(Rect::from_min_size(Pos2::ZERO, vec2(width, height)), true);
            let ground = layout.lens.to_screen * FIELD.with_min_y(HILLTOPS);
            assert!(!layout.thumbs().intersects(ground.shrink(0.5)), "{width}x{height}");
            assert!(layout.thumbs().height() > 220.0, "{width}x{height}");
        }
    }
}
