//! Words over the playfield: the level's banner, the cause of a loss, warnings and news.

use defender::{Phase, Seat, ShipState, World};
use egui::{Color32, Rect, Ui, pos2, vec2};
use ui_kit::layout::Cut;
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Label, announce};

use super::moment::{Moment, seconds_of};
use super::space::{self, Planet};
use super::{Lens, STATUS_HEIGHT, words};

/// Words that would crowd a lower playfield go on under it.
const SMALL_FIELD: f32 = 280.0;
const LINES_UNDER: f32 = 60.0;

pub fn show(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    let world = moment.world;
    match world.phase() {
        Phase::Playing if is_down(moment) => downed(ui, lens, moment),
        Phase::Playing if world.mothership().is_some() => mothership_warning(ui, lens, world),
        Phase::Playing => orders(ui, lens, world),
        Phase::ShipLost(pause) => {
            let cause = world.last_loss().map(|loss| words::loss(ui, loss)).unwrap_or_default();
            let opacity = fading(seconds_of(pause.elapsed()) as f32, f32::INFINITY);
            banner(ui, lens, (&cause, &ships_left(ui, world)), space::INK.danger, opacity);
        }
        _ => return,
    }
    if let Some((key, since)) = moment.effects.news {
        let opacity = fading((moment.seconds - since) as f32, space::BANNER);
        let style = TextStyle::HEADING.scaled(lens.text_scale());
        let label =
            Label::new(tr!(ui, key), style).colour(space::INK.accent.gamma_multiply(opacity));
        if opacity > 0.0 {
            label.centred().at(ui, line(lens, 0.2, 30.0));
        }
    }
}

/// A banner that has faded is not even put into words.
fn orders(ui: &mut Ui, lens: Lens, world: &World) {
    let tally = world.tally();
    let opacity = fading(seconds_of(tally.ticks) as f32, space::BANNER);
    if opacity > 0.0 {
        let orders = if tally.people == 0 { "defender-orders-alone" } else { "defender-orders" };
        let orders = tr!(ui, orders, people = tally.people);
        banner(ui, lens, (&words::level(ui, world), &orders), space::INK.text, opacity);
    }
}

fn mothership_warning(ui: &mut Ui, lens: Lens, world: &World) {
    let arriving = world.mothership().map(|it| it.arrival).filter(|arrival| arrival.is_running());
    let (Some(arrival), Some(planet)) = (arriving, Planet::of(world)) else { return };
    let [age, length] = [arrival.elapsed(), arrival.length()].map(|ticks| seconds_of(ticks) as f32);
    let (name, orders) =
        (words::mothership_name(ui, planet), tr!(ui, "defender-mothership-orders"));
    banner(ui, lens, (&name, &orders), space::INK.danger, fading(age, length));
}

/// Whether the player whose view this is has no ship, while the partner fights on.
fn is_down(moment: &Moment<'_>) -> bool {
    matches!(moment.player.ship().state, ShipState::Ejected | ShipState::Destroyed)
}

fn downed(ui: &mut Ui, lens: Lens, moment: &Moment<'_>) {
    let world = moment.world;
    let takes_over = world.crew().has_wingman() && lens.seat == Seat::First;
    let text = match moment.player.downed_by() {
        Some(cause) => tr!(ui, "defender-ejected", cause = words::loss(ui, cause)),
        None if world.has_spare_ship() || takes_over => ships_left(ui, world),
        None => tr!(ui, "defender-sitting-out"),
    };
    let label = Label::new(&text, TextStyle::STRONG.scaled(lens.text_scale())).wrapped().centred();
    label.colour(space::INK.warning).paint(ui.painter(), line(lens, 0.36, 48.0));
    announce(ui, ["defender-first-down", "defender-second-down"][lens.seat.index()], &text);
}

/// A hint at the top of the playfield, or under one that is too small to spare the room.
pub fn tip(ui: &mut Ui, lens: Lens, text: &str) {
    let style = TextStyle::BODY.scaled(lens.text_scale());
    let label = Label::new(text, style).colour(space::INK.info).wrapped().centred();
    let is_under = lens.field.height() < SMALL_FIELD && lens.below > 2.0 * LINES_UNDER;
    label.at(ui, if is_under { under_field(lens, 0.0) } else { line(lens, 0.13, 44.0) });
    announce(ui, ["defender-first-tip", "defender-second-tip"][lens.seat.index()], text);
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
    if lens.seat == Seat::First {
        announce(ui, "defender-countdown", &tr!(ui, "defender-countdown", beats = beats));
    }
}

/// The opacity of a message that is `age` seconds into its `length`.
pub fn fading(age: f32, length: f32) -> f32 {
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
    // On a low playfield it is smaller, and keeps under the status row.
    let (style, height) = if lens.field.height() < SMALL_FIELD {
        (TextStyle::TITLE, 32.0)
    } else {
        (TextStyle::DISPLAY, 56.0)
    };
    let room = line(lens, 0.32, height + 28.0);
    let mut room =
        room.translate(vec2(0.0, (lens.field.top() + STATUS_HEIGHT * scale - room.top()).max(0.0)));
    let heading = Label::new(title, style.scaled(scale)).colour(colour.gamma_multiply(opacity));
    heading.centred().paint(ui.painter(), room.cut_top(height * scale, 0.0));
    let note = Label::new(detail, TextStyle::BODY.scaled(scale)).centred();
    note.colour(space::INK.dim.gamma_multiply(opacity)).paint(ui.painter(), room);
    if lens.seat == Seat::First {
        announce(ui, "defender-banner", &format!("{title}. {detail}"));
    }
}

/// What follows the loss of a ship.
fn ships_left(ui: &Ui, world: &World) -> String {
    let starts_again = world.is_level_lost() && world.ships() > 0;
    let key = if starts_again { "defender-level-again" } else { "defender-ships-left" };
    tr!(ui, key, ships = world.ships())
}
