//! The whole planet in a strip, with the view at its middle.

use defender::{AlertKind, AlienKind, Point};
use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, remap, vec2};

use super::arrows::alert_colour;
use super::canvas::{Canvas, Pen};
use super::moment::{Moment, sign};
use super::sprites::{Path, Pose, Sprite};
use super::{FIELD, WORLD, scenery};
use crate::views::defender::space;

/// Something that the scanner shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blip {
    Ship,
    Person,
    Mine,
    Alien(AlienKind),
}

/// How a blip is drawn. No two are alike, so that colour is never the only difference.
#[derive(Debug, PartialEq)]
enum Mark {
    Solid(Path),
    Hollow(Path),
    Ring,
    Cross,
}

impl Blip {
    #[rustfmt::skip]
    fn mark(self) -> Mark {
        match self {
            Self::Ship => Mark::Solid(&[[6.0, 0.0], [-5.0, 3.5], [-5.0, -3.5]]),
            Self::Person => Mark::Solid(&[[-0.6, -3.0], [0.6, -3.0], [0.6, 3.0], [-0.6, 3.0]]),
            Self::Mine => Mark::Cross,
            Self::Alien(kind) => match kind {
                AlienKind::Mutant => Mark::Solid(&[[0.0, -4.2], [4.2, 0.0], [0.0, 4.2], [-4.2, 0.0]]),
                AlienKind::Baiter => Mark::Solid(&[[-5.0, -1.0], [5.0, -1.0], [5.0, 1.0], [-5.0, 1.0]]),
                AlienKind::Bomber => Mark::Hollow(&[[-3.2, -3.2], [3.2, -3.2], [3.2, 3.2], [-3.2, 3.2]]),
                AlienKind::Pod => Mark::Ring,
                AlienKind::Swarmer => Mark::Solid(&[[-2.4, -1.8], [2.4, -1.8], [0.0, 2.4]]),
                _ => Mark::Solid(&[[-2.2, -2.2], [2.2, -2.2], [2.2, 2.2], [-2.2, 2.2]]),
            },
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, pose: Pose) {
        let colour = match self {
            Self::Ship => space::CORE,
            Self::Person => space::PERSON,
            Self::Mine => space::HAZARD,
            Self::Alien(kind) => Sprite::of(kind).colour,
        };
        let pen = Pen::plain(colour, 1.5);
        match self.mark() {
            Mark::Solid(path) => canvas.solid(&pose.path(path), colour),
            Mark::Hollow(path) => canvas.outline(&pose.path(path), pen),
            Mark::Ring => canvas.ring(pose.centre, Vec2::splat(3.6), pen),
            Mark::Cross => {
                for way in [vec2(2.2, 2.2), vec2(2.2, -2.2)] {
                    canvas.line(&[pose.centre - way, pose.centre + way], pen);
                }
            }
        }
    }
}

pub fn paint(painter: &Painter, rect: Rect, moment: &Moment<'_>, reduced_motion: bool) {
    let border = Stroke::new(1.5, space::INK.line);
    painter.rect(rect, 6.0, space::SKY, border, StrokeKind::Outside);
    let painter = &painter.with_clip_rect(rect);
    let shrink = |place: Pos2| {
        let x = rect.center().x + (place.x - FIELD.center().x) * rect.width() / WORLD;
        pos2(x, remap(place.y, FIELD.y_range(), rect.y_range().shrink(4.0)))
    };
    let pose = |point: Point| Pose::at(shrink(moment.project(point)));
    let (world, canvas) = (moment.world, &mut Canvas::at(painter, Pos2::ZERO, 1.0));

    window(canvas, rect.shrink2(vec2(rect.width() * (1.0 - FIELD.width() / WORLD) / 2.0, 0.0)));
    if let Some(terrain) = world.terrain() {
        let skyline: Vec<_> =
            scenery::skyline(moment, terrain, WORLD).into_iter().map(shrink).collect();
        let ground = space::Landscape::of(world.level()).ground;
        canvas.line(&skyline, Pen::plain(ground.gamma_multiply(0.8), 1.0));
    }
    let people = world.people().iter().map(|person| (Blip::Person, person.position));
    let mines = world.mines().iter().map(|mine| (Blip::Mine, mine.position));
    let aliens = world.aliens().iter().map(|alien| (Blip::Alien(alien.kind), alien.position));
    people.chain(mines).chain(aliens).for_each(|(blip, point)| blip.draw(canvas, pose(point)));
    for alert in world.alerts() {
        if matches!(alert.kind, AlertKind::Abduction | AlertKind::Fall) {
            let pulse =
                if reduced_motion { 0.0 } else { moment.wave(space::PULSE_RATE, alert.subject) };
            let pen = Pen::plain(alert_colour(alert.kind), 1.5);
            canvas.ring(pose(alert.position).centre, Vec2::splat(9.0 + 1.5 * pulse), pen);
        }
    }
    if world.ship().is_flying() {
        Blip::Ship
            .draw(canvas, Pose::at(shrink(moment.ship())).scaled(sign(world.ship().facing), 1.0));
    }
    canvas.paint(painter);
}

/// Marks the part of the planet that is in view.
fn window(canvas: &mut Canvas, rect: Rect) {
    canvas.rect(rect, space::SHIP.gamma_multiply(0.07));
    let rect = rect.shrink(1.0);
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        let inward = rect.center() - corner;
        let (across, down) =
            (vec2(8.0_f32.copysign(inward.x), 0.0), vec2(0.0, 8.0_f32.copysign(inward.y)));
        canvas.line(&[corner + across, corner, corner + down], Pen::plain(space::SHIP, 2.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thing_has_a_shape_of_its_own() {
        let aliens = AlienKind::ALL.iter().copied().map(Blip::Alien);
        let blips: Vec<_> = aliens.chain([Blip::Ship, Blip::Person, Blip::Mine]).collect();
        for (index, blip) in blips.iter().enumerate() {
            assert!(blips[..index].iter().all(|other| other.mark() != blip.mark()), "{blip:?}");
        }
    }
}
