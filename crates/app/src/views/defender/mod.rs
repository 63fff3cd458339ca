//! Draws a game: the playfield, scaled to fit, and the dashboard above it.

mod actors;
mod arrows;
mod canvas;
mod dashboard;
mod effect_rng;
mod effects;
mod fireworks;
mod layout;
mod messages;
mod moment;
mod poster;
mod scanner;
mod scenery;
pub mod space;
mod sprites;
pub mod words;

use defender::{PLAYFIELD_TOP, VIEW_HEIGHT, VIEW_WIDTH, WORLD_WIDTH};
use egui::emath::TSTransform;
use egui::{Pos2, Rect, Ui, pos2, vec2};
use ui_kit::theme::Theme;

use self::canvas::Canvas;
pub use self::effects::Effects;
pub use self::layout::GameLayout;
pub use self::messages::{aside, countdown, tip};
use self::moment::units;
pub use self::moment::{Moment, seconds_of};
pub use self::poster::{paint_portrait, paint_poster};
pub use self::scanner::Blip;

/// The playfield, in units of the view.
const FIELD: Rect = Rect::from_min_max(
    pos2(0.0, units(PLAYFIELD_TOP)),
    pos2(units(VIEW_WIDTH), units(VIEW_HEIGHT)),
);
/// The way round the planet.
const WORLD: f32 = units(WORLD_WIDTH);

/// Where the playfield is on the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    field: Rect,
    to_screen: TSTransform,
    /// The height that is free under the playfield.
    below: f32,
}

impl Lens {
    /// The playfield `scale` times its size, standing on the middle of the bottom of `field`.
    fn new(field: Rect, scale: f32) -> Self {
        let shift = field.center_bottom() - FIELD.center_bottom() * scale;
        Self { field, to_screen: TSTransform::new(shift, scale), below: 0.0 }
    }

    /// Fills `rect` with the playfield, cutting off what does not fit.
    pub fn covering(rect: Rect) -> Self {
        Self::new(rect, (rect.size() / FIELD.size()).max_elem())
    }

    /// What is at `place` on the screen, in units of the view.
    pub fn to_view(self, place: Pos2) -> Pos2 {
        self.to_screen.inverse() * place
    }

    /// Text shrinks less than the playfield does, so that it can still be read.
    fn text_scale(self) -> f32 {
        self.to_screen.scaling.max(0.875)
    }
}

/// Draws all of a game, with the `best` score to beat. The background must already be its sky.
pub fn show(ui: &mut Ui, layout: &GameLayout, moment: &Moment<'_>, best: Option<i64>) {
    let GameLayout { room, lens, .. } = *layout;
    let (field, reduced_motion) = (lens.field, Theme::of(ui).reduced_motion);
    let between = room.with_min_y(field.top()).with_max_y(field.bottom());
    let (above, below) = (room.with_max_y(field.top()), room.with_min_y(field.bottom()));
    for spare in [above, below, between.with_max_x(field.left()), between.with_min_x(field.right())]
    {
        ui.painter().rect_filled(spare, 0.0, space::DASHBOARD);
    }
    paint_field(ui, lens, moment, |ui| {
        messages::show(ui, lens, moment);
        arrows::show(ui, lens, moment, reduced_motion);
    });
    dashboard::show(ui, layout, moment, best, reduced_motion);
}

/// Draws the playfield alone. What `words` draws lies over the scenery but hides nothing that moves.
pub fn paint_field(ui: &mut Ui, lens: Lens, moment: &Moment<'_>, words: impl FnOnce(&mut Ui)) {
    let (painter, reduced_motion) = (&ui.painter_at(lens.field), Theme::of(ui).reduced_motion);
    let shake = if reduced_motion { vec2(0.0, 0.0) } else { moment.effects.shake(moment.seconds) };
    let canvas = &mut Canvas::new(painter, lens.to_screen * TSTransform::from_translation(shake));
    scenery::draw(canvas, moment);
    fireworks::draw(canvas, moment, reduced_motion);
    canvas.paint(painter);
    fireworks::paint_scores(painter, lens, moment);
    words(ui);
    actors::draw(canvas, moment, reduced_motion);
    canvas.paint(painter);
}

/// Whether any of a thing at `place`, or of its fragments, can be in view.
fn is_near_view(place: Pos2) -> bool {
    FIELD.expand(160.0).contains(place)
}
