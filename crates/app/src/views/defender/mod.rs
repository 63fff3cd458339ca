//! Draws a game: the playfield, scaled to fit, and the dashboard above it or between two.

mod actors;
mod arrows;
mod canvas;
mod cards;
mod dashboard;
mod effect_rng;
mod effects;
mod fireworks;
mod layout;
mod medals;
mod messages;
mod moment;
mod mothership;
mod planets;
mod poster;
mod scanner;
mod scenery;
mod signals;
pub mod space;
mod sprites;
mod status;
pub mod words;

use defender::{PLAYFIELD_TOP, Seat, VIEW_HEIGHT, VIEW_WIDTH, WORLD_WIDTH, World};
use egui::emath::TSTransform;
use egui::{Pos2, Rect, Ui, pos2, vec2};
use ui_kit::theme::Theme;

use self::canvas::Canvas;
pub use self::effects::Effects;
pub use self::layout::GameLayout;
pub use self::medals::paint as paint_medals;
pub use self::messages::{aside, countdown, tip};
use self::moment::units;
pub use self::moment::{Moment, seconds_of};
pub use self::poster::{paint_planet, paint_portrait, paint_poster};
pub use self::scanner::Blip;

/// A solo playfield, in units of the view.
const FIELD: Rect = Rect::from_min_max(
    pos2(0.0, units(PLAYFIELD_TOP)),
    pos2(units(VIEW_WIDTH), units(VIEW_HEIGHT)),
);
/// The way round the planet.
const WORLD: f32 = units(WORLD_WIDTH);
/// What the status row takes from the top of a view, at a text scale of 1.
const STATUS_HEIGHT: f32 = 36.0;
/// How far over the dashboard a ship at the ceiling may reach, in units of the view.
const OVERHANG: f32 = 20.0;

/// Where the playfield is on the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    field: Rect,
    to_screen: TSTransform,
    /// The height that is free under the playfield.
    below: f32,
    /// Whose view it is.
    pub seat: Seat,
}

impl Lens {
    /// The playfield `view` at `scale` times its size, standing on the middle of the bottom of `field`.
    fn new(field: Rect, view: Rect, scale: f32) -> Self {
        let shift = field.center_bottom() - view.center_bottom() * scale;
        Self { field, to_screen: TSTransform::new(shift, scale), below: 0.0, seat: Seat::First }
    }

    /// Fills `rect` with the playfield, cutting off what does not fit.
    pub fn covering(rect: Rect) -> Self {
        Self::new(rect, FIELD, (rect.size() / FIELD.size()).max_elem())
    }

    /// What is at `place` on the screen, in units of the view.
    pub fn to_view(self, place: Pos2) -> Pos2 {
        self.to_screen.inverse() * place
    }

    /// Text shrinks less than the playfield does, so that it can still be read.
    fn text_scale(self) -> f32 {
        (self.field.width() / FIELD.width()).min(self.to_screen.scaling * 2.0).max(0.875)
    }

    /// The height on the screen that the status row takes from the top of the view of `world`.
    fn status_height(self, world: &World) -> f32 {
        let is_shown = world.wave().is_some() || world.crew().has_two_views();
        if is_shown { STATUS_HEIGHT * self.text_scale() } else { 0.0 }
    }
}

/// Draws all of a game, with the `best` score to beat. The background must already be its sky.
pub fn show(ui: &mut Ui, layout: &GameLayout, moment: &Moment<'_>, best: Option<i64>) {
    let (room, fields, reduced_motion) =
        (layout.room, layout.fields(), Theme::of(ui).reduced_motion);
    let between = room.with_min_y(fields.top()).with_max_y(fields.bottom());
    let (above, below) = (room.with_max_y(fields.top()), room.with_min_y(fields.bottom()));
    let sides = [between.with_max_x(fields.left()), between.with_min_x(fields.right())];
    let mut frame = Canvas::at(ui.painter(), Pos2::ZERO, 1.0);
    for spare in
        [above, below].into_iter().chain(sides).chain(layout.second.map(|_| layout.dashboard))
    {
        frame.rect(spare, space::DASHBOARD);
    }
    frame.paint(ui.painter());
    dashboard::show(ui, layout, moment, best, reduced_motion);
    for lens in layout.lenses() {
        let moment = &moment.seen_by(lens.seat);
        paint_view(ui, lens, moment, OVERHANG, |ui| {
            status::show(ui, lens, moment);
            messages::show(ui, lens, moment);
            arrows::show(ui, lens, moment, reduced_motion);
        });
    }
    cards::show(ui, Lens { field: fields, ..layout.lens }, moment);
}

/// Draws the playfield alone.
pub fn paint_field(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    paint_view(ui, lens, moment, 0.0, |_| {});
}

/// What `words` draws lies over the scenery but hides nothing that moves, and that may reach
/// `overhang` above the playfield.
fn paint_view(
    ui: &mut Ui,
    lens: Lens,
    moment: &Moment<'_>,
    overhang: f32,
    words: impl FnOnce(&mut Ui),
) {
    let (painter, reduced_motion) = (&ui.painter_at(lens.field), Theme::of(ui).reduced_motion);
    let shake = if reduced_motion { vec2(0.0, 0.0) } else { moment.effects.shake(moment.seconds) };
    let canvas = &mut Canvas::new(painter, lens.to_screen * TSTransform::from_translation(shake));
    scenery::draw(canvas, moment, reduced_motion);
    mothership::hull(canvas, moment);
    fireworks::draw(canvas, moment, reduced_motion);
    canvas.paint(painter);
    fireworks::paint_scores(painter, lens, moment);
    words(ui);
    actors::draw(canvas, moment, reduced_motion);
    canvas.paint(
        &ui.painter_at(lens.field.with_min_y(lens.field.top() - overhang * lens.to_screen.scaling)),
    );
}
