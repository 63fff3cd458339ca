//! The strip above the playfield: the score, what is left, and the scanner.

use defender::{NextShip, Seat, World};
use egui::accesskit::Role;
use egui::{Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Label, describe};

use super::canvas::{CLEAR, Canvas, Pen};
use super::layout::{BETWEEN, DashboardForm, GameLayout, TIGHT_ROW};
use super::moment::Moment;
use super::sprites::Pose;
use super::{scanner, space, sprites};

/// So few people left are shown in red.
const FEW_PEOPLE: usize = 2;

pub fn show(
    ui: &mut Ui,
    layout: &GameLayout,
    moment: &Moment<'_>,
    best: Option<i64>,
    reduced_motion: bool,
) {
    let world = moment.world;
    edges(ui, layout);
    let [left, scanner, right] = places(layout);
    scanner::paint(ui.painter(), scanner, moment, reduced_motion);
    describe(ui, scanner, Role::Image, &tr!(ui, "defender-scanner"));
    if let Some(scale) = full_scale(layout) {
        full_score(ui, left, world, best, scale);
        full_counts(ui, right, world, scale);
    } else {
        tight_score(ui, left, world, best);
        tight_counts(ui, right, world);
    }
}

/// The line along each playfield. Its glow lies on the dashboard, clear of a ship at the ceiling.
fn edges(ui: &Ui, layout: &GameLayout) {
    let (rect, glow) = (layout.dashboard, space::CEILING.gamma_multiply(0.3));
    let mut canvas = Canvas::at(ui.painter(), Pos2::ZERO, 1.0);
    canvas.gradient(rect.with_min_y(rect.bottom() - 8.0), CLEAR, glow);
    canvas.rect(
        rect.with_min_y(rect.bottom() - 3.0).translate(vec2(0.0, -1.0)).shrink2(vec2(0.0, 0.5)),
        space::CEILING,
    );
    if layout.second.is_some() {
        canvas.rect(rect.with_max_y(rect.top() + 2.0), space::CEILING);
    }
    canvas.paint(ui.painter());
}

/// The size of the text, if the dashboard has its full form.
fn full_scale(layout: &GameLayout) -> Option<f32> {
    match layout.form {
        DashboardForm::Full => Some(layout.dashboard.height() / 120.0),
        DashboardForm::Between => Some(0.8 * layout.dashboard.height() / BETWEEN),
        DashboardForm::Tight | DashboardForm::Stacked => None,
    }
}

/// The room for the score, the scanner and the counts.
fn places(layout: &GameLayout) -> [Rect; 3] {
    let (rect, pause) = (layout.dashboard, layout.pause);
    let short_of_pause =
        |rect: Rect| rect.with_max_x(rect.right().min(pause.left()).max(rect.left()));
    let scale = full_scale(layout).unwrap_or(1.0);
    let (mut row, scanner, gap) = match layout.form {
        DashboardForm::Full => {
            (rect.centre(vec2(1200.0, 84.0) * scale), vec2(600.0, 92.0) * scale, 30.0 * scale)
        }
        DashboardForm::Between => {
            (rect.centre(vec2(1560.0, 84.0) * scale), vec2(900.0, 80.0) * scale, 30.0 * scale)
        }
        DashboardForm::Tight => {
            let row = rect.centre(vec2(rect.width() - 20.0, 46.0));
            (row, vec2(rect.width() * 0.36, rect.height() - 14.0), 10.0)
        }
        DashboardForm::Stacked => {
            let mut room = rect.inset(10.0, 0.0);
            let mut row = room.cut_top(TIGHT_ROW, 0.0).inset(0.0, 4.0);
            let counts = row.cut_right(row.width() * 0.42, 8.0);
            return [row, short_of_pause(room.inset(0.0, 9.0)), counts];
        }
    };
    let side = (row.width() - scanner.x) / 2.0 - gap;
    [row.cut_left(side, 0.0), rect.centre(scanner), short_of_pause(row.cut_right(side, 0.0))]
}

fn full_score(ui: &mut Ui, mut room: Rect, world: &World, best: Option<i64>, scale: f32) {
    let mut row = room.cut_bottom(20.0 * scale, 2.0 * scale);
    let [_, corner] = room.with_max_y(room.top() + room.height() * 0.32).columns(0.0);
    best_score(ui, corner, best, world.score());
    figure(ui, room, "defender-score", &number(world.score()), space::INK.text, 1.3 * scale);
    next_ship(ui, row.cut_right(80.0 * scale, 4.0), world);
    ships(ui, row, world, 44.0 * scale);
}

fn full_counts(ui: &mut Ui, mut room: Rect, world: &World, scale: f32) {
    let mut row = room.cut_bottom(20.0 * scale, 2.0 * scale);
    for ((key, count, colour), rect) in
        counts(world).into_iter().zip(room.columns::<3>(8.0 * scale))
    {
        figure(ui, rect, key, &count, colour, 1.1 * scale);
    }
    if world.tuning().stock.bombs > 0 {
        let caption = Label::caption(tr!(ui, "defender-bombs")).colour(space::INK.dim);
        caption.paint(ui.painter(), row.cut_left(row.width() * 0.5, 4.0));
        bombs(ui, row, world, 24.0 * scale);
    }
}

fn tight_score(ui: &mut Ui, room: Rect, world: &World, best: Option<i64>) {
    let [mut upper, mut lower] = room.rows(0.0);
    let score = number(world.score());
    let label = Label::new(&score, TextStyle::HEADING).colour(space::INK.text);
    let place = upper.cut_left(label.size(ui.painter(), 0.0).x + 1.0, 6.0);
    label.paint(ui.painter(), place);
    describe(ui, place, Role::Label, &format!("{}: {score}", tr!(ui, "defender-score")));
    best_score(ui, upper, best, world.score());
    next_ship(ui, lower.cut_right(lower.width() * 0.24, 4.0), world);
    if world.tuning().stock.bombs > 0 {
        bombs(ui, lower.cut_right(lower.width() * 0.42, 2.0), world, 18.0);
    }
    ships(ui, lower, world, 26.0);
}

fn tight_counts(ui: &mut Ui, mut room: Rect, world: &World) {
    let [upper, lower] = room.cut_right(160.0, 0.0).rows(0.0);
    let [aliens, people] = lower.columns(4.0);
    for ((key, count, colour), rect) in counts(world).into_iter().zip([upper, aliens, people]) {
        let name = tr!(ui, key);
        describe(ui, rect, Role::Label, &format!("{name}: {count}"));
        let label = Label::new(format!("{name} {count}"), TextStyle::SMALL).colour(colour);
        label.right().paint(ui.painter(), rect);
    }
}

fn counts(world: &World) -> [(&'static str, String, Color32); 3] {
    let people = world.people().len();
    let colour = if people <= FEW_PEOPLE { space::INK.danger } else { space::INK.text };
    [
        ("defender-level", number(world.level()), space::INK.text),
        ("defender-aliens", number(world.aliens_left()), space::INK.text),
        ("defender-people", number(people), colour),
    ]
}

fn figure(ui: &mut Ui, mut rect: Rect, key: &str, figure: &str, colour: Color32, scale: f32) {
    let name = tr!(ui, key);
    describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
    let caption = rect.cut_top(rect.height() * 0.32, 0.0);
    Label::caption(name).colour(space::INK.dim).paint(ui.painter(), caption);
    Label::new(figure, TextStyle::FIGURE.scaled(scale)).colour(colour).paint(ui.painter(), rect);
}

/// The score to beat, which turns green once it is beaten.
fn best_score(ui: &mut Ui, rect: Rect, best: Option<i64>, score: i64) {
    let Some(best) = best else { return };
    let colour = if score > best { space::INK.good } else { space::INK.dim };
    let label = Label::new(tr!(ui, "defender-best", score = best), TextStyle::SMALL);
    label.colour(colour).right().at(ui, rect);
}

/// A bar that fills toward the next extra ship.
fn next_ship(ui: &mut Ui, rect: Rect, world: &World) {
    let (key, done, needed) = match world.next_ship() {
        Some(NextShip::Levels { done, needed }) => ("defender-next-ship-levels", done, needed),
        Some(NextShip::Points { done, needed }) => ("defender-next-ship-points", done, needed),
        _ => return,
    };
    describe(ui, rect, Role::Label, &tr!(ui, key, left = needed - done));
    let mut bar = rect;
    let plus = Label::new("+1", TextStyle::SMALL).colour(space::INK.dim).right();
    plus.paint(ui.painter(), bar.cut_right(18.0, 3.0));
    let mut bar = bar.centre(vec2(bar.width(), 5.0));
    ui.painter().rect_filled(bar, 2.5, space::INK.line);
    let filled = bar.cut_left(bar.width() * done as f32 / needed as f32, 0.0);
    ui.painter().rect_filled(filled, 2.5, space::INK.good);
}

fn ships(ui: &mut Ui, row: Rect, world: &World, pitch: f32) {
    stock(ui, row, "defender-ships", world.ships(), pitch, |canvas| {
        sprites::ship(canvas, Pose::at(pos2(30.0, 0.0)), Seat::First);
    });
}

fn bombs(ui: &mut Ui, row: Rect, world: &World, pitch: f32) {
    stock(ui, row, "defender-bombs", world.bombs(), pitch, |canvas| {
        canvas.ring(pos2(22.0, 0.0), Vec2::splat(22.0), Pen::neon(space::SPARK, 5.0));
        canvas.disc(pos2(22.0, 0.0), 10.0, space::SPARK);
    });
}

/// A row of `count` icons, `pitch` apart, or one icon and the number if that would not show it.
/// `icon` draws one on a canvas where that pitch is 76.
fn stock(ui: &mut Ui, mut row: Rect, key: &str, count: u32, pitch: f32, icon: fn(&mut Canvas)) {
    describe(ui, row, Role::Label, &format!("{}: {count}", tr!(ui, key)));
    let is_written = count == 0 || count as f32 * pitch > row.width() + 0.2 * pitch;
    for _ in 0..if is_written { 1 } else { count } {
        let place = row.cut_left(pitch, 0.0).left_center();
        let mut canvas = Canvas::at(ui.painter(), place, pitch / 76.0);
        icon(&mut canvas);
        canvas.paint(ui.painter());
    }
    if is_written {
        let label = Label::new(format!("×{count}"), TextStyle::SMALL).colour(space::INK.text);
        label.paint(ui.painter(), row);
    }
}
