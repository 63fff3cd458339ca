//! Grades and reasons, in the player's language.

use egui::{Color32, Context};
use twenty48::Direction;
use twenty48_ai::review::{Grade, MoveReview, Reason, Verdict};
use ui_kit::text::percent;
use ui_kit::theme::Palette;
use ui_kit::tr;

use crate::views::twenty48::words::direction_name;

pub fn grade_name(ctx: &Context, grade: Grade) -> String {
    match grade {
        Grade::Best => tr!(ctx, "review-best"),
        Grade::Good => tr!(ctx, "review-good"),
        Grade::Inaccuracy => tr!(ctx, "review-inaccuracy"),
        Grade::Mistake => tr!(ctx, "review-mistake"),
        Grade::Blunder => tr!(ctx, "review-blunder"),
    }
}

pub fn grade_colour(colours: &Palette, grade: Grade) -> Color32 {
    match grade {
        Grade::Best => colours.good,
        Grade::Good => colours.info,
        Grade::Inaccuracy => colours.accent,
        Grade::Mistake => colours.warning,
        Grade::Blunder => colours.danger,
    }
}

pub fn verdict_name(ctx: &Context, verdict: Verdict) -> String {
    match verdict {
        Verdict::Graded(grade) => grade_name(ctx, grade),
        Verdict::Forced => tr!(ctx, "review-forced"),
        _ => tr!(ctx, "review-lost"),
    }
}

pub fn verdict_colour(colours: &Palette, judged: &MoveReview) -> Color32 {
    judged.grade().map_or(colours.dim, |grade| grade_colour(colours, grade))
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

/// Why the move has its verdict.
pub fn explanation(ctx: &Context, judged: &MoveReview) -> String {
    match (judged.reason, judged.verdict) {
        (Some(why), _) => reason(ctx, why, &way(ctx, judged.best)),
        (_, Verdict::Forced) => tr!(ctx, "review-why-forced"),
        (_, Verdict::AlreadyLost) => tr!(ctx, "review-why-lost"),
        (_, Verdict::Graded(Grade::Best)) => tr!(ctx, "review-why-best"),
        _ => tr!(ctx, "review-why-good", best = way(ctx, judged.best)),
    }
}

fn reason(ctx: &Context, reason: Reason, best: &str) -> String {
    let (key, tile) = match reason {
        Reason::RiskedJam { chance, best_chance, within } => {
            let (risk, least) = (percent(chance), percent(best_chance));
            return tr!(ctx, "review-jam", risk = risk, least = least, tiles = within, best = best);
        }
        Reason::BrokeChain(tile, half) => {
            let (tile, half) = (tile.to_string(), half.to_string());
            return tr!(ctx, "review-broke-chain", tile = tile, half = half, best = best);
        }
        Reason::LessRoom { empty, best_empty } => {
            return tr!(ctx, "review-less-room", empty = empty, most = best_empty, best = best);
        }
        Reason::FewerPairs { pairs, best_pairs } => {
            return tr!(ctx, "review-fewer-pairs", pairs = pairs, most = best_pairs, best = best);
        }
        Reason::LeftCorner(tile) => ("review-left-corner", tile),
        Reason::LeftEdge(tile) => ("review-left-edge", tile),
        Reason::MissedMerge(tile) => ("review-missed-merge", tile),
        Reason::MissedCorner(tile) => ("review-missed-corner", tile),
        Reason::BuriedTile(tile) => ("review-buried-tile", tile),
        Reason::MissedPair(tile) => ("review-missed-pair", tile),
        _ => return tr!(ctx, "review-look-ahead", best = best),
    };
    tr!(ctx, key, tile = tile.to_string(), best = best)
}

/// A direction within a sentence.
fn way(ctx: &Context, direction: Direction) -> String {
    direction_name(ctx, direction).to_lowercase()
}
