//! The strip above the playfield: the score, what is left, and the scanner.

use defender::World;
use egui::accesskit::Role;
use egui::{Color32, Pos2, Rect, Ui, Vec2, pos2, vec2};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Label, describe};

use super::canvas::{Canvas, Pen};
use super::moment::Moment;
use super::sprites::Pose;
use super::{scanner, sprites};
use crate::views::defender::space;

/// With this much height the scanner has a row of its own, under the figures.
pub const TWO_ROWS: f32 = 172.0;
/// More ships or bombs than this are shown as one and a number.
const MOST_ICONS: u32 = 5;
/// So few people left are shown in red.
const FEW_PEOPLE: usize = 2;

pub fn show(ui: &mut Ui, rect: Rect, moment: &Moment<'_>, calm: bool) {
    let mut canvas = Canvas::at(ui.painter(), Pos2::ZERO, 1.0);
    let ceiling = [rect.left_bottom(), rect.right_bottom()].map(|end| end - vec2(0.0, 1.0));
    canvas.line(&ceiling, Pen::neon(space::CEILING, 2.0));
    canvas.paint(ui.painter());

    let mut room = rect.inset(rect.width() / 32.0, 0.0);
    let (scanner, scale) = if rect.height() >= TWO_ROWS {
        room.cut_bottom(12.0, 0.0);
        (room.cut_bottom(72.0, 4.0), 0.8)
    } else {
        let scale = rect.height() / 120.0;
        (rect.centre(vec2(600.0, 92.0) * scale), scale)
    };
    scanner::paint(ui.painter(), scanner, moment, calm);
    describe(ui, scanner, Role::Image, &tr!(ui, "defender-scanner"));
    let mut room = room.centre(vec2(room.width(), 84.0 * scale));
    let (left, right) = (room.cut_left(280.0 * scale, 0.0), room.cut_right(262.0 * scale, 0.0));
    figures(ui, [left, right], moment.world, scale);
}

fn figures(ui: &mut Ui, [mut left, mut right]: [Rect; 2], world: &World, scale: f32) {
    let ships = left.cut_bottom(20.0 * scale, 2.0 * scale);
    let mut bombs = right.cut_bottom(20.0 * scale, 2.0 * scale);
    figure(ui, left, "defender-score", &number(world.score()), space::INK.text, 36.0 * scale);
    let people = world.people().len();
    let worry = if people <= FEW_PEOPLE { space::INK.danger } else { space::INK.text };
    let counts = [
        ("defender-level", number(world.level()), space::INK.text),
        ("defender-aliens", number(world.aliens_left()), space::INK.text),
        ("defender-people", number(people), worry),
    ];
    for ((key, count, colour), rect) in counts.into_iter().zip(right.columns::<3>(8.0 * scale)) {
        figure(ui, rect, key, &count, colour, 30.0 * scale);
    }
    stock(ui, ships, "defender-ships", world.ships(), 44.0 * scale, |canvas| {
        sprites::ship(canvas, Pose::at(pos2(30.0, 0.0)));
    });
    if world.tuning().stock.bombs > 0 {
        let caption = bombs.cut_left(bombs.width() * 0.46, 4.0);
        Label::caption(tr!(ui, "defender-bombs"))
            .colour(space::INK.dim)
            .paint(ui.painter(), caption);
        if world.bombs() == 0 {
            Label::new("0", TextStyle::STRONG).colour(space::INK.dim).paint(ui.painter(), bombs);
        }
        stock(ui, bombs, "defender-bombs", world.bombs(), 24.0 * scale, |canvas| {
            canvas.ring(pos2(22.0, 0.0), Vec2::splat(22.0), Pen::neon(space::SPARK, 5.0));
            canvas.disc(pos2(22.0, 0.0), 10.0, space::SPARK);
        });
    }
}

fn figure(ui: &mut Ui, mut rect: Rect, key: &str, figure: &str, colour: Color32, size: f32) {
    let name = tr!(ui, key);
    describe(ui, rect, Role::Label, &format!("{name}: {figure}"));
    let caption = rect.cut_top(rect.height() * 0.32, 0.0);
    Label::caption(name).colour(space::INK.dim).paint(ui.painter(), caption);
    Label::new(figure, TextStyle::FIGURE.sized(size)).colour(colour).paint(ui.painter(), rect);
}

/// A row of `count` icons, `pitch` apart. `icon` draws one on a canvas where that pitch is 76.
fn stock(ui: &mut Ui, mut row: Rect, key: &str, count: u32, pitch: f32, icon: fn(&mut Canvas)) {
    describe(ui, row, Role::Label, &format!("{}: {count}", tr!(ui, key)));
    for _ in 0..if count > MOST_ICONS { 1 } else { count } {
        let place = row.cut_left(pitch, 0.0).left_center();
        let mut canvas = Canvas::at(ui.painter(), place, pitch / 76.0);
        icon(&mut canvas);
        canvas.paint(ui.painter());
    }
    if count > MOST_ICONS {
        let label = Label::new(format!("× {count}"), TextStyle::STRONG).colour(space::INK.text);
        label.paint(ui.painter(), row);
    }
}
