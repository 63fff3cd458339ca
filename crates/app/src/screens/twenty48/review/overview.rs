//! What the review says of the whole game: its figures, its graph and its turning points.

use egui::{Key, Rect, Ui, UiBuilder};
use twenty48_ai::coach::Report;
use twenty48_ai::review::{Basis, Grade};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::text::{number, percent};
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Card, Label, Stat, panel, progress_bar};

use super::graph::Graph;
use super::job::ReviewJob;
use super::timing::Timing;
use super::{Intent, words};
use crate::views::twenty48::ReplayCursor;
use crate::views::twenty48::coach::marks::{grade_colour, paint_mark};

const TURNING_POINT_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

pub fn stats(ui: &mut Ui, mut rect: Rect, review: &Report) {
    let theme = Theme::of(ui);
    let (gap, quarter) = (theme.sizes.gap, rect.column(0, 4, theme.sizes.gap).width());
    // "Inaccuracies" is half as long again as the other names.
    let [first, others @ ..] =
        [0.95, 1.2, 0.9, 0.95].map(|share| rect.cut_left(share * quarter, gap));
    Stat::new(tr!(ui, "review-accuracy"), accuracy(review)).at(ui, first);
    if let Some(why) = withheld(ui, review) {
        let mut room = first.inset(theme.sizes.padding, 6.0);
        room.cut_left(22.0, 0.0);
        Label::new(why, TextStyle::FINE)
            .dim()
            .wrapped()
            .at(ui, room.cut_bottom(room.height() * 0.6, 0.0));
    }
    for ((grade, name), rect) in counted_grades(ui).into_iter().zip(others) {
        let count = review.count(grade);
        let colour =
            if count == 0 { theme.colours.dim } else { grade_colour(theme.colours, grade) };
        Stat::new(name, number(count)).colour(colour).at(ui, rect);
        let corner = rect.inset(theme.sizes.padding + 6.0, rect.height() * 0.36).right_bottom();
        paint_mark(ui.painter(), corner, 6.0, grade);
    }
}

pub fn accuracy(review: &Report) -> String {
    review.accuracy().map_or("–".to_owned(), |of_100| percent(of_100 as f32 / 100.0))
}

/// Why there is no accuracy, once it is certain that there will be none.
pub fn withheld(ui: &Ui, review: &Report) -> Option<String> {
    (review.is_complete() && review.accuracy().is_none()).then(|| tr!(ui, "review-no-accuracy"))
}

/// The grades that are counted, each with the name of its count.
pub fn counted_grades(ui: &Ui) -> [(Grade, String); 3] {
    [
        (Grade::Inaccuracy, tr!(ui, "review-inaccuracies")),
        (Grade::Mistake, tr!(ui, "review-mistakes")),
        (Grade::Blunder, tr!(ui, "review-blunders")),
    ]
}

/// The graph, over the review's progress or, once it is done, the turning points.
pub fn outlook(
    ui: &mut Ui,
    rect: Rect,
    job: &ReviewJob,
    replay: &ReplayCursor,
    timing: Option<&Timing>,
) -> Option<Intent> {
    const LEAST_HEIGHT_FOR_CAPTION: f32 = 130.0;
    let sizes = Theme::of(ui).sizes;
    let mut room = panel(ui, rect);
    let is_rough = job.report.basis() == Some(Basis::RuleOfThumb);
    if room.height() > LEAST_HEIGHT_FOR_CAPTION || is_rough {
        let mut line = room.cut_top(18.0, 4.0);
        if is_rough {
            let caveat = Label::new(tr!(ui, "coach-rule-of-thumb"), TextStyle::SMALL).right();
            caveat
                .colour(Theme::of(ui).colours.warning)
                .at(ui, line.cut_right(line.width() * 0.6, 0.0));
        }
        Label::caption(tr!(ui, "review-graph")).paint(ui.painter(), line);
    }
    let foot = room.cut_bottom(if sizes.compact { 28.0 } else { 34.0 }, sizes.gap * 0.7);
    if let Some(timing) = timing {
        timing.line(ui, room.cut_bottom(Timing::LINE, 2.0));
    }
    let graph = Graph { curve: &job.curve, turns: replay.length(), cursor: replay.position() };
    let pointed = graph.at(ui, room).map(Intent::Go);
    // A scope, so that the buttons after these keep their ids and the focus as these come and go.
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("foot"));
    if job.report.is_complete() {
        turning_points(ui, foot, &job.report, replay.position()).or(pointed)
    } else {
        progress(ui, foot, job).or(pointed)
    }
}

/// How far an unfinished review is, and the words and the intent of the button beside that.
pub fn progress_words(ui: &Ui, job: &ReviewJob) -> (String, String, Intent) {
    let (status, button, intent) = if job.is_running() {
        ("review-progress", "review-stop", Intent::Stop)
    } else {
        ("review-stopped", "review-restart", Intent::Restart)
    };
    (
        tr!(ui, status, done = job.report.moves().len(), total = job.report.total()),
        tr!(ui, button),
        intent,
    )
}

fn progress(ui: &mut Ui, mut row: Rect, job: &ReviewJob) -> Option<Intent> {
    let (status, button, intent) = progress_words(ui, job);
    let theme = Theme::of(ui);
    let button = Button::new(button).shortcut(Shortcut::key(Key::F3));
    let pressed = button.at(ui, row.cut_right((row.width() * 0.36).min(150.0), theme.sizes.gap));
    let share = job.report.moves().len() as f32 / job.report.total() as f32;
    progress_bar(ui.painter(), row.cut_bottom(5.0, 2.0), share, theme.colours.info);
    Label::new(status, TextStyle::SMALL).dim().at(ui, row);
    pressed.then_some(intent)
}

fn turning_points(ui: &mut Ui, mut row: Rect, review: &Report, cursor: usize) -> Option<Intent> {
    let theme = Theme::of(ui);
    if review.turning_points().is_empty() {
        Label::new(tr!(ui, "review-no-turning-points"), TextStyle::SMALL).dim().at(ui, row);
        return None;
    }
    let caption = Label::caption(tr!(ui, "review-turning-points"));
    let width = caption.size(ui.painter(), 0.0).x.min(row.width() * 0.28);
    caption.wrapped().at(ui, row.cut_left(width + 2.0, theme.sizes.gap));
    let mut intent = None;
    let points = review.turning_points().iter().map(|episode| episode.first);
    for (index, (point, key)) in points.zip(TURNING_POINT_KEYS).enumerate() {
        let chip = row.column(index, TURNING_POINT_KEYS.len(), theme.sizes.gap / 2.0);
        let grade = words::verdict_name(ui, point.verdict);
        let name = tr!(ui, "review-turning-point", number = point.number, grade = grade);
        let card = Card::new(&name).selected(point.turn == cursor).at(ui, chip);
        if card.clicked() || Shortcut::key(key).pressed(ui) {
            intent = Some(Intent::Go(point.turn));
        }
        let grade = point.grade().unwrap_or(Grade::Best);
        let colour = grade_colour(theme.colours, grade);
        ui.painter().rect_filled(chip, RADIUS, colour.gamma_multiply(0.14));
        let label = Label::new(number(point.number), TextStyle::OPTION);
        let width = label.size(ui.painter(), 0.0).x + 16.0;
        let mut room = chip.inset(4.0, 0.0).centre(egui::vec2(width, chip.height()));
        paint_mark(ui.painter(), room.cut_left(10.0, 6.0).center(), 4.5, grade);
        label.colour(colour).paint(ui.painter(), room);
    }
    intent
}
