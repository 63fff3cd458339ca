//! What happened, in words: spoken by screen readers, and shown where a picture would not tell.

use egui::Context;
use twenty48::{Event, Movement, Position, PropUse, Refusal, Step};
use twenty48_ai::Hint;
use ui_kit::text::number;
use ui_kit::tr;

use crate::views::twenty48::words;
use crate::views::twenty48::words::{direction_name, prop_name};

/// `Left. Made 8. New 2 in row 1, column 4. Score 24.`
pub fn of_events(ctx: &Context, events: &[Event], score: u128) -> String {
    let told = events.iter().filter_map(|event| of_event(ctx, event));
    let score = tr!(ctx, "play-said-score", score = number(score));
    told.chain([score]).collect::<Vec<_>>().join(" ")
}

fn of_event(ctx: &Context, event: &Event) -> Option<String> {
    Some(match event {
        Event::Slid { direction, movements, .. } => {
            let direction = direction_name(ctx, *direction);
            match merges(movements) {
                None => tr!(ctx, "play-said-slid", direction = direction),
                Some(tiles) => tr!(ctx, "play-said-merged", direction = direction, tiles = tiles),
            }
        }
        Event::TileAdded(new) => {
            tr!(ctx, "play-said-new", tile = new.tile.to_string(), place = place(ctx, new.at))
        }
        Event::PropEarned(prop) => tr!(ctx, "play-said-earned", prop = prop_name(ctx, *prop)),
        Event::PropUsed { usage, .. } => tr!(ctx, "play-said-used", usage = of_usage(ctx, *usage)),
        Event::Undone(_) => tr!(ctx, "play-said-undone"),
        Event::OnlyProps => tr!(ctx, "play-only-props"),
        _ => return None,
    })
}

fn merges(movements: &[Movement]) -> Option<String> {
    let made = movements.iter().filter_map(|movement| Some(movement.merged_into?.to_string()));
    made.reduce(|list, tile| format!("{list}, {tile}"))
}

pub fn of_hint(ctx: &Context, hint: Hint) -> String {
    let step = match hint.step {
        Step::Move(best) => direction_name(ctx, best),
        Step::Prop(usage) => of_usage(ctx, usage),
    };
    tr!(ctx, "play-said-hint", step = step)
}

fn of_usage(ctx: &Context, usage: PropUse) -> String {
    let prop = prop_name(ctx, usage.prop());
    match usage {
        PropUse::Hammer(at) | PropUse::Clear(at) => {
            tr!(ctx, "play-prop-on", prop = prop, place = place(ctx, at))
        }
        PropUse::Swap(one, other) => {
            let (one, other) = (place(ctx, one), place(ctx, other));
            tr!(ctx, "play-prop-between", prop = prop, one = one, other = other)
        }
        _ => prop,
    }
}

fn place(ctx: &Context, position: Position) -> String {
    tr!(ctx, "play-place", row = position.row + 1, column = position.column + 1)
}

/// Why nothing happened, unless the screen already shows that.
pub fn of_refusal(ctx: &Context, refusal: Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::Blocked(direction) => {
            tr!(ctx, "play-said-blocked", direction = direction_name(ctx, direction))
        }
        Refusal::NothingToUndo | Refusal::NothingToRedo | Refusal::GameOver => return None,
        _ => words::refusal(ctx, refusal),
    })
}
