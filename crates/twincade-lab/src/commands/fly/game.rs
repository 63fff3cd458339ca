//! One game, flown and counted.

use std::sync::atomic::{AtomicBool, Ordering};

use defender::{Autopilot, Debrief, Outcome, Phase, Recording, Setup, World};

/// A game that autopilots have flown.
pub struct FlownGame {
    pub recording: Recording,
    pub outcome: Outcome,
    pub debrief: Debrief,
    /// The ticks spent fighting, which leaves out the pauses after a level or a lost ship.
    pub ticks_fought: u32,
    /// Those of them with an alien in view.
    pub ticks_in_view: u32,
}

impl FlownGame {
    /// Flies until the game is over or `levels` are cleared. Gives none if `stop` is set first.
    pub fn fly(
        setup: Setup,
        mut pilots: [Autopilot; 2],
        levels: u32,
        stop: &AtomicBool,
    ) -> Option<Self> {
        let mut world = World::new(&setup);
        let (mut recording, mut debrief) = (Recording::new(setup), Debrief::default());
        let (mut ticks_fought, mut ticks_in_view) = (0, 0);
        while !has_ended(&world, debrief.levels.len() >= levels as usize) {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            let controls = pilots.each_mut().map(|pilot| pilot.controls(&world));
            recording.push_both(controls);
            debrief.note(&world.step_both(controls), &world);
            if world.phase() == Phase::Playing {
                ticks_fought += 1;
                ticks_in_view += u32::from(world.is_alien_in_view());
            }
        }
        Some(Self { recording, outcome: world.outcome(), debrief, ticks_fought, ticks_in_view })
    }
}

fn has_ended(world: &World, is_last_level: bool) -> bool {
    match world.phase() {
        Phase::Over => true,
        // The ending belongs to the last wave.
        Phase::Cleared(_) => is_last_level && !world.wave().is_some_and(|wave| wave.is_last),
        _ => false,
    }
}
