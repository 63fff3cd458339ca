//! One game, flown and counted.

use std::sync::atomic::{AtomicBool, Ordering};

use defender::{Autopilot, Event, Outcome, Phase, Recording, Setup, Skill, World};

use super::report::LevelRow;

/// A game that an autopilot has flown.
pub struct FlownGame {
    pub recording: Recording,
    pub outcome: Outcome,
    /// A row for each level that it reached, in order.
    pub levels: Vec<LevelRow>,
}

impl FlownGame {
    /// Flies until the game is over or `levels` are cleared. Gives none if `stop` is set first.
    pub fn fly(setup: Setup, skill: Skill, levels: u32, stop: &AtomicBool) -> Option<Self> {
        let mut world = World::new(&setup);
        let mut pilot = Autopilot::new(skill, setup.seed());
        let mut recording = Recording::new(setup);
        let mut rows = Vec::new();
        while !has_ended(&world, rows.len() >= levels as usize) {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            let controls = pilot.controls(&world);
            recording.push(controls);
            for event in world.step(controls) {
                count(event, &world, &mut rows);
            }
        }
        Some(Self { recording, outcome: world.outcome(), levels: rows })
    }
}

fn has_ended(world: &World, is_last_level: bool) -> bool {
    match world.phase() {
        Phase::Over => true,
        Phase::Cleared(_) => is_last_level,
        _ => false,
    }
}

fn count(event: Event, world: &World, rows: &mut Vec<LevelRow>) {
    match (event, rows.last_mut()) {
        (Event::ShipLost { .. }, Some(row)) => row.ships_lost += 1,
        (Event::LevelStarted { level }, Some(row)) if row.level == level => row.attempts += 1,
        (Event::LevelStarted { .. }, _) => rows.push(LevelRow::first_attempt(world.tally())),
        _ => {}
    }
}
