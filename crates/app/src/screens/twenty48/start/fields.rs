//! Each mode's settings, as rows of a form.

use egui::Context;
use egui::accesskit::Role;
use twenty48::{Board, Mode, Settings, Start, Tile, TimeLimit, Walls};
use ui_kit::layout::Cut;
use ui_kit::theme::{RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Icon, Label, Segmented, describe};

use super::form::Form;
use crate::views::twenty48::words;

/// The number of rows that [`show`] draws for `mode`.
pub fn rows(mode: Mode) -> usize {
    match mode {
        Mode::Classic | Mode::Daily => 1,
        Mode::Props => 2,
        _ => 3,
    }
}

/// Lets the player change `settings`, and tells whether they asked for the layout editor.
pub fn show(form: &mut Form<'_>, settings: &mut Settings, last_layout: Option<Board>) -> bool {
    match settings {
        Settings::Classic { target } | Settings::Daily { target, .. } => form.target(target),
        Settings::Custom { start, target } => {
            let wants_editor = custom_start(form, start, last_layout);
            form.target_or_endless(target);
            return wants_editor;
        }
        Settings::TimeAttack { limit, size, target } => {
            time_limit(form, limit, target);
            form.size(size);
            form.target(target);
        }
        Settings::Obstacles { walls, size, target } => {
            form.size(size);
            wall_layout(form, walls);
            form.target(target);
        }
        Settings::Props { size, target } => {
            form.size(size);
            form.target(target);
        }
        _ => {}
    }
    false
}

/// What else a player should know before starting with `settings`.
pub fn note(ctx: &Context, settings: &Settings) -> String {
    match settings.mode() {
        Mode::Custom if settings.layout().is_some() => tr!(ctx, "start-note-layout"),
        Mode::Custom => tr!(ctx, "start-note-custom"),
        Mode::TimeAttack => tr!(ctx, "start-note-time-attack"),
        Mode::Obstacles => tr!(ctx, "start-note-obstacles"),
        Mode::Props => tr!(ctx, "start-note-props"),
        Mode::Daily => tr!(ctx, "start-note-daily"),
        _ => tr!(ctx, "start-note-classic"),
    }
}

fn time_limit(form: &mut Form<'_>, limit: &mut TimeLimit, target: &mut Tile) {
    let (name, is_usual_target) = (tr!(form.ui, "start-time"), *target == limit.default_target());
    let options = TimeLimit::ALL.iter().map(|&limit| (limit, limit.minutes().to_string()));
    let row = form.row(&name);
    if Segmented::new(name, options).at(form.ui, row, limit) && is_usual_target {
        *target = limit.default_target();
    }
}

/// The layouts have no order, so they go round in a ring.
fn wall_layout(form: &mut Form<'_>, walls: &mut Walls) {
    let name = tr!(form.ui, "start-walls");
    let (mut row, ui) = (form.row(&name), &mut *form.ui);
    ui.painter().rect_filled(row, RADIUS, Theme::of(ui).colours.raised);
    let (left, right) = (row.cut_left(row.height(), 0.0), row.cut_right(row.height(), 0.0));
    let back = Button::new(tr!(ui, "start-walls-previous")).icon(Icon::Left).at(ui, left);
    let shown = words::walls_name(ui, *walls);
    describe(ui, row, Role::Label, &format!("{name}: {shown}"));
    Label::new(shown, TextStyle::STRONG).centred().paint(ui.painter(), row);
    let on = Button::new(tr!(ui, "start-walls-next")).icon(Icon::Right).at(ui, right);

    let count = Walls::ALL.len();
    let index = Walls::ALL.iter().position(|each| each == walls).unwrap_or(0);
    *walls = Walls::ALL[(index + count + usize::from(on) - usize::from(back)) % count];
}

fn custom_start(form: &mut Form<'_>, start: &mut Start, last_layout: Option<Board>) -> bool {
    let (random, painted) = match *start {
        Start::Random(size) => (*start, Start::Layout(last_layout.unwrap_or(Board::empty(size)))),
        Start::Layout(board) => (Start::Random(board.size()), *start),
        _ => return false,
    };
    let name = tr!(form.ui, "start-from");
    let options =
        [(random, tr!(form.ui, "start-random")), (painted, tr!(form.ui, "setting-own-layout"))];
    let row = form.row(&name);
    let switched = Segmented::new(name, options).at(form.ui, row, start);
    match start {
        Start::Random(size) => {
            form.size(size);
            false
        }
        Start::Layout(board) => {
            let row = form.row(&tr!(form.ui, "start-layout"));
            let is_blank = board.largest_tile().is_none();
            Button::new(tr!(form.ui, "start-edit")).at(form.ui, row) || (switched && is_blank)
        }
        _ => false,
    }
}
