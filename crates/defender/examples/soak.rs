//! Plays many games by every pilot and by random keys, in every mode, for every crew and from random
//! levels, and fails on a panic, an overflow or a level that does not end.
//!
//! Run it without `--release`, which would turn the overflow checks off:
//!
//!     cargo run -p defender --example soak -- 10000

use std::error::Error;

use defender::{
    Autopilot, Control, Controls, Crew, Mode, Phase, Seat, Setup, Skill, TICKS_PER_SECOND, World,
};
use dice::Dice;

/// A level that lasts this long is taken to be one that cannot end.
const PATIENCE: u32 = 15 * 60 * TICKS_PER_SECOND;
/// Most games stop after a few levels, to cover more starts. One in so many runs long.
const SHORT_GAME: u32 = 2;
const LONG_GAME: u32 = 30;
const LONG_ONE_IN: u32 = 50;

/// What the games came to.
#[derive(Default)]
struct Totals {
    ticks: u64,
    longest_level: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(10_000), |count| count.parse())?;
    let mut totals = Totals::default();
    for seed in 0..games {
        play(seed, &mut totals).map_err(|error| format!("game {seed}: {error}"))?;
    }
    let hours = totals.ticks / u64::from(3600 * TICKS_PER_SECOND);
    let longest = totals.longest_level / TICKS_PER_SECOND;
    println!("{games} games and {hours} hours of play; the longest level took {longest} s");
    Ok(())
}

fn play(seed: u64, totals: &mut Totals) -> Result<(), Box<dyn Error>> {
    let mut dice = Dice::stream(seed, u64::MAX);
    let mode = dice.pick(Mode::ALL).copied().unwrap_or_default();
    let crew = dice.pick(Crew::ALL).copied().unwrap_or_default();
    let first = 1 + dice.below(if mode == Mode::Campaign { 15 } else { 30 });
    let end = first + if dice.chance(1, LONG_ONE_IN) { LONG_GAME } else { SHORT_GAME };
    // One number past the skills stands for random keys.
    let skills =
        Seat::ALL.map(|_| Skill::ALL.get(dice.below(Skill::ALL.len() as u32 + 1) as usize));
    let mut pilots =
        Seat::ALL.map(|seat| Some(Autopilot::in_seat(seat, *skills[seat.index()]?, seed)));

    let mut world = World::new(&Setup::new(mode, seed).with_crew(crew)?.with_level(first)?);
    let mut held = [Controls::NONE; 2];
    while world.phase() != Phase::Over && world.level() < end {
        for (held, pilot) in held.iter_mut().zip(&mut pilots) {
            *held = pilot.as_mut().map_or_else(|| mash(*held, &mut dice), |it| it.controls(&world));
        }
        world.step_both(held);
        totals.longest_level = totals.longest_level.max(world.tally().ticks);
        if totals.longest_level > PATIENCE {
            let level = world.level();
            return Err(format!("{mode} level {level} does not end for {crew:?} {skills:?}").into());
        }
    }
    totals.ticks += u64::from(world.tick());
    Ok(())
}

fn mash(held: Controls, dice: &mut Dice) -> Controls {
    if dice.chance(1, 20) {
        Control::ALL.iter().copied().filter(|_| dice.chance(1, 4)).collect()
    } else {
        held
    }
}
