//! The graph of the outlook through the game. A click or a drag on it goes to that move.

use egui::accesskit::Role;
use egui::{CursorIcon, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2};
use twenty48_ai::Level;
use twenty48_ai::review::{Grade, MoveReview};
use ui_kit::layout::Cut;
use ui_kit::text::percent;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::Label;

use super::curve::Curve;
use crate::views::twenty48::coach::marks::{paint_mark, paint_shape};

/// A click this near a dot means that dot.
const SNAP: f32 = 10.0;
const LARGEST_DOT: f32 = 5.0;

/// The graph of a game of `turns` steps, with the one at `cursor` marked.
pub struct Graph<'a> {
    pub curve: &'a Curve,
    pub turns: usize,
    pub cursor: usize,
}

impl Graph<'_> {
    /// Draws the graph, and returns the turn that the player points at while pressing.
    pub fn at(&self, ui: &Ui, mut rect: Rect) -> Option<usize> {
        let axis = (!Theme::of(ui).sizes.is_phone()).then(|| rect.cut_left(34.0, 2.0));
        let plot = rect.inset(LARGEST_DOT, LARGEST_DOT);
        // The keys that step through the game work wherever the focus is, so it takes none.
        let response = ui.interact(rect, ui.auto_id_with("graph"), Sense::CLICK | Sense::DRAG);
        let name = tr!(ui, "review-graph");
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let (painter, colours) = (ui.painter(), Theme::of(ui).colours);
        self.paint_rules(painter, plot, axis);
        self.paint_curve(painter, plot);
        let pointed = response.hover_pos().map(|pointer| self.turn_at(plot, pointer));
        for (turn, colour) in [(pointed, colours.line), (Some(self.cursor), colours.text)] {
            if let Some(turn) = turn {
                painter.vline(self.place(plot, turn, 0.0).x, rect.y_range(), (1.5, colour));
            }
        }
        self.paint_dots(painter, plot);
        let pressed = response.interact_pointer_pos();
        response.on_hover_cursor(CursorIcon::PointingHand);
        pressed.map(|pointer| self.turn_at(plot, pointer))
    }

    /// By the AI's judge most of a game is played at the top of the scale, so that is stretched.
    fn is_stretched(&self) -> bool {
        let opinion = self.curve.points().first().and_then(|point| point.opinion);
        opinion.is_some_and(|opinion| opinion.level == Level::Ai)
    }

    fn place(&self, plot: Rect, turn: usize, health: f32) -> Pos2 {
        let depth = if self.is_stretched() { (1.0 - health).sqrt() } else { 1.0 - health };
        plot.lerp_inside([turn as f32 / self.turns.max(1) as f32, depth])
    }

    fn paint_rules(&self, painter: &Painter, plot: Rect, axis: Option<Rect>) {
        for health in [0.0, 0.5, 1.0].into_iter().chain(self.is_stretched().then_some(0.9)) {
            let y = self.place(plot, 0, health).y;
            painter.hline(plot.x_range(), y, (1.0, Theme::of(painter.ctx()).colours.raised));
            let Some(axis) = axis else { continue };
            let label = Label::new(percent(health), TextStyle::FINE).dim().right();
            label.paint(painter, axis.with_min_y(y - 6.0).with_max_y(y + 6.0));
        }
    }

    fn dots(&self, plot: Rect) -> impl Iterator<Item = (Pos2, &MoveReview)> {
        let flagged = self.curve.points().iter().filter(|point| point.is_flagged());
        flagged.map(move |point| (self.place(plot, point.turn, point.health), point))
    }

    fn turn_at(&self, plot: Rect, pointer: Pos2) -> usize {
        let near = self.dots(plot).map(|(place, point)| (place.distance(pointer), point.turn));
        let dot = near.filter(|&(distance, _)| distance < SNAP).min_by(|a, b| a.0.total_cmp(&b.0));
        let share = ((pointer.x - plot.left()) / plot.width().max(1.0)).clamp(0.0, 1.0);
        dot.map_or((share * self.turns as f32).round() as usize, |(_, turn)| turn)
    }

    fn paint_curve(&self, painter: &Painter, plot: Rect) {
        let colour = Theme::of(painter.ctx()).colours.info;
        let place = |point: &MoveReview| self.place(plot, point.turn, point.health);
        let line: Vec<_> = self.curve.points().iter().map(place).collect();
        let mut area = Mesh::default();
        for (&top, index) in line.iter().zip(0..) {
            let height = (plot.bottom() - top.y) / plot.height().max(1.0);
            area.colored_vertex(top, colour.gamma_multiply(0.04 + 0.18 * height));
            area.colored_vertex(pos2(top.x, plot.bottom()), colour.gamma_multiply(0.04));
            if index > 0 {
                area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        painter.add(area);
        // A joined line grows spikes at the sharp turns that a blunder makes.
        let stroke = Stroke::new(2.0, colour);
        painter.extend(line.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    }

    fn paint_dots(&self, painter: &Painter, plot: Rect) {
        let colours = Theme::of(painter.ctx()).colours;
        for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
            for (place, _) in self.dots(plot).filter(|(_, point)| point.grade() == Some(grade)) {
                paint_shape(painter, place, dot_radius(grade) + 1.2, grade, colours.panel);
                paint_mark(painter, place, dot_radius(grade), grade);
            }
        }
    }
}

/// The worse the move, the larger its mark.
fn dot_radius(grade: Grade) -> f32 {
    match grade {
        Grade::Blunder => LARGEST_DOT,
        Grade::Mistake => 0.8 * LARGEST_DOT,
        _ => 0.6 * LARGEST_DOT,
    }
}
