//! The three medals. Each has an emblem of its own, and is a hollow ring until it is won.

use defender::Medal;
use egui::{Color32, Painter, Pos2, Vec2, pos2};

use super::canvas::{Canvas, Pen};
use super::space;
use super::sprites::Pose;

/// The radius at which they are designed.
const RADIUS: f32 = 16.0;

/// Paints a row of `medals`, each at its place on the screen, and won or not.
pub fn paint(
    painter: &Painter,
    radius: f32,
    medals: impl IntoIterator<Item = (Medal, Pos2, bool)>,
) {
    let scale = radius / RADIUS;
    let mut canvas = Canvas::at(painter, Pos2::ZERO, scale);
    for (medal, place, is_won) in medals {
        draw(&mut canvas, medal, place / scale, is_won);
    }
    canvas.paint(painter);
}

fn draw(canvas: &mut Canvas, medal: Medal, centre: Pos2, is_won: bool) {
    let ink: Color32 = if is_won { space::SKY } else { space::INK.dim.gamma_multiply(0.6) };
    if is_won {
        canvas.disc(centre, RADIUS, space::INK.accent);
    } else {
        canvas.ring(centre, Vec2::splat(RADIUS - 1.0), Pen::plain(ink, 1.5));
    }
    let (pose, pen) = (Pose::at(centre), Pen::plain(ink, 2.4));
    match medal {
        Medal::EveryoneAlive => {
            canvas.disc(pose.point([0.0, -6.0]), 4.2, ink);
            canvas.solid(&pose.path(&[[-4.0, 0.0], [4.0, 0.0], [7.5, 9.0], [-7.5, 9.0]]), ink);
        }
        Medal::NoShipLost => {
            canvas.solid(&pose.path(&[[11.0, 2.0], [-9.0, 6.0], [-7.0, -2.0]]), ink);
            canvas.solid(&pose.path(&[[-9.0, -8.0], [0.0, 1.0], [-7.0, 1.0]]), ink);
        }
        Medal::UnderPar => {
            canvas.line(
                &[pose.point([0.0, -10.0]), centre, pos2(centre.x + 7.0, centre.y + 4.0)],
                pen,
            );
        }
    }
}
