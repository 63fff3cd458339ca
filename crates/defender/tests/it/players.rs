//! Games for other tests to look at.

use defender::{Autopilot, Control, Controls, Phase, Recording, Seat, Setup, Skill, World};
use dice::Dice;

/// Someone at the keys.
pub type Player = Box<dyn FnMut(&World) -> Controls>;

pub fn autopilot(skill: Skill, seed: u64) -> Player {
    let mut pilot = Autopilot::new(skill, seed);
    Box::new(move |world| pilot.controls(world))
}

pub fn autopilots(skill: Skill, seed: u64) -> [Player; 2] {
    Seat::ALL.map(|seat| -> Player {
        let mut pilot = Autopilot::in_seat(seat, skill, seed);
        Box::new(move |world| pilot.controls(world))
    })
}

/// Holds random keys for a quarter of a second on average.
pub fn masher(seed: u64) -> Player {
    let mut dice = Dice::new(seed);
    let mut held = Controls::NONE;
    Box::new(move |_| {
        if dice.chance(1, 30) {
            let odds =
                |control| if matches!(control, Control::Jump | Control::Bomb) { 30 } else { 3 };
            held = Control::ALL.iter().copied().filter(|&key| dice.chance(1, odds(key))).collect();
        }
        held
    })
}

/// Plays for `ticks`, or to the end of the game if that comes first.
pub fn fly(setup: Setup, player: Player, ticks: u32) -> (World, Recording) {
    fly_both(setup, [player, Box::new(|_| Controls::NONE)], ticks)
}

/// The same with someone in each seat.
pub fn fly_both(setup: Setup, mut players: [Player; 2], ticks: u32) -> (World, Recording) {
    let mut world = World::new(&setup);
    let mut recording = Recording::new(setup);
    while world.tick() < ticks && world.phase() != Phase::Over {
        let controls = players.each_mut().map(|player| player(&world));
        world.step_both(controls);
        recording.push_both(controls);
    }
    (world, recording)
}
