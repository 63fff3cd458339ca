//! The three skills.

use defender::{Controls, Event, Mode, Setup, Skill, TICKS_PER_SECOND, World};

use crate::players::{autopilot, fly};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn ticks_to_first_key(skill: Skill) -> Option<u32> {
    let (_, recording) = fly(Setup::new(Mode::Standard, 1), autopilot(skill, 1), MINUTE);
    let is_busy =
        |held: Controls| held != Controls::NONE && held != defender::Control::Brake.into();
    (0..recording.ticks()).find(|&tick| recording.controls_at(tick).is_some_and(is_busy))
}

#[test]
fn idle_touches_nothing_and_the_novice_takes_over_300_ms_to_react() {
    assert_eq!(ticks_to_first_key(Skill::Idle), None);
    assert!((36..=48).contains(&ticks_to_first_key(Skill::Novice).unwrap()));
    assert!(ticks_to_first_key(Skill::Ace).unwrap() <= 8);
}

#[test]
fn on_a_hard_level_each_skill_gets_further_than_the_last() {
    for &mode in Mode::ALL {
        let score = |&skill| {
            let game = |seed| {
                let setup = Setup::new(mode, seed).with_level(15).unwrap();
                fly(setup, autopilot(skill, seed), 2 * MINUTE).0.score()
            };
            (0..4).map(game).sum::<i64>()
        };
        let scores: Vec<i64> = Skill::ALL.iter().map(score).collect();
        assert!(scores.is_sorted_by(|weaker, stronger| weaker < stronger), "{mode}: {scores:?}");
    }
}

#[test]
fn the_ace_hunts_rescues_and_stays_alive() {
    let mut world = World::new(&Setup::new(Mode::Standard, 2).with_level(6).unwrap());
    let mut ace = autopilot(Skill::Ace, 2);
    let events: Vec<Event> = (0..2 * MINUTE).flat_map(|_| world.step(ace(&world))).collect();
    assert!(events.iter().filter(|event| matches!(event, Event::PersonSaved { .. })).count() > 5);
    assert_eq!(world.last_loss(), None);
    assert!(world.level() > 7);
}

#[test]
fn skills_are_read_by_name() {
    for (&skill, name) in Skill::ALL.iter().zip(["idle", "novice", "ace"]) {
        assert_eq!((name.parse(), skill.to_string()), (Ok(skill), name.to_owned()));
    }
    assert!("hero".parse::<Skill>().is_err());
}
