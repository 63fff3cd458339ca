//! The rules against real time. An item is one second of play, so items a second is the ratio.

use defender::{Autopilot, Mode, Recording, Setup, Skill, TICKS_PER_SECOND, World};
use divan::Bencher;
use divan::counter::ItemsCount;

const SECONDS: u32 = 600;

fn main() {
    divan::main();
}

/// Ten minutes of the ace's play.
fn ace_game(mode: Mode) -> Recording {
    let mut recording = Recording::new(Setup::new(mode, 1));
    let mut world = World::new(recording.setup());
    let mut pilot = Autopilot::new(Skill::Ace, 1);
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        let controls = pilot.controls(&world);
        world.step(controls);
        recording.push(controls);
    }
    assert!(!world.outcome().finished, "the ace must last the whole time");
    recording
}

/// The rules alone, which is also the work of verifying a replay.
#[divan::bench(args = Mode::ALL, sample_count = 20)]
fn replay_ten_minutes(bencher: Bencher, mode: Mode) {
    let recording = ace_game(mode);
    bencher.counter(ItemsCount::new(SECONDS)).bench(|| recording.play());
}

#[divan::bench(args = Mode::ALL, sample_count = 20)]
fn fly_ten_minutes_by_autopilot(bencher: Bencher, mode: Mode) {
    bencher.counter(ItemsCount::new(SECONDS)).bench(|| ace_game(mode));
}
