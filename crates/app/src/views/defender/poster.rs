//! Still pictures: the home screen's card, and the portraits on the Controls screen.

use defender::AlienKind;
use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use ui_kit::theme::{RADIUS, Theme};

use super::canvas::Canvas;
use super::scanner::Blip;
use super::sprites::{Pose, Sprite};
use super::{FIELD, scenery, sprites};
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
    scenery::stars(canvas, 0.0);
    scenery::stars(canvas, 3000.0);
    scenery::hills(canvas, 900.0, land);
    let corner = |index: usize| pos2(index as f32 * STRIDE, GROUND[(index + 4) % GROUND.len()]);
    scenery::ground(canvas, &(0..=40).map(corner).collect::<Vec<_>>(), land);

    sprites::person(canvas, corner(16) - vec2(0.0, 14.0), 1.0, -0.2);
    sprites::flame(canvas, Pose::at(pos2(501.0, 545.0)), 38.0);
    sprites::ship(canvas, Pose::at(pos2(530.0, 545.0)));
    sprites::laser(canvas, pos2(570.0, 548.0), pos2(715.0, 548.0), space::LASERS[0]);
    sprites::beam(canvas, pos2(780.0, 545.0), 596.0, 0.2);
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
    let canvas = &mut Canvas::at(painter, place(0.38), (rect.height() / 50.0).min(1.0));
    let pose = Pose::at(Pos2::ZERO);
    match thing {
        Blip::Ship => sprites::ship(canvas, pose),
        Blip::Person => sprites::person(canvas, Pos2::ZERO, 1.0, -0.2),
        Blip::Mine => sprites::mine(canvas, pose),
        Blip::Alien(kind) => Sprite::of(kind).draw(canvas, pose),
    }
    canvas.paint(painter);
    let canvas = &mut Canvas::at(painter, place(0.84), 1.0);
    thing.draw(canvas, pose);
    canvas.paint(painter);
}
