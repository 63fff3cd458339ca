//! Still pictures: the home screen's card, the planets, and the portraits of aliens.

use defender::{AlienKind, Seat};
use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use ui_kit::theme::{RADIUS, Theme};

use super::canvas::{Canvas, Pen};
use super::moment::units;
use super::scanner::Blip;
use super::scenery::Backdrop;
use super::sprites::{Pose, Sprite};
use super::{FIELD, planets, scenery, sprites};
use crate::views::defender::space;

/// The `y` of the poster's ground, every [`STRIDE`] units. It repeats on a wide card.
const GROUND: [f32; 16] = [
    655.0, 649.0, 671.0, 667.0, 644.0, 644.0, 651.0, 640.0, 638.0, 649.0, 641.0, 634.0, 627.0,
    630.0, 643.0, 650.0,
];
const STRIDE: f32 = 32.0;

/// Paints a scene for the home screen's card.
pub fn paint_poster(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, RADIUS, space::SKY);
    let scale = (rect.size() / vec2(440.0, 250.0)).min_elem().max(rect.width() / FIELD.width());
    let origin =
        rect.center_bottom() - FIELD.center_bottom().to_vec2() * scale + vec2(0.0, 20.0 * scale);
    let canvas = &mut Canvas::at(painter, origin, scale);
    let land = space::Landscape::of(1);
    scenery::stars(canvas, Backdrop::still(0.0));
    scenery::stars(canvas, Backdrop::still(3000.0));
    scenery::hills(canvas, Backdrop::still(900.0), land);
    let corner = |index: usize| pos2(index as f32 * STRIDE, GROUND[(index + 4) % GROUND.len()]);
    scenery::ground(canvas, &(0..=40).map(corner).collect::<Vec<_>>(), land, 0.0);

    sprites::person(canvas, corner(16) - vec2(0.0, 14.0), 1.0, -0.2);
    sprites::flame(canvas, Pose::at(pos2(501.0, 545.0)), 38.0);
    sprites::ship(canvas, Pose::at(pos2(530.0, 545.0)), Seat::First);
    sprites::laser(canvas, pos2(570.0, 548.0), pos2(715.0, 548.0), space::LASERS[0][0]);
    sprites::beam(canvas, pos2(780.0, 545.0), pos2(780.0, 596.0), space::LANDER, 0.2);
    Sprite::of(AlienKind::Lander).draw(canvas, Pose::at(pos2(780.0, 545.0)));
    sprites::person(canvas, pos2(780.0, 580.0), 0.5, 0.8);
    Sprite::of(AlienKind::Mutant).draw(canvas, Pose::at(pos2(690.0, 488.0)));
    sprites::shot(canvas, pos2(622.0, 508.0));
    canvas.paint(painter);
    // A clip is always square, so the corners are rounded by painting the card over them.
    let card = Stroke::new(RADIUS, Theme::of(painter.ctx()).colours.panel);
    painter.rect_stroke(rect, RADIUS, card, StrokeKind::Outside);
}

/// Paints `thing` on a patch of night, beside its shape on the scanner.
pub fn paint_portrait(painter: &Painter, rect: Rect, thing: Blip) {
    painter.rect_filled(rect, RADIUS * 0.66, space::SKY);
    let place = |across: f32| rect.lerp_inside(vec2(across, 0.5));
    let size = match thing {
        Blip::Alien(kind) => vec2(units(kind.size().width), units(kind.size().height) + 18.0),
        _ => Vec2::ZERO,
    };
    let fit = (rect.size() * vec2(0.64, 1.0) / size.max(vec2(48.0, 50.0))).min_elem();
    let canvas = &mut Canvas::at(painter, place(0.38), fit.min(1.0));
    let pose = Pose::at(Pos2::ZERO);
    match thing {
        Blip::Ship(seat) => sprites::ship(canvas, pose, seat),
        Blip::Person => sprites::person(canvas, Pos2::ZERO, 1.0, -0.2),
        Blip::Mine => sprites::mine(canvas, pose),
        Blip::Alien(kind) => alien(canvas, kind, pose),
    }
    canvas.paint(painter);
    let canvas = &mut Canvas::at(painter, place(0.84), 1.0);
    thing.draw(canvas, pose);
    canvas.paint(painter);
}

/// Paints the sky of `planet` over `rect`, cutting off what does not fit.
pub fn paint_planet(painter: &Painter, rect: Rect, planet: space::Planet) {
    let (painter, land) = (&painter.with_clip_rect(rect), planet.landscape());
    painter.rect_filled(rect, 0.0, land.sky);
    let scale = (rect.size() / vec2(700.0, 540.0)).max_elem();
    let canvas = &mut Canvas::at(painter, rect.center() - vec2(880.0, 430.0) * scale, scale);
    scenery::stars(canvas, Backdrop::still(0.0));
    planets::draw(canvas, Backdrop::still(0.0), planet);
    canvas.paint(painter);
}

/// Paints a new alien in `rect` with what it does, as it is so many `seconds` into its card.
pub fn paint_newcomer(painter: &Painter, rect: Rect, kind: AlienKind, seconds: f32) {
    painter.rect_filled(rect, RADIUS, space::SKY);
    let canvas = &mut Canvas::at(painter, rect.center(), rect.size().min_elem() / 92.0);
    let (cycle, mut centre) = ((seconds * 0.8).fract(), pos2(0.0, 2.0 * (3.0 * seconds).sin()));
    match kind {
        AlienKind::Hauler => {
            centre.y -= 20.0;
            for x in [-18.0, 18.0] {
                sprites::beam(canvas, centre, pos2(x, 40.0), space::HAULER, cycle);
                sprites::person(canvas, centre + vec2(x, 45.0), 0.5, 0.8);
            }
        }
        AlienKind::Lancer => {
            canvas.line(&[pos2(-20.0, 0.0), pos2(44.0, 0.0)], Pen::plain(space::HAZARD, 2.0));
            centre = pos2(-22.0 + 44.0 * (4.0 * cycle - 3.0).max(0.0), 0.0);
        }
        AlienKind::Warden => {
            centre.x += 14.0;
            sprites::laser(
                canvas,
                pos2(-44.0, 0.0),
                pos2(-42.0 + 38.0 * cycle, 0.0),
                space::CANOPY,
            );
        }
        _ => {
            centre.x -= 22.0;
            canvas.line(
                &[centre, centre.lerp(pos2(30.0, 0.0), cycle)],
                Pen::neon(space::SNATCHER, 2.0),
            );
            sprites::person(canvas, pos2(32.0, 0.0), 0.5, 0.8);
        }
    }
    alien(canvas, kind, Pose::at(centre));
    canvas.paint(painter);
}

fn alien(canvas: &mut Canvas, kind: AlienKind, pose: Pose) {
    Sprite::of(kind).draw(canvas, pose);
    if kind == AlienKind::Warden {
        sprites::shield(canvas, pose, 1.0);
    }
}
