//! What the first level teaches, each thing at the moment when it is needed.

use defender::{Control, PersonState, Phase, Player, World};
use egui::Context;
use ui_kit::tr;

use crate::screens::defender::input::{Device, InputState};
use crate::views::defender::{seconds_of, space};

/// Something that a new player must learn.
#[derive(Clone, Copy)]
enum Tip {
    Fly,
    Momentum,
    Bomb,
    Abduction,
    Catch,
    SetDown,
}

/// The tip for now, which names the controls that the player is using.
pub fn current(
    ctx: &Context,
    world: &World,
    player: &Player,
    input: &InputState,
) -> Option<String> {
    let key = |control| input.name_for(control);
    Some(match (Tip::due(world, player)?, input.device) {
        (Tip::Abduction, _) => tr!(ctx, "defender-tip-abduction"),
        (Tip::Catch, _) => tr!(ctx, "defender-tip-catch"),
        (Tip::Fly, Device::Touch) => tr!(ctx, "defender-tip-fly-touch"),
        (Tip::Momentum, Device::Touch) => tr!(ctx, "defender-tip-momentum-touch"),
        (Tip::Bomb, Device::Touch) => tr!(ctx, "defender-tip-bomb-touch"),
        (Tip::SetDown, Device::Touch) => tr!(ctx, "defender-tip-set-down-touch"),
        (Tip::Fly, _) => tr!(
            ctx,
            "defender-tip-fly",
            left = key(Control::Left),
            right = key(Control::Right),
            climb = key(Control::Climb),
            dive = key(Control::Dive),
            fire = key(Control::Fire),
        ),
        (Tip::Momentum, _) => {
            let (brake, turn) = (key(Control::Brake), key(Control::Turn));
            tr!(ctx, "defender-tip-momentum", brake = brake, turn = turn)
        }
        (Tip::Bomb, _) => tr!(ctx, "defender-tip-bomb", bomb = key(Control::Bomb)),
        (Tip::SetDown, _) => tr!(ctx, "defender-tip-set-down", dive = key(Control::Dive)),
    })
}

impl Tip {
    /// Nothing cuts the first one short, and the ship is safe for as long as it shows.
    fn due(world: &World, player: &Player) -> Option<Self> {
        let is_flown = matches!(world.phase(), Phase::Playing | Phase::Briefing(_));
        if world.level() != 1 || !is_flown || player.downed_by().is_some() {
            return None;
        }
        let anyone = |state| world.people().iter().any(|person| person.state == state);
        Some(match (seconds_of(world.tick()) as f32 / space::TIP) as u32 {
            0 => Self::Fly,
            _ if anyone(PersonState::Falling) => Self::Catch,
            _ if world.people().iter().any(|it| it.carrier == Some(player.seat())) => Self::SetDown,
            1 if world.tuning().flight.drag_percent == 0 => Self::Momentum,
            1 if world.bombs() > 0 => Self::Bomb,
            _ if anyone(PersonState::Lifted) && world.tally().saved == 0 => Self::Abduction,
            _ => return None,
        })
    }
}
