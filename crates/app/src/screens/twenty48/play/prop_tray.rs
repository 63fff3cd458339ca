//! The three props, with how many of each are in hand.

use egui::{Align2, Color32, Key, Painter, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use twenty48::{Hand, Prop, Step};
use ui_kit::keys::key_name;
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Card, Label};

use super::input::prop_keys;
use super::intent::Intent;
use super::round::Round;
use crate::views::twenty48::words::prop_name;

pub fn show(ui: &mut Ui, tray: Option<Rect>, round: &Round) -> Option<Intent> {
    let tray = tray?;
    let mut pressed = None;
    for ((prop, key), rect) in prop_keys().zip(tray.columns::<3>((tray.width() * 0.025).min(8.0))) {
        let count = round.game.hand().count(prop);
        let label = tr!(ui, "play-prop-count", prop = prop_name(ui, prop), count = count);
        let is_taken_up = round.aim.is_some_and(|aim| aim.prop == prop);
        let response = Card::new(&label).selected(is_taken_up).at(ui, rect);
        let advice = round.hint().map(|hint| hint.step);
        let is_hinted = matches!(advice, Some(Step::Prop(usage)) if usage.prop() == prop);
        paint_card(ui, rect, (prop, key), count, is_hinted);
        let earning = tr!(ui, "play-prop-earned-by", tile = prop.earned_by().to_string());
        if response.on_hover_text(earning).clicked() {
            pressed = Some(Intent::TakeUp(prop));
        }
    }
    pressed
}

fn paint_card(ui: &Ui, rect: Rect, (prop, key): (Prop, Key), count: u8, is_hinted: bool) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let ink = match count {
        0 => colours.line,
        _ if is_hinted => colours.accent,
        _ => colours.info,
    };
    let mut room = rect.inset((rect.width() - 60.0).clamp(0.0, 5.0), rect.height() * 0.1);
    // A low card has its picture beside its name, and a tall one above it.
    let is_low = room.width() > 1.9 * room.height();
    if !Theme::of(ui).touch {
        let corner = if is_low { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
        let key = Label::new(key_name(key), TextStyle::FINE).dim();
        key.align(corner).paint(painter, room.inset(2.0, 0.0));
    }
    let picture = if is_low {
        room.cut_left(room.height() * 0.85, 2.0)
    } else {
        room.cut_top(room.height() * 0.5, 0.0)
    };
    paint_icon(
        painter,
        picture.centre(Vec2::splat((picture.size().min_elem() * 0.85).min(28.0))),
        prop,
        ink,
    );
    let pips = room.cut_bottom(room.height() * 0.3, 0.0);
    for pip in 0..Hand::MOST {
        let centre = pos2(pips.center().x + 10.0 * (f32::from(pip) - 1.0), pips.center().y);
        painter.circle_filled(centre, 3.0, if pip < count { ink } else { colours.line });
    }
    let name = Label::new(prop_name(ui, prop), TextStyle::SMALL).centred();
    if count == 0 { name.dim() } else { name }.paint(painter, room);
}

fn paint_icon(painter: &Painter, rect: Rect, prop: Prop, ink: Color32) {
    let at = |x, y| rect.center() + vec2(x, y) * rect.width() / 2.0;
    let line = |from, to, width: f32| {
        painter.line_segment([from, to], Stroke::new(width * rect.width(), ink));
    };
    let solid = |points| painter.add(Shape::convex_polygon(points, ink, Stroke::NONE));
    match prop {
        Prop::Hammer => {
            line(at(-0.85, 0.85), at(0.3, -0.3), 0.14);
            line(at(-0.2, -0.8), at(0.8, 0.2), 0.36);
        }
        Prop::Swap => {
            for side in [1.0, -1.0] {
                line(at(-0.9 * side, -0.45 * side), at(0.4 * side, -0.45 * side), 0.13);
                let head = [(1.0, -0.45), (0.3, 0.0), (0.3, -0.9)];
                solid(head.map(|(x, y)| at(x * side, y * side)).to_vec());
            }
        }
        _ => {
            for ray in 0..8u8 {
                let heading = Vec2::angled(f32::from(ray) * std::f32::consts::FRAC_PI_4);
                let (inner, outer) = (heading * 0.4, heading);
                line(at(inner.x, inner.y), at(outer.x, outer.y), 0.12);
            }
        }
    }
}
