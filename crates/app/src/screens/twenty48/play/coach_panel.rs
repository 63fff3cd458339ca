//! The panel beside the board. It shows what matters now: how to aim a prop, that only a prop can
//! help, a hint with its reason, or else the choices for autoplay.

use egui::accesskit::Role;
use egui::{Align2, Context, Rect, Ui, vec2};
use session::Session;
use twenty48::{Action, Direction, Prop, Status, Step};
use twenty48_ai::review::Basis;
use twenty48_ai::{Hint, Strength};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, describe, panel, progress_bar, stepper};

use super::aim::Aim;
use super::autoplay::{Options, Speed};
use super::controls::IN_A_ROW;
use super::intent::Intent;
use super::narration;
use super::round::Round;
use crate::views::twenty48::coach::words::{level_name, purpose};
use crate::views::twenty48::loss;
use crate::views::twenty48::words::{direction_name, prop_name};

/// The height of a bar on a phone, where the words take the room.
const THIN_BAR: f32 = 5.0;

/// Whether there is nothing to show but the choices for an autoplay that is not running.
pub fn is_idle(round: &Round) -> bool {
    let is_advising = round.hint().is_some() || round.wants_hint() || round.is_autoplaying();
    !is_advising && round.aim.is_none() && round.game.status() != Status::OnlyProps
}

pub fn show(ui: &mut Ui, rect: Rect, round: &Round, session: &mut Session) -> Option<Intent> {
    let is_phone = Theme::of(ui).sizes.is_phone();
    if is_phone && is_idle(round) {
        return None;
    }
    let room = if is_phone { rect } else { panel(ui, rect) };
    if let Some(aim) = round.aim {
        return aiming(ui, room, aim);
    }
    if round.game.status() == Status::OnlyProps && !round.is_autoplaying() {
        return only_props(ui, room, round.hint());
    }
    match round.hint() {
        None if !round.wants_hint() => {
            return autoplay_options(ui, room, session.preferences.get());
        }
        Some(hint @ Hint { step: Step::Move(_), .. }) => advice(ui, room, &hint),
        _ => {
            let room = titled(ui, room, tr!(ui, "play-hint"));
            Label::new(tr!(ui, "play-thinking"), TextStyle::BODY).dim().centred().at(ui, room);
        }
    }
    None
}

/// Draws a caption at the top of `room`, except on a phone, and returns the rest.
fn titled(ui: &Ui, mut room: Rect, title: String) -> Rect {
    if Theme::of(ui).sizes.is_phone() {
        return room;
    }
    let line = room.cut_top((room.height() * 0.17).min(22.0), room.height() * 0.03);
    Label::caption(title).paint(ui.painter(), line);
    room
}

/// Draws `text` over or beside `button`, and tells whether that was pressed.
fn prompt(ui: &mut Ui, mut room: Rect, text: Label, button: Button) -> bool {
    let sizes = Theme::of(ui).sizes;
    let (place, align) = if sizes.is_narrow() {
        (room.cut_right(room.column(0, 4, sizes.gap).width(), sizes.gap), Align2::LEFT_CENTER)
    } else {
        (room.cut_bottom(sizes.pressable((room.height() * 0.36).min(42.0)), 4.0), Align2::LEFT_TOP)
    };
    text.wrapped().align(align).at(ui, room);
    button.at(ui, place)
}

fn aiming(ui: &mut Ui, room: Rect, aim: Aim) -> Option<Intent> {
    let text = match (aim.prop, aim.held) {
        (Prop::Hammer, _) => tr!(ui, "play-aim-hammer"),
        (Prop::Swap, None) => tr!(ui, "play-aim-swap"),
        (Prop::Swap, Some(_)) => tr!(ui, "play-aim-swap-second"),
        _ => tr!(ui, "play-aim-clear"),
    };
    let Theme { sizes, touch, .. } = Theme::of(ui);
    let is_brief = touch || sizes.is_phone() || aim.held.is_some();
    let text = if is_brief { text } else { tr!(ui, "play-aim-how", task = text) };
    let room = titled(ui, room, prop_name(ui, aim.prop));
    let cancel = Button::new(tr!(ui, "play-cancel")).shows_key(Shortcut::ESCAPE);
    prompt(ui, room, Label::new(text, TextStyle::DETAIL), cancel).then_some(Intent::Escape)
}

fn only_props(ui: &mut Ui, room: Rect, hint: Option<Hint>) -> Option<Intent> {
    let text = hint.map_or_else(|| tr!(ui, "play-only-props"), |it| narration::of_hint(ui, it));
    let text = Label::new(text, TextStyle::STRONG).colour(Theme::of(ui).colours.warning);
    let end = Button::new(tr!(ui, "play-end-game")).danger();
    prompt(ui, room, text, end).then_some(Intent::Act(Action::End))
}

/// Why the hinted move is made, and a bar for each legal one: best first, or on an upright phone
/// each over its button.
fn advice(ui: &mut Ui, room: Rect, hint: &Hint) {
    let (Some(opinion), Some(why), sizes) = (hint.opinion, hint.purpose, Theme::of(ui).sizes)
    else {
        return;
    };
    let mut room = titled(ui, room, tr!(ui, "hint-title", level = level_name(ui, opinion.level)));
    let why = match opinion.basis {
        Basis::RuleOfThumb => tr!(ui, "hint-rule-of-thumb", purpose = purpose(ui, why)),
        _ => purpose(ui, why),
    };
    let why = Label::new(why, TextStyle::SMALL).wrapped();
    let most = if sizes.is_phone() { room.height() } else { room.height() * 0.42 };
    let height = if sizes.is_narrow() {
        most - THIN_BAR - 1.0
    } else {
        why.size(ui.painter(), room.width()).y.min(most)
    };
    let why = if sizes.is_narrow() { why.centred() } else { why };
    why.at(ui, room.cut_top(height, if sizes.is_narrow() { 1.0 } else { 4.0 }));

    let mut moves: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| Some((way, opinion.loss(way)?))).collect();
    moves.sort_by_key(|&(direction, loss)| (direction != opinion.best, loss.to_bits()));
    for (index, (direction, _)) in moves.into_iter().enumerate() {
        let place = match IN_A_ROW.iter().position(|&each| each == direction) {
            Some(column) if sizes.is_phone() => room.column(column, IN_A_ROW.len(), sizes.gap),
            _ => room.row(index, Direction::ALL.len(), 0.0),
        };
        if let Some(shown) = loss::shown(ui, hint, direction) {
            bar(ui, place, direction, shown);
        }
    }
}

fn bar(ui: &mut Ui, mut place: Rect, direction: Direction, shown: loss::Shown) {
    let (sizes, name) = (Theme::of(ui).sizes, direction_name(ui, direction));
    let loss::Shown { figure, colour, bar: length } = shown;
    describe(ui, place, Role::Label, &format!("{name}: {figure}"));
    let (painter, side) = (ui.painter(), (place.width() * 0.3).min(52.0));
    let name = Label::new(name, TextStyle::SMALL);
    let track = if sizes.is_narrow() {
        place
    } else if sizes.is_short() {
        // A long reason takes all the room.
        if place.height() < 20.0 + THIN_BAR {
            return;
        }
        name.dim().centred().paint(painter, place.cut_top(20.0, 0.0));
        place.cut_top(THIN_BAR, 0.0)
    } else {
        name.paint(painter, place.cut_left(side * 0.85, 4.0));
        Label::new(figure, TextStyle::SMALL)
            .dim()
            .right()
            .paint(painter, place.cut_right(side, 4.0));
        place.centre(vec2(place.width(), (place.height() * 0.5).min(10.0)))
    };
    progress_bar(painter, track, length, colour);
}

fn autoplay_options(ui: &mut Ui, room: Rect, mut options: Options) -> Option<Intent> {
    let (strength, speed) = (tr!(ui, "play-strength"), tr!(ui, "play-speed"));
    let sizes = Theme::of(ui).sizes;
    let [upper, lower] =
        if sizes.is_narrow() { room.columns(sizes.gap) } else { room.rows(room.height() * 0.04) };
    let captioned = |mut rect: Rect, name: &str| {
        if sizes.is_phone() {
            return rect;
        }
        Label::caption(name).paint(ui.painter(), rect.cut_top(rect.height() * 0.38, 2.0));
        rect.cut_top(44.0, 0.0)
    };
    let (upper, lower) = (captioned(upper, &strength), captioned(lower, &speed));
    let shown = (strength_name(ui, options.strength), speed_name(ui, options.speed));
    let changed = stepper(ui, upper, (&strength, &shown.0), Strength::ALL, &mut options.strength)
        | stepper(ui, lower, (&speed, &shown.1), &Speed::ALL, &mut options.speed);
    changed.then_some(Intent::SetAutoplay(options))
}

fn strength_name(ctx: &Context, strength: Strength) -> String {
    match strength {
        Strength::Instant => tr!(ctx, "play-strength-instant"),
        Strength::Fast => tr!(ctx, "play-strength-fast"),
        Strength::Strong => tr!(ctx, "play-strength-strong"),
        Strength::Max => tr!(ctx, "play-strength-max"),
        _ => strength.name().to_owned(),
    }
}

fn speed_name(ctx: &Context, speed: Speed) -> String {
    match speed {
        Speed::PerSecond(moves) => tr!(ctx, "play-speed-paced", moves = moves),
        Speed::Fastest => tr!(ctx, "play-speed-fastest"),
    }
}
