//! The selected mode: its board, its goal, its settings and the button that starts it.

use egui::{Align2, Context, Rect, Ui, UiBuilder, Vec2};
use session::Session;
use twenty48::{Board, Settings};
use ui_kit::layout::Cut;
use ui_kit::theme::{CARD_RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label};

use super::choices::Plan;
use super::form::Form;
use super::pictures::paint_preview;
use super::{Intent, cards, fields};
use crate::views::twenty48::words;

/// With less height than this, in points, the board stands beside its text rather than under it.
const STACKED_HEIGHT: f32 = 200.0;
/// With less than these, a phone leaves out the mode's name, and then the board too.
const NAMED_HEIGHT: f32 = 104.0;
const PICTURE_HEIGHT: f32 = 58.0;

/// Draws the panel for `plan`. What the player changes goes into `settings`.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    plan: &Plan,
    (settings, last_layout): (&mut Settings, Option<Board>),
    session: &Session,
) -> Option<Intent> {
    let Theme { colours, sizes, .. } = Theme::of(ui);
    ui.painter().rect_filled(rect, CARD_RADIUS, colours.panel);
    let spread = if sizes.is_phone() { 1.0 } else { 1.1 };
    let mut room = rect.shrink(sizes.padding * spread);
    let button = room.cut_bottom(sizes.control * spread, sizes.gap * 0.5);
    let form = room.cut_bottom(Form::height(ui, fields::rows(settings.mode())), sizes.gap * 0.75);
    let best = match (session.save.daily_streak(settings), session.save.best(settings)) {
        (0, best) => cards::best_line(ui, plan, best),
        (days, _) => tr!(ui, "daily-streak", days = days),
    };
    summary(ui, room, plan, best);

    let note = if session.save.has_attempted(settings) {
        tr!(ui, "start-note-daily-done")
    } else {
        fields::note(ui, settings)
    };
    // Modes differ in their number of controls, which must not move the focus off Play.
    let form_ui = &mut ui.new_child(UiBuilder::new().id_salt(settings.mode()));
    let mut form = Form::new(form_ui, form, plan);
    let wants_editor = fields::show(&mut form, settings, last_layout);
    form.finish(note);
    let plays = play_button(ui, plan).at(ui, button);
    plays.then_some(Intent::Play).or(wants_editor.then_some(Intent::OpenEditor))
}

pub fn play_button(ctx: &Context, plan: &Plan) -> Button {
    let button = Button::new(tr!(ctx, "start-play"));
    if plan.refusal.is_none() { button.primary() } else { button.enabled(false) }
}

fn summary(ui: &mut Ui, mut room: Rect, plan: &Plan, best: String) {
    let gap = Theme::of(ui).sizes.gap;
    let name = Label::new(words::mode_name(ui, plan.settings.mode()), TextStyle::TITLE);
    let goal = Label::new(words::goal(ui, &plan.settings), TextStyle::DETAIL);
    let best = Label::new(best, TextStyle::SMALL).dim();
    if room.height() >= STACKED_HEIGHT {
        let mut title = room.cut_top(30.0, 0.0);
        best.right().at(ui, title.cut_right(title.width() * 0.5, gap));
        name.at(ui, title);
        let goal = goal.wrapped();
        let lines = room.cut_top(goal.size(ui.painter(), room.width()).y + 4.0, gap);
        goal.at(ui, lines);
        paint_preview(ui.painter(), room, &plan.preview);
    } else if room.height() < NAMED_HEIGHT && Theme::of(ui).sizes.is_phone() {
        if room.height() >= PICTURE_HEIGHT {
            paint_preview(ui.painter(), room.cut_left(room.height(), gap * 1.5), &plan.preview);
        }
        if room.height() >= 38.0 {
            best.at(ui, room.cut_bottom(18.0, 0.0));
        }
        goal.wrapped().align(Align2::LEFT_TOP).at(ui, room);
    } else {
        let side = room.height().min(room.width() * 0.42);
        room = room.centre(Vec2::new(room.width(), side));
        paint_preview(ui.painter(), room.cut_left(side, gap * 1.5), &plan.preview);
        name.at(ui, room.cut_top((side * 0.3).min(30.0), 0.0));
        best.at(ui, room.cut_bottom((side * 0.25).min(20.0), 0.0));
        goal.wrapped().align(Align2::LEFT_TOP).at(ui, room);
    }
}
