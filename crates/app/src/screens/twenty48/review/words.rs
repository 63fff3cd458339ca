//! What is said of one move, in the player's language.

use egui::Context;
use twenty48::Direction;
use twenty48_ai::coach::Report;
use twenty48_ai::review::{Grade, MoveReview, Verdict};
use ui_kit::tr;

use crate::views::twenty48::coach::reasons;
use crate::views::twenty48::coach::words::{grade_name, joined, way};

pub fn verdict_name(ctx: &Context, verdict: Verdict) -> String {
    match verdict {
        Verdict::Graded(grade) => grade_name(ctx, grade),
        Verdict::Forced => tr!(ctx, "review-forced"),
        _ => tr!(ctx, "review-lost"),
    }
}

/// `You moved down.`
pub fn moved(ctx: &Context, played: Direction) -> String {
    tr!(ctx, "review-moved", played = way(ctx, played))
}

/// `You moved down. Moving left was best.`
pub fn headline(ctx: &Context, judged: &MoveReview) -> String {
    if !judged.is_flagged() {
        return moved(ctx, judged.played);
    }
    let (played, best) = (way(ctx, judged.played), way(ctx, judged.best));
    tr!(ctx, "review-moved-badly", played = played, best = best)
}

/// Why the move has its verdict, and whether it set off a run of bad moves.
pub fn explanation(ctx: &Context, judged: &MoveReview, report: &Report) -> String {
    let why = match (judged.reason, judged.verdict) {
        (Some(why), _) => reasons::in_full(ctx, why, judged.best),
        (_, Verdict::Forced) => tr!(ctx, "review-why-forced"),
        (_, Verdict::AlreadyLost) => tr!(ctx, "review-why-lost"),
        (_, Verdict::Graded(Grade::Best)) => tr!(ctx, "review-why-best"),
        _ => tr!(ctx, "review-why-good", best = way(ctx, judged.best)),
    };
    let episode = report.turning_points().iter().find(|episode| episode.first.turn == judged.turn);
    let more = episode.map(|episode| episode.bad_moves - 1).filter(|&more| more > 0);
    joined(ctx, [why].into_iter().chain(more.map(|more| tr!(ctx, "review-episode", more = more))))
}
