//! Share: puts a link, or a result with a link, on the clipboard.

use egui::Context;
use records::Replay;
use twenty48::{Game, Settings};
use ui_kit::abilities::Abilities;
use ui_kit::text::number;
use ui_kit::theme::Tone;
use ui_kit::tr;

use crate::link::Link;
use crate::screen::{Cx, Shared};
use crate::views::twenty48::words;

pub fn copy(shared: Shared, cx: &mut Cx<'_>) {
    let ctx = cx.egui;
    let link = match &shared {
        Shared::Board(board) => whole(ctx, &Link::Board(*board)),
        // A replay tells the tiles to come: to everyone in a Daily, and to a player who can go on.
        Shared::Replay(Replay::Twenty48(game)) if is_daily(game) => None,
        Shared::Result(game) if is_daily(game) || !game.is_over() => None,
        Shared::Result(game) => replay_link(ctx, &Replay::of_2048(game)),
        Shared::Replay(replay) => replay_link(ctx, replay),
    };
    let (text, message) = match (link, shared) {
        (Some(link), _) => (link, "share-link"),
        (None, Shared::Result(game)) => {
            (result(ctx, &game, cx.session.save.daily_streak(game.settings())), "share-result")
        }
        (None, Shared::Replay(Replay::Twenty48(game))) if is_daily(&game) => {
            (result(ctx, &game, 0), "share-result")
        }
        (None, _) => return cx.toasts.add(Tone::Warning, tr!(ctx, "share-too-long")),
    };
    ctx.copy_text(text);
    cx.toasts.add(Tone::Good, tr!(ctx, message));
}

/// `link` with the app's address before it, if there is one and the link is not too long.
fn whole(ctx: &Context, link: &Link) -> Option<String> {
    link.at(&Abilities::of(ctx).address?)
}

fn replay_link(ctx: &Context, replay: &Replay) -> Option<String> {
    whole(ctx, &Link::Replay(replay.encode().ok()?.into_bytes()))
}

fn is_daily(game: &Game) -> bool {
    matches!(game.settings(), Settings::Daily { .. })
}

/// How a game went, with no word of where any tile stood.
fn result(ctx: &Context, game: &Game, streak: usize) -> String {
    let mut name = words::mode_name(ctx, game.settings().mode());
    if let Settings::Daily { date, .. } = game.settings() {
        name = format!("{name} {date}");
    }
    let lines = [
        Some(tr!(ctx, "share-title", mode = name)),
        Some(tr!(ctx, "share-figures", score = number(game.score()), moves = game.moves())),
        game.mark().map(|mark| words::mark(ctx, mark)),
        (streak > 0).then(|| tr!(ctx, "daily-streak", days = streak)),
        whole(ctx, &Link::Twenty48(game.settings().mode())),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
