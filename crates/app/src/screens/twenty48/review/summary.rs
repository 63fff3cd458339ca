//! The whole game on one small card, for a phone: a line of figures over the graph.

use egui::accesskit::Role;
use egui::{Rect, Ui, UiBuilder, vec2};
use twenty48_ai::coach::Report;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, describe};

use super::graph::Graph;
use super::job::ReviewJob;
use super::timing::Timing;
use super::{Intent, overview};
use crate::views::twenty48::ReplayCursor;
use crate::views::twenty48::coach::marks::paint_mark;

/// The height of the card, without a line on move times.
pub const HEIGHT: f32 = 84.0;
const LINE: f32 = 22.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    job: &ReviewJob,
    replay: &ReplayCursor,
    timing: Option<&Timing>,
) -> Option<Intent> {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    ui.painter().rect_filled(rect, RADIUS, colours.panel);
    // A scope, so that the buttons after this card keep their ids as its own comes and goes.
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("summary"));
    let mut room = rect.inset(sizes.padding, 5.0);
    let line = room.cut_top(LINE, 0.0);
    let mut intent = None;
    if job.report.is_complete() {
        figures(ui, line, &job.report);
        if let Some(timing) = timing {
            timing.line(ui, room.cut_top(Timing::LINE, 0.0));
        }
    } else {
        let (status, button, toggle) = overview::progress_words(ui, job);
        Label::new(status, TextStyle::SMALL).dim().at(ui, line);
        let place = room.cut_right(96.0, sizes.gap).centre(vec2(96.0, sizes.control));
        intent = Button::new(button).at(ui, place).then_some(toggle);
    }
    let graph = Graph { curve: &job.curve, turns: replay.length(), cursor: replay.position() };
    graph.at(ui, room).map(Intent::Go).or(intent)
}

/// The accuracy, and each grade's count beside the mark that it has on the graph.
fn figures(ui: &mut Ui, mut line: Rect, review: &Report) {
    for (grade, name) in overview::counted_grades(ui).into_iter().rev() {
        let count = number(review.count(grade));
        let label = Label::new(&count, TextStyle::OPTION);
        let mut rect = line.cut_right(label.size(ui.painter(), 0.0).x + 16.0, 10.0);
        describe(ui, rect, Role::Label, &format!("{name}: {count}"));
        paint_mark(ui.painter(), rect.cut_left(12.0, 4.0).center(), 5.0, grade);
        label.paint(ui.painter(), rect);
    }
    let accuracy = format!("{}: {}", tr!(ui, "review-accuracy"), overview::accuracy(review));
    Label::new(overview::withheld(ui, review).unwrap_or(accuracy), TextStyle::OPTION).at(ui, line);
}
