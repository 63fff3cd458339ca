//! What the first level teaches, each thing at the moment when it is needed.

use defender::{Control, PersonState, Phase, World};
use egui::Context;
use ui_kit::tr;

use crate::screens::defender::hands::Hands;
use crate::views::defender::{seconds_of, space};

/// The tip for now, which names the player's own keys.
pub fn current(ctx: &Context, world: &World, hands: &Hands) -> Option<String> {
    if world.level() != 1 || world.phase() != Phase::Playing {
        return None;
    }
    let anyone = |state| world.people().iter().any(|person| person.state == state);
    let key = |control| hands.name_for(control);
    let tuning = world.tuning();
    Some(match (seconds_of(world.tick()) as f32 / space::TIP) as u32 {
        _ if anyone(PersonState::Falling) => tr!(ctx, "defender-tip-catch"),
        _ if anyone(PersonState::Aboard) => {
            tr!(ctx, "defender-tip-set-down", dive = key(Control::Dive))
        }
        0 => tr!(
            ctx,
            "defender-tip-fly",
            left = key(Control::Left),
            right = key(Control::Right),
            climb = key(Control::Climb),
            dive = key(Control::Dive),
            fire = key(Control::Fire),
        ),
        1 if tuning.flight.drag_percent == 0 => {
            tr!(
                ctx,
                "defender-tip-momentum",
                brake = key(Control::Brake),
                turn = key(Control::Turn)
            )
        }
        1 if world.bombs() > 0 => tr!(ctx, "defender-tip-bomb", bomb = key(Control::Bomb)),
        _ if anyone(PersonState::Lifted) && world.tally().saved == 0 => {
            tr!(ctx, "defender-tip-abduction")
        }
        _ => return None,
    })
}
