//! Words over the playfield: the level's banner, the cause of a loss, the tally and news.

use defender::{Phase, Tally, World};
use egui::accesskit::Role;
use egui::{Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{CARD_RADIUS, TextStyle};
use ui_kit::tr;
use ui_kit::widgets::{Label, announce, describe};

use super::Lens;
use super::moment::{Moment, seconds_of};
use crate::views::defender::{space, words};

/// Seconds from one line of the tally to the next.
const TALLY_LINE_DELAY: f32 = 0.14;
/// Words that would crowd a lower playfield go on under it.
const SMALL_FIELD: f32 = 280.0;
const LINES_UNDER: f32 = 60.0;

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    let (world, tally) = (moment.world, moment.world.tally());
    match world.phase() {
        Phase::Playing => {
            let title = tr!(ui, "defender-level-banner", level = tally.level);
            let orders =
                if tally.people == 0 { "defender-orders-alone" } else { "defender-orders" };
            let orders = tr!(ui, orders, people = tally.people);
            let opacity = fading(seconds_of(tally.ticks) as f32, space::BANNER);
            banner(ui, lens, (&title, &orders), space::INK.text, opacity);
        }
        Phase::ShipLost(pause) => {
            let cause = world.last_loss().map(|loss| words::loss(ui, loss)).unwrap_or_default();
            let opacity = fading(seconds_of(pause.elapsed()) as f32, f32::INFINITY);
            banner(ui, lens, (&cause, &ships_left(ui, world)), space::INK.danger, opacity);
        }
        Phase::Cleared(pause) => {
            let [age, length] = [pause.elapsed(), pause.length()].map(|t| seconds_of(t) as f32);
            return show_tally(ui, lens, tally, age, fading(age, length));
        }
        _ => return,
    }
    if let Some((key, since)) = moment.effects.news {
        let opacity = fading((moment.seconds - since) as f32, space::BANNER);
        let style = TextStyle::HEADING.scaled(lens.text_scale());
        let label =
            Label::new(tr!(ui, key), style).colour(space::INK.accent.gamma_multiply(opacity));
        if opacity > 0.0 {
            label.centred().at(ui, line(lens, 0.14, 30.0));
        }
    }
}

/// A hint at the top of the playfield, or under one that is too small to spare the room.
pub fn tip(ui: &mut Ui, lens: Lens, text: &str) {
    let style = TextStyle::BODY.scaled(lens.text_scale());
    let label = Label::new(text, style).colour(space::INK.info).wrapped().centred();
    let is_under = lens.field.height() < SMALL_FIELD && lens.below > 2.0 * LINES_UNDER;
    label.at(ui, if is_under { under_field(lens, 0.0) } else { line(lens, 0.08, 48.0) });
    announce(ui, "defender-tip", text);
}

/// A remark under the playfield, and under any tip there.
pub fn aside(ui: &mut Ui, lens: Lens, text: &str) {
    let label = Label::new(text, TextStyle::SMALL).colour(space::INK.dim).wrapped().centred();
    label.at(ui, under_field(lens, LINES_UNDER).cut_top(24.0, 0.0));
}

fn under_field(lens: Lens, down: f32) -> Rect {
    let corner = lens.field.left_bottom() + vec2(0.0, down);
    Rect::from_min_size(corner, vec2(lens.field.width(), LINES_UNDER)).inset(12.0, 2.0)
}

/// The number of beats before play goes on.
pub fn countdown(ui: &mut Ui, lens: Lens, beats: u32) {
    let style = TextStyle::DISPLAY.scaled(2.4 * lens.text_scale());
    let rect = line(lens, 0.55, 120.0);
    Label::new(beats.to_string(), style)
        .colour(space::INK.accent)
        .centred()
        .paint(ui.painter(), rect);
    announce(ui, "defender-countdown", &tr!(ui, "defender-countdown", beats = beats));
}

/// The opacity of a message that is `age` seconds into its `length`.
fn fading(age: f32, length: f32) -> f32 {
    (age.min(length - age) / space::FADE).clamp(0.0, 1.0)
}

/// The room for a line of text, `down` of the way down the playfield.
fn line(lens: Lens, down: f32, height: f32) -> Rect {
    let centre = pos2(lens.field.center().x, lens.field.top() + lens.field.height() * down);
    Rect::from_center_size(centre, vec2(lens.field.width() * 0.9, height * lens.text_scale()))
}

fn banner(ui: &mut Ui, lens: Lens, (title, detail): (&str, &str), colour: Color32, opacity: f32) {
    if opacity <= 0.0 {
        return;
    }
    let scale = lens.text_scale();
    let mut room = line(lens, 0.28, 84.0);
    let heading = Label::new(title, TextStyle::DISPLAY.scaled(scale)).centred();
    heading
        .colour(colour.gamma_multiply(opacity))
        .paint(ui.painter(), room.cut_top(56.0 * scale, 0.0));
    let note = Label::new(detail, TextStyle::BODY.scaled(scale)).centred();
    note.colour(space::INK.dim.gamma_multiply(opacity)).paint(ui.painter(), room);
    announce(ui, "defender-banner", &format!("{title}. {detail}"));
}

/// What follows the loss of a ship.
fn ships_left(ui: &Ui, world: &World) -> String {
    let starts_again = world.is_level_lost() && world.ships() > 0;
    let key = if starts_again { "defender-level-again" } else { "defender-ships-left" };
    tr!(ui, key, ships = world.ships())
}

fn tally_lines(tally: Tally) -> Vec<(&'static str, String, Color32)> {
    let (plain, good) = (space::INK.text, space::INK.good);
    let mut lines = vec![
        ("defender-tally-destroyed", number(tally.destroyed), plain),
        ("defender-tally-saved", number(tally.saved), plain),
        ("defender-tally-survivors", format!("{} / {}", tally.survivors, tally.people), plain),
        ("defender-tally-time", words::duration(tally.ticks), plain),
    ];
    if tally.bonus > 0 {
        lines.push(("defender-tally-bonus", words::gain(tally.bonus.into()), good));
    }
    if tally.ships_gained > 0 {
        lines.push(("defender-tally-ships", words::gain(tally.ships_gained.into()), good));
    }
    lines.push(("defender-tally-points", words::gain(tally.points), space::INK.accent));
    lines
}

fn show_tally(ui: &mut Ui, lens: Lens, tally: Tally, age: f32, opacity: f32) {
    let (lines, scale) = (tally_lines(tally), lens.text_scale());
    let size = vec2(400.0, 100.0 + 32.0 * lines.len() as f32) * scale;
    let wanted = (lens.field.height() * 0.88).max(size.y);
    let bottom = (lens.field.top() + wanted).min(lens.field.bottom() + lens.below);
    let card = lens.field.with_max_y(bottom).centre(size);
    let rim = Stroke::new(1.0, space::INK.line.gamma_multiply(opacity));
    let fill = space::DASHBOARD.gamma_multiply(0.9 * opacity);
    ui.painter().rect(card, CARD_RADIUS, fill, rim, StrokeKind::Inside);

    let mut room = card.inset(30.0 * scale, 22.0 * scale);
    let title = tr!(ui, "defender-cleared", level = tally.level);
    announce(ui, "defender-banner", &title);
    let heading = Label::new(title, TextStyle::TITLE.scaled(scale)).centred();
    let place = room.cut_top(42.0 * scale, 12.0 * scale);
    heading.colour(space::INK.good.gamma_multiply(opacity)).paint(ui.painter(), place);
    for (index, (key, figure, colour)) in lines.iter().enumerate() {
        let opacity = opacity.min(fading(age - TALLY_LINE_DELAY * index as f32, f32::INFINITY));
        let (row, name) = (room.row(index, lines.len(), 0.0), tr!(ui, key));
        describe(ui, row, Role::Label, &format!("{name}: {figure}"));
        let name = Label::new(name, TextStyle::BODY.scaled(scale));
        name.colour(space::INK.dim.gamma_multiply(opacity)).paint(ui.painter(), row);
        let figure = Label::new(figure, TextStyle::HEADING.scaled(scale)).right();
        figure.colour(colour.gamma_multiply(opacity)).paint(ui.painter(), row);
    }
}
