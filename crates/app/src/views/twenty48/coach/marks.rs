//! Grades as colours and shapes, and moves as arrows in those shapes.

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use twenty48::Direction;
use twenty48_ai::review::Grade;
use ui_kit::layout::Cut;
use ui_kit::theme::{Palette, TextStyle, Theme};
use ui_kit::widgets::Label;

use super::words::grade_name;
use crate::views::twenty48::BoardView;
use crate::views::twenty48::board_view::unit;

pub fn grade_colour(colours: &Palette, grade: Grade) -> Color32 {
    match grade {
        Grade::Best => colours.good,
        Grade::Good => colours.info,
        Grade::Inaccuracy => colours.accent,
        Grade::Mistake => colours.warning,
        Grade::Blunder => colours.danger,
    }
}

/// The corners of a grade's shape, about 1 from its centre. The worse the grade, the sharper.
fn outline(grade: Grade) -> Vec<Vec2> {
    let regular = |corners: u8, radius: f32, turn: f32| {
        let angle =
            |corner| std::f32::consts::TAU * (f32::from(corner) + turn) / f32::from(corners);
        (0..corners).map(|corner| radius * Vec2::angled(angle(corner)).rot90()).collect()
    };
    match grade {
        Grade::Best => regular(24, 1.0, 0.0),
        Grade::Good => regular(5, 1.05, 0.0),
        Grade::Inaccuracy => regular(4, 1.1, 0.0),
        Grade::Mistake => regular(4, 1.15, 0.5),
        Grade::Blunder => vec![vec2(0.0, -1.15), vec2(1.0, 0.6), vec2(-1.0, 0.6)],
    }
}

/// Paints the shape of `grade` around `centre`.
pub fn paint_shape(painter: &Painter, centre: Pos2, radius: f32, grade: Grade, fill: Color32) {
    let corners = outline(grade).into_iter().map(|corner| centre + corner * radius).collect();
    painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
}

/// The same in the grade's own colour.
pub fn paint_mark(painter: &Painter, centre: Pos2, radius: f32, grade: Grade) {
    paint_shape(
        painter,
        centre,
        radius,
        grade,
        grade_colour(Theme::of(painter.ctx()).colours, grade),
    );
}

/// Cuts a pill with the shape and the name of `grade` off the left of `row`.
pub fn grade_badge(ui: &mut Ui, row: &mut Rect, grade: Grade) {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    let (fill, name) = (grade_colour(colours, grade), grade_name(ui, grade));
    let label = Label::new(name, TextStyle::TAG).colour(Palette::ink_on(fill));
    let width = label.size(ui.painter(), 0.0).x + 40.0;
    let mut pill = row.cut_left(width, sizes.gap).centre(vec2(width, 26.0));
    ui.painter().rect_filled(pill, pill.height() / 2.0, fill);
    paint_shape(
        ui.painter(),
        pill.cut_left(28.0, 0.0).center() + vec2(2.0, 0.0),
        5.5,
        grade,
        Palette::ink_on(fill),
    );
    label.at(ui, pill);
}

/// Paints an arrow on the shape of `grade`, at the edge that `direction` slides toward.
pub fn paint_arrow(painter: &Painter, view: &BoardView, direction: Direction, grade: Grade) {
    let (colours, (centre, radius)) =
        (Theme::of(painter.ctx()).colours, view.arrow_place(direction));
    // A shape stands with its top toward the move, so that the triangle points the way too.
    let turn = Rot2::from_angle(unit(direction).angle() - Vec2::UP.angle());
    let at = |point: Vec2| centre + turn * point * radius;
    let (fill, rim) =
        (grade_colour(colours, grade), Stroke::new(radius * 0.14, colours.background));
    painter.add(Shape::convex_polygon(outline(grade).into_iter().map(at).collect(), fill, rim));
    let (scale, lower) = if grade == Grade::Blunder { (0.66, 0.05) } else { (0.9, 0.0) };
    let (glyph, ink) = (|x, y| at(vec2(x, y) * scale + vec2(0.0, lower)), Palette::ink_on(fill));
    painter.line_segment([glyph(0.0, 0.55), glyph(0.0, -0.1)], (radius * 0.26 * scale, ink));
    let head = vec![glyph(0.0, -0.62), glyph(0.5, 0.0), glyph(-0.5, 0.0)];
    painter.add(Shape::convex_polygon(head, ink, Stroke::NONE));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grade_has_a_shape_of_its_own_that_fits_where_an_arrow_may_stand() {
        let shapes = Grade::ALL.map(outline);
        for (index, shape) in shapes.iter().enumerate() {
            assert!(!shapes[..index].contains(shape));
            assert!(shape.iter().all(|corner| corner.length() <= 1.2), "{shape:?}");
        }
    }
}
