//! Draws the effects. Each is a function of its age, so none is stepped.

use defender::Phase;
use egui::{Color32, Painter, Pos2, Vec2, lerp, vec2};
use ui_kit::theme::TextStyle;
use ui_kit::theme::motion::ease_out;
use ui_kit::tr;

use super::canvas::{Canvas, Pen};
use super::effect_rng::{EffectRng, noise};
use super::effects::{Effect, Look};
use super::moment::{Moment, seconds_of, sign};
use super::sprites::Pose;
use super::{FIELD, Lens};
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
            Look::Fragments { sprite, facing, reach, drift } if moment.is_near_view(origin) => {
                let pose = Pose::at(origin + drift * out).scaled(sign(facing), 1.0);
                sprite.draw_apart(canvas, pose, reach * out, left, effect.seed);
            }
            Look::Sparks { colour, count, reach }
                if moment.field().expand(reach).contains(origin) =>
            {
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
            Look::Ring { colour, from, to } if !reduced_motion && moment.is_near_view(origin) => {
                let pen = Pen::neon(colour.gamma_multiply(left), 1.0 + 2.0 * left);
                canvas.ring(origin, Vec2::splat(lerp(from..=to, out)), pen);
            }
            _ => {}
        }
    }
    if let Phase::Won(ending) = moment.world.phase() {
        celebration(canvas, moment, seconds_of(ending.elapsed()) as f32);
    }
}

/// The fireworks of the ending, so many `seconds` into it. They follow the view.
fn celebration(canvas: &mut Canvas, moment: &Moment<'_>, seconds: f32) {
    const APART: f32 = 0.35;
    let newest = (seconds / APART) as u32;
    for index in newest.saturating_sub((space::WRECK / APART) as u32 + 1)..=newest {
        let origin =
            moment.field().lerp_inside(vec2(noise(index, 50), 0.1 + 0.5 * noise(index, 51)));
        let colour = space::Planet::ALL[index as usize % 4].landscape().ground;
        let (done, mut rng) =
            ((seconds - index as f32 * APART) / space::WRECK, EffectRng::new(index));
        (0..70).for_each(|_| spark(canvas, origin, 200.0, done, colour, &mut rng));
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

/// The points and words that float up from where they were won or lost.
pub fn paint_scores(painter: &Painter, lens: Lens, moment: &Moment<'_>) {
    for (effect, origin, done) in under_way(moment).filter(|it| moment.is_near_view(it.1)) {
        let (text, colour) = match effect.look {
            Look::Score(points @ ..0) => (words::gain(points.into()), space::INK.danger),
            Look::Score(points @ ..1000) => (words::gain(points.into()), space::INK.accent),
            Look::Score(points) => (words::gain(points.into()), space::INK.good),
            Look::Word(key) => (tr!(painter.ctx(), key), space::INK.info),
            _ => continue,
        };
        let mut place = origin - vec2(0.0, 26.0 + 34.0 * ease_out(done));
        place.y = place.y.max(FIELD.top() + 20.0);
        // The colour is given only in painting. As part of the layout it would be laid out anew on
        // each frame of its fade.
        let font = TextStyle::HEADING.scaled(lens.text_scale()).font();
        let galley = painter.layout_no_wrap(text, font, Color32::PLACEHOLDER);
        // A word comes with points, and goes on the line above them.
        let lines_up = if matches!(effect.look, Look::Word(_)) { 1.7 } else { 0.5 };
        let corner = lens.to_screen * place - galley.size() * vec2(0.5, lines_up);
        painter.galley(corner, galley, colour.gamma_multiply((3.0 * (1.0 - done)).min(1.0)));
    }
}
