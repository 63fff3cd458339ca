//! From a link to the screens that it opens.

use egui::Context;
use session::Pending;
use ui_kit::tr;

use crate::link::{Link, WrongLink};
use crate::opening::{Opening, WrongOpening};
use crate::screen::{Cx, Route};
use crate::views::trouble::replay_trouble;
use crate::views::twenty48::words::settings_error;

/// The screens of the link `text`, or the words for why it has none.
pub fn follow(text: &str, cx: &mut Cx<'_>) -> Pending<Result<Vec<Route>, String>> {
    let (link, ctx, jobs) = (Link::read(text), cx.egui.clone(), cx.session.jobs.clone());
    let (seed, now) = (cx.seeds.seed(), cx.session.clock().now());
    Pending::new(async move {
        let opening = match link.map_err(|why| refusal(&ctx, why))? {
            Link::Twenty48(mode) => Opening::Twenty48 { mode: Some(mode), seed: None, board: None },
            Link::Board(board) => Opening::Twenty48 { mode: None, seed: None, board: Some(board) },
            Link::Defender(mode) => Opening::Defender { mode, seed: None, level: None, crew: None },
            Link::Replay(file) => Opening::Replay(
                jobs.check_replay(file).await.map_err(|why| replay_trouble(&ctx, &why))?,
            ),
        };
        opening.routes(seed, now).map_err(|why| match why {
            WrongOpening::Twenty48(error) => settings_error(&ctx, error),
            _ => refusal(&ctx, WrongLink::Malformed),
        })
    })
}

fn refusal(ctx: &Context, why: WrongLink) -> String {
    match why {
        WrongLink::TooLong => tr!(ctx, "link-too-long", most = Link::MAX_CHARS),
        WrongLink::Malformed => tr!(ctx, "link-malformed"),
    }
}
