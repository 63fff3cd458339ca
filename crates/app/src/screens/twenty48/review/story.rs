//! How the game was won or lost, in two or three plain sentences.

use egui::{Align2, Context, Rect, Ui};
use twenty48_ai::coach::{CornerLoss, Finish, Story};
use twenty48_ai::review::{Basis, Grade};
use ui_kit::theme::TextStyle;
use ui_kit::tr;
use ui_kit::widgets::{Button, Dialog, Label, button_column, panel};

use super::Intent;
use super::job::ReviewJob;
use crate::views::twenty48::coach::reasons;
use crate::views::twenty48::coach::words::{self, joined, way};

/// Draws the sentences on a panel of their own.
pub fn on_panel(ui: &mut Ui, rect: Rect, job: &ReviewJob) {
    let label = Label::new(text(ui, job), TextStyle::BODY).wrapped().align(Align2::LEFT_CENTER);
    let room = panel(ui, rect);
    if job.story.is_some() { label } else { label.dim() }.at(ui, room);
}

/// Shows them in a dialog, with the way on and the `judge`, where there is no room for a panel.
pub fn in_dialog(ctx: &Context, job: &ReviewJob, judge: String) -> Option<Intent> {
    let learn = (Button::new(tr!(ctx, "lessons-title")).primary(), Intent::Learn);
    let moves = Button::new(tr!(ctx, "story-see-moves"));
    let moves = if job.lessons.is_empty() { moves.primary() } else { moves };
    let buttons = [(moves, Intent::Summary(false)), (Button::new(judge), Intent::ChooseLevel)];
    Dialog::new("story", tr!(ctx, "story-title")).show(ctx, Intent::Summary(false), |ui| {
        Label::new(text(ui, job), TextStyle::BODY).show(ui);
        if job.report.basis() == Some(Basis::RuleOfThumb) {
            Label::new(tr!(ui, "coach-rule-of-thumb"), TextStyle::SMALL).dim().show(ui);
        }
        button_column(ui, (!job.lessons.is_empty()).then_some(learn).into_iter().chain(buttons))
    })
}

fn text(ctx: &Context, job: &ReviewJob) -> String {
    let Some(story) = &job.story else { return tr!(ctx, "story-waiting") };
    if story.moves == 0 {
        return tr!(ctx, "review-why-empty");
    }
    let finish = match story.finish {
        Finish::Won => "story-won",
        Finish::Jammed => "story-jammed",
        _ => "story-stopped",
    };
    let tile = story.tile.map(|tile| tile.to_string()).unwrap_or_default();
    let flawless = if story.finish == Finish::Jammed { "story-unlucky" } else { "story-flawless" };
    let cause = cause(ctx, story).unwrap_or_else(|| tr!(ctx, flawless));
    let habit = story.habit.map(|(theme, count)| {
        tr!(
            ctx,
            "story-habit",
            habit = words::theme(ctx, theme).habit.to_lowercase(),
            count = count
        )
    });
    joined(
        ctx,
        [tr!(ctx, finish, tile = tile, moves = story.moves), cause].into_iter().chain(habit),
    )
}

fn cause(ctx: &Context, story: &Story) -> Option<String> {
    let first = story.turning_point?.first;
    let fault = reasons::clause(ctx, first.reason?);
    let fault = match story.corner_loss {
        Some(CornerLoss::For(moves)) => tr!(ctx, "story-for-moves", fault = fault, moves = moves),
        Some(CornerLoss::ForGood) => tr!(ctx, "story-for-good", fault = fault),
        None => fault,
    };
    let has_turned = story.finish == Finish::Jammed && first.grade() >= Some(Grade::Mistake);
    let key = if has_turned { "story-turned" } else { "story-costliest" };
    Some(tr!(ctx, key, number = first.number, played = way(ctx, first.played), fault = fault))
}
