//! Why a move was bad, in the player's language. The fault is told apart from the remedy, so that
//! it can be said without giving the answer away.

use egui::Context;
use twenty48::{Direction, Tile};
use twenty48_ai::review::Reason;
use ui_kit::text::percent;
use ui_kit::tr;

use super::words::{joined, way};

/// `pulled your 512 out of its corner`
pub fn clause(ctx: &Context, reason: Reason) -> String {
    let of_one = |key, tile: Tile| tr!(ctx, key, tile = tile.to_string());
    let of_two = |key, tile: Tile, other: Tile| {
        tr!(ctx, key, tile = tile.to_string(), other = other.to_string())
    };
    match reason {
        Reason::RiskedJam { chance, within, .. } => {
            tr!(ctx, "fault-jam", risk = percent(chance), tiles = within)
        }
        Reason::LeftCorner(tile) => of_one("fault-left-corner", tile),
        Reason::LeftEdge(tile) => of_one("fault-left-edge", tile),
        Reason::RiskedCorner { tile, chance } => {
            tr!(ctx, "fault-risked-corner", tile = tile.to_string(), risk = percent(chance))
        }
        Reason::LooseRow(tile) => of_one("fault-loose-row", tile),
        Reason::MissedCorner(tile) => of_one("fault-missed-corner", tile),
        Reason::MissedMerge(tile) => of_one("fault-missed-merge", tile),
        Reason::MissedPair(tile) => of_one("fault-missed-pair", tile),
        Reason::BrokeChain(tile, half) => of_two("fault-broke-chain", tile, half),
        Reason::MissedLink(tile, half) => of_two("fault-missed-link", tile, half),
        Reason::BuriedTile(tile) => of_one("fault-buried-tile", tile),
        Reason::StrayTile(tile, top) => of_two("fault-stray-tile", tile, top),
        Reason::WedgedTile(tile, one, other) => {
            let [tile, one, other] = [tile, one, other].map(|tile| tile.to_string());
            tr!(ctx, "fault-wedged-tile", tile = tile, one = one, other = other)
        }
        Reason::Mismatch(tile, large) => of_two("fault-mismatch", tile, large),
        Reason::LessRoom { empty, .. } => tr!(ctx, "fault-less-room", empty = empty),
        Reason::FewerPairs { pairs, .. } => tr!(ctx, "fault-fewer-pairs", pairs = pairs),
        _ => tr!(ctx, "fault-look-ahead"),
    }
}

/// `That pulled your 512 out of its corner.`
pub fn fault(ctx: &Context, reason: Reason) -> String {
    tr!(ctx, "fault", fault = clause(ctx, reason))
}

/// The fault, and then the remedy.
pub fn in_full(ctx: &Context, reason: Reason, best: Direction) -> String {
    joined(ctx, [fault(ctx, reason), remedy(ctx, reason, best)])
}

/// What moving `best` does instead.
pub fn remedy(ctx: &Context, reason: Reason, best: Direction) -> String {
    let best = way(ctx, best);
    let say = |key| tr!(ctx, key, best = best.as_str());
    let count = |key, most: usize| tr!(ctx, key, best = best.as_str(), most = most);
    match reason {
        Reason::RiskedJam { best_chance, .. } => {
            tr!(ctx, "remedy-jam", best = best.as_str(), least = percent(best_chance))
        }
        Reason::LeftCorner(_) | Reason::LeftEdge(_) => say("remedy-keeps-it"),
        Reason::RiskedCorner { .. } => say("remedy-safer"),
        Reason::LooseRow(_) => say("remedy-locks-row"),
        Reason::MissedCorner(_) => say("remedy-takes-corner"),
        Reason::MissedMerge(_) => say("remedy-merges"),
        Reason::MissedPair(_) => say("remedy-lines-up"),
        Reason::BrokeChain(..) | Reason::MissedLink(..) | Reason::StrayTile(..) => {
            say("remedy-together")
        }
        Reason::BuriedTile(_) | Reason::WedgedTile(..) => say("remedy-leaves-way"),
        Reason::Mismatch(..) => say("remedy-evener"),
        Reason::LessRoom { best_empty, .. } => count("remedy-more-room", best_empty),
        Reason::FewerPairs { best_pairs, .. } => count("remedy-more-pairs", best_pairs),
        _ => say("remedy-easier"),
    }
}

/// The tiles on the board before the move that `reason` is about.
pub fn named_tiles(reason: Reason) -> Vec<Tile> {
    match reason {
        Reason::LeftCorner(tile)
        | Reason::LeftEdge(tile)
        | Reason::MissedCorner(tile)
        | Reason::LooseRow(tile)
        | Reason::RiskedCorner { tile, .. } => vec![tile],
        Reason::MissedMerge(made) => Vec::from_iter(made.halved()),
        Reason::BrokeChain(tile, other) | Reason::StrayTile(tile, other) => vec![tile, other],
        _ => Vec::new(),
    }
}
