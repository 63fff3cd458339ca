//! Draws the effects. Each is a function of its age, so none is stepped.

use egui::{Align2, Color32, Painter, Pos2, Vec2, lerp, vec2};
use ui_kit::theme::TextStyle;
use ui_kit::theme::motion::ease_out;

use super::canvas::{Canvas, Pen};
use super::effect_rng::EffectRng;
use super::effects::{Effect, Look};
use super::moment::{Moment, sign};
use super::sprites::Pose;
use super::{FIELD, Lens, is_near_view};
use crate::views::defender::{space, words};

/// Each effect that is under way, with its place in the view and how far it has run.
fn under_way<'a>(moment: &'a Moment<'_>) -> impl Iterator<Item = (&'a Effect, Pos2, f32)> {
    moment.effects.live.iter().filter_map(|effect| {
        Some((effect, moment.project(effect.origin), effect.progress(moment.seconds)?))
    })
}

/// If `reduced_motion`, there are no flashes or shock waves, and fewer sparks.
pub fn draw(canvas: &mut Canvas, moment: &Moment<'_>, reduced_motion: bool) {
    for (effect, origin, done) in under_way(moment) {
        let (out, left) = (ease_out(done), 1.0 - done);
        match effect.look {
            Look::Fragments { sprite, facing, reach, drift } if is_near_view(origin) => {
                let pose = Pose::at(origin + drift * out).scaled(sign(facing), 1.0);
                sprite.draw_apart(canvas, pose, reach * out, left, effect.seed);
            }
            Look::Sparks { colour, count, reach } if FIELD.expand(reach).contains(origin) => {
                let flash = 1.0 - done * 5.0;
                if flash > 0.0 && !reduced_motion {
                    canvas.halo(origin, 20.0 + reach * 0.15, colour.gamma_multiply(0.8 * flash));
                }
                let mut rng = EffectRng::new(effect.seed);
                for index in 0..if reduced_motion { count / 3 } else { count } {
                    let colour = [colour, space::CORE, colour, space::SPARK][index as usize % 4];
                    spark(canvas, origin, reach, done, colour, &mut rng);
                }
            }
            Look::Ring { colour, from, to } if !reduced_motion && is_near_view(origin) => {
                let pen = Pen::neon(colour.gamma_multiply(left), 1.0 + 2.0 * left);
                canvas.ring(origin, Vec2::splat(lerp(from..=to, out)), pen);
            }
            _ => {}
        }
    }
}

fn spark(
    canvas: &mut Canvas,
    origin: Pos2,
    reach: f32,
    done: f32,
    colour: Color32,
    rng: &mut EffectRng,
) {
    let (way, reach) = (rng.direction(), reach * rng.between(0.2, 1.0));
    let done = done / rng.between(0.6, 1.0);
    if done < 1.0 {
        let head = origin + way * reach * ease_out(done);
        let length = (5.0 + reach * 0.12 * (1.0 - done)).min(head.distance(origin));
        canvas.streak(head - way * length, head, 2.4, colour.gamma_multiply(1.0 - done * done));
    }
}

/// The points that float up from where they were won or lost.
pub fn paint_scores(painter: &Painter, lens: Lens, moment: &Moment<'_>) {
    for (effect, origin, done) in under_way(moment).filter(|(_, origin, _)| is_near_view(*origin)) {
        let Look::Score(points) = effect.look else { continue };
        let (colour, size) = match points {
            ..0 => (space::INK.danger, 19.0),
            0..500 => (space::INK.accent, 19.0),
            _ => (space::INK.good, 24.0),
        };
        let mut place = origin - vec2(0.0, 26.0 + 34.0 * ease_out(done));
        place.y = place.y.max(FIELD.top() + size);
        painter.text(
            lens.to_screen * place,
            Align2::CENTER_CENTER,
            words::gain(points.into()),
            TextStyle::HEADING.sized(size * lens.text_scale()).font(),
            colour.gamma_multiply((3.0 * (1.0 - done)).min(1.0)),
        );
    }
}
