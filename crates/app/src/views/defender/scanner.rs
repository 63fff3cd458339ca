//! The whole planet in a strip, with the view at its middle. Between two views it stands still.

use defender::{AlertKind, AlienKind, Fixed, Point, Seat, ShipState};
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, remap, vec2};

use super::arrows::alert_colour;
use super::canvas::{Canvas, Pen};
use super::moment::{Moment, sign, units};
use super::sprites::{Path, Pose, Sprite};
use super::{FIELD, WORLD};
use crate::views::defender::space;

/// Something that the scanner shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blip {
    Ship(Seat),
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
            Self::Ship(Seat::First) => Mark::Solid(&[[6.0, 0.0], [-5.0, 3.5], [-5.0, -3.5]]),
            Self::Ship(Seat::Second) => Mark::Hollow(&[[6.0, 0.0], [-5.0, 4.0], [-5.0, -4.0]]),
            Self::Person => Mark::Solid(&[[-0.6, -3.0], [0.6, -3.0], [0.6, 3.0], [-0.6, 3.0]]),
            Self::Mine => Mark::Cross,
            Self::Alien(kind) => match kind {
                AlienKind::Mutant => Mark::Solid(&[[0.0, -4.2], [4.2, 0.0], [0.0, 4.2], [-4.2, 0.0]]),
                AlienKind::Baiter => Mark::Solid(&[[-5.0, -1.0], [5.0, -1.0], [5.0, 1.0], [-5.0, 1.0]]),
                AlienKind::Bomber => Mark::Hollow(&[[-3.2, -3.2], [3.2, -3.2], [3.2, 3.2], [-3.2, 3.2]]),
                AlienKind::Pod => Mark::Ring,
                AlienKind::Swarmer => Mark::Solid(&[[-2.4, -1.8], [2.4, -1.8], [0.0, 2.4]]),
                AlienKind::Hauler => Mark::Hollow(&[[-5.5, -2.2], [5.5, -2.2], [5.5, 2.2], [-5.5, 2.2]]),
                AlienKind::Lancer => Mark::Solid(&[[0.0, -5.0], [2.6, 3.5], [-2.6, 3.5]]),
                AlienKind::Warden => Mark::Solid(&[[-3.2, -3.5], [3.2, -3.5], [3.2, 1.0], [0.0, 4.5], [-3.2, 1.0]]),
                AlienKind::Snatcher => Mark::Hollow(&[[-4.0, -3.5], [4.0, 3.5], [4.0, -3.5], [-4.0, 3.5]]),
                AlienKind::Turret => Mark::Hollow(&[[0.0, -3.5], [3.5, 0.0], [0.0, 3.5], [-3.5, 0.0]]),
                AlienKind::Cannon => Mark::Solid(&[[-4.0, -2.0], [4.0, -2.0], [2.0, 2.0], [-2.0, 2.0]]),
                AlienKind::Hangar => Mark::Hollow(&[[-3.5, -3.0], [3.5, -3.0], [0.0, 3.5]]),
                AlienKind::Core => Mark::Solid(&[[-7.0, 0.0], [-3.5, -6.0], [3.5, -6.0], [7.0, 0.0], [3.5, 6.0], [-3.5, 6.0]]),
                _ => Mark::Solid(&[[-2.2, -2.2], [2.2, -2.2], [2.2, 2.2], [-2.2, 2.2]]),
            },
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, pose: Pose) {
        let colour = match self {
            Self::Ship(Seat::First) => space::CORE,
            Self::Ship(Seat::Second) => space::SEATS[1],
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
    let (world, canvas) = (moment.world, &mut Canvas::at(painter, Pos2::ZERO, 1.0));
    let middle = if world.crew().has_two_views() { 0.0 } else { moment.scroll() };
    let shrink = |x: f32, y: Fixed| {
        let x = rect.center().x + x * rect.width() / WORLD;
        pos2(x, remap(units(y), FIELD.y_range(), rect.y_range().shrink(4.0)))
    };
    let from_middle = |x: f32| (x - middle + WORLD / 2.0).rem_euclid(WORLD) - WORLD / 2.0;
    let pose = |point: Point| Pose::at(shrink(from_middle(units(point.x)), point.y));
    windows(canvas, rect, moment, from_middle);
    if let Some(terrain) = world.terrain() {
        // Every other corner is as much as can be seen at this size.
        let mut skyline: Vec<_> =
            terrain.corners().step_by(2).map(|corner| pose(corner).centre).collect();
        let seam = skyline.windows(2).position(|pair| pair[1].x < pair[0].x);
        skyline.rotate_left(seam.map_or(0, |last| last + 1));
        canvas.line(
            &skyline,
            Pen::plain(space::Landscape::of_world(world).ground.gamma_multiply(0.8), 1.0),
        );
    }
    let people = world.people().iter().map(|person| (Blip::Person, person.position));
    let mines = world.mines().iter().map(|mine| (Blip::Mine, mine.position));
    let aliens = world.aliens().iter().map(|alien| (Blip::Alien(alien.kind), alien.position));
    people.chain(mines).chain(aliens).for_each(|(blip, point)| blip.draw(canvas, pose(point)));
    marks(canvas, moment, pose, reduced_motion);
    canvas.paint(painter);
}

/// Draws the ships, and rings whoever is in need.
fn marks(
    canvas: &mut Canvas,
    moment: &Moment<'_>,
    pose: impl Fn(Point) -> Pose,
    reduced_motion: bool,
) {
    let ring = |canvas: &mut Canvas, kind, subject, position| {
        let pulse = if reduced_motion { 0.0 } else { moment.wave(space::PULSE_RATE, subject) };
        canvas.ring(
            pose(position).centre,
            Vec2::splat(9.0 + 1.5 * pulse),
            Pen::plain(alert_colour(kind), 1.5),
        );
    };
    for alert in moment.world.alerts() {
        if matches!(alert.kind, AlertKind::Abduction | AlertKind::Fall) {
            ring(canvas, alert.kind, alert.subject, alert.position);
        }
    }
    for (seat, ship) in moment.world.players().iter().map(|player| (player.seat(), player.ship())) {
        if ship.state == ShipState::Ejected {
            ring(canvas, AlertKind::Ejection, ship.id, ship.position);
            Blip::Person.draw(canvas, pose(ship.position));
        } else if ship.is_flying() {
            Blip::Ship(seat).draw(canvas, pose(ship.position).scaled(sign(ship.facing), 1.0));
        }
    }
}

/// Marks the part of the planet that each view shows. One that crosses the strip's end goes on at
/// the other.
fn windows(
    canvas: &mut Canvas,
    strip: Rect,
    moment: &Moment<'_>,
    from_middle: impl Fn(f32) -> f32,
) {
    let size = vec2(strip.width() * moment.field().width() / WORLD, strip.height());
    if !moment.world.crew().has_two_views() {
        return window(canvas, Rect::from_center_size(strip.center(), size), space::SHIP);
    }
    for seat in Seat::ALL {
        let turns = from_middle(moment.seen_by(seat).scroll()) / WORLD;
        for turns in [turns, turns - turns.signum()] {
            let rect =
                Rect::from_center_size(strip.center() + vec2(turns * strip.width(), 0.0), size);
            if rect.intersects(strip) {
                window(canvas, rect, space::SEATS[seat.index()]);
            }
        }
    }
}

fn window(canvas: &mut Canvas, rect: Rect, colour: Color32) {
    canvas.rect(rect, colour.gamma_multiply(0.07));
    let rect = rect.shrink(1.0);
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        let inward = rect.center() - corner;
        let (across, down) =
            (vec2(8.0_f32.copysign(inward.x), 0.0), vec2(0.0, 8.0_f32.copysign(inward.y)));
        canvas.line(&[corner + across, corner, corner + down], Pen::plain(colour, 2.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thing_has_a_shape_of_its_own() {
        let aliens = AlienKind::ALL.iter().copied().map(Blip::Alien);
        let blips: Vec<_> =
            aliens.chain(Seat::ALL.map(Blip::Ship)).chain([Blip::Person, Blip::Mine]).collect();
        for (index, blip) in blips.iter().enumerate() {
            assert!(blips[..index].iter().all(|other| other.mark() != blip.mark()), "{blip:?}");
        }
    }
}
