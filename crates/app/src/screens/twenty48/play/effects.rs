//! What is only for show: the gain that floats up from the score, and confetti.

use dice::Dice;
use egui::emath::Rot2;
use egui::{Painter, Rect, Shape, Stroke, Vec2, vec2};
use twenty48::Event;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{TextStyle, Theme, motion};
use ui_kit::widgets::Label;

use super::layout::Places;
use crate::views::twenty48::TileColours;

/// Square points of stage for each piece, so that a small board is no more hidden than a large one.
const ROOM_PER_PIECE: f32 = 2500.0;
const MOST_PIECES: u32 = 140;

/// The effects under way, with the times at which they began.
#[derive(Default)]
pub struct Effects {
    gain: Option<(u128, f64)>,
    confetti: Option<f64>,
}

impl Effects {
    pub fn start(&mut self, events: &[Event], now: f64) {
        for event in events {
            match *event {
                Event::Slid { gained, .. } if gained > 0 => self.gain = Some((gained, now)),
                Event::Undone(_) => self.gain = None,
                Event::Won => self.confetti = Some(now),
                _ => {}
            }
        }
    }

    pub fn paint(&self, painter: &Painter, places: &Places) {
        let ctx = painter.ctx();
        let progress = |since: f64, seconds: f32| {
            let progress = (ctx.time() - since) as f32 / seconds;
            (progress < 1.0).then(|| ctx.request_repaint()).map(|()| progress)
        };
        if let Some((gain, since)) = self.gain
            && let Some(progress) = progress(since, motion::GAIN)
        {
            paint_gain(painter, places.stats.score, gain, progress);
        }
        if let Some(since) = self.confetti.filter(|_| !Theme::of(ctx).reduced_motion)
            && let Some(progress) = progress(since, motion::CONFETTI)
        {
            paint_confetti(painter, places.board_room, progress);
        }
    }
}

fn paint_gain(painter: &Painter, score: Rect, gain: u128, progress: f32) {
    let theme = Theme::of(painter.ctx());
    let below = if theme.reduced_motion { 0.0 } else { 0.2 * (1.0 - motion::ease_out(progress)) };
    // Beside the caption, since a long score fills its own line.
    let line = score.inset(theme.sizes.padding, 0.0).row(0, 2, 0.0).column(1, 2, 0.0);
    let colour = theme.colours.good.gamma_multiply(1.0 - progress.powi(3));
    let label = Label::new(format!("+{}", number(gain)), TextStyle::HEADING).colour(colour);
    label.right().paint(painter, line.translate(Vec2::DOWN * below * score.height()));
}

/// Small, sparse pieces thrown up from the lower corners, so the board can be read through them.
fn paint_confetti(painter: &Painter, stage: Rect, progress: f32) {
    // The same dice on every frame give each piece the same flight.
    let mut dice = Dice::new(2048);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    let thrown = 1.0 - (-9.0 * progress).exp();
    for piece in 0..((stage.area() / ROOM_PER_PIECE) as u32).min(MOST_PIECES) {
        let (corner, inward) = if piece.is_multiple_of(2) { (0.0, 1.0) } else { (1.0, -1.0) };
        let (reach, height, weight, phase) = (share(), 0.4 + 0.75 * share(), share(), share());
        let spin = (phase + progress * (2.0 + 2.0 * weight)) * std::f32::consts::TAU;
        let x = corner + inward * 0.9 * reach * thrown + 0.012 * spin.sin();
        let y = 1.0 - height * thrown + (0.5 + 0.5 * weight) * progress.powf(1.6);
        let (centre, turn) = (stage.lerp_inside([x, y]), Rot2::from_angle(spin / 2.0));
        let half = vec2(6.0, 1.0 + 2.5 * spin.cos().abs());
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = corners.map(|(x, y)| centre + turn * (vec2(x, y) * half));
        let colour = TileColours::of([3, 7, 8, 10, 11, 12, 14][piece as usize % 7]).fill;
        let colour = colour.gamma_multiply((4.0 * (1.0 - progress)).min(1.0));
        painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
    }
}
