//! The account of a game, against the game itself.

use defender::{
    Control, Debrief, Event, MAX_TICKS, Mode, Playback, Setup, ShipState, Skill, TICKS_PER_SECOND,
};

use crate::players::{autopilot, fly};

/// A whole game by the novice.
fn novice_game(mode: Mode) -> Playback {
    let setup = Setup::new(mode, 3);
    Playback::new(fly(setup, autopilot(Skill::Novice, 3), MAX_TICKS).1)
}

fn debrief_of(playback: &mut Playback) -> Debrief {
    assert!(playback.scan(u32::MAX));
    playback.debrief().clone()
}

#[test]
fn each_lost_ship_is_listed_at_the_tick_and_with_the_cause_that_the_replay_shows() {
    for &mode in Mode::ALL {
        let mut playback = novice_game(mode);
        let debrief = debrief_of(&mut playback);
        assert!(debrief.ships_lost.len() >= 3);
        for loss in &debrief.ships_lost {
            playback.seek(loss.when.tick - 1);
            assert_ne!(playback.world().ship().state, ShipState::Destroyed);
            playback.step();
            let world = playback.world();
            assert_eq!(world.ship().state, ShipState::Destroyed);
            assert_eq!((world.last_loss(), world.level()), (Some(loss.cause), loss.when.level));
        }
    }
}

#[test]
fn levels_follow_each_other_and_account_for_every_rescue_ship_and_tick() {
    let mut playback = novice_game(Mode::Standard);
    let Debrief { levels, rescues, ships_lost, .. } = debrief_of(&mut playback);
    let (last, cleared) = levels.split_last().unwrap();
    assert!(!rescues.is_empty() && !cleared.is_empty() && !last.cleared);
    for (level, next) in cleared.iter().zip(&levels[1..]) {
        assert_eq!((level.cleared, next.start.level), (true, level.start.level + 1));
        assert_eq!(next.start.tick, level.start.tick + level.ticks + 3 * TICKS_PER_SECOND);
    }
    assert_eq!(last.start.tick + last.ticks, playback.recording().ticks());
    assert_eq!(levels.iter().map(|level| level.rescues as usize).sum::<usize>(), rescues.len());
    assert_eq!(levels.iter().map(|row| row.ships_lost as usize).sum::<usize>(), ships_lost.len());
}

#[test]
fn accuracy_counts_the_aliens_that_lasers_destroyed_and_not_those_that_were_bombed() {
    let (world, recording) =
        fly(Setup::new(Mode::Standard, 1), autopilot(Skill::Ace, 1), 10 * TICKS_PER_SECOND);
    let debrief = debrief_of(&mut Playback::new(recording));
    assert!(debrief.laser_hits > 0 && debrief.laser_hits == world.tally().destroyed);
    let exact = f64::from(100 * debrief.laser_hits) / f64::from(debrief.lasers_fired);
    assert_eq!(debrief.accuracy_percent(), Some(exact.round() as u32));

    let bomber = Box::new(|world: &defender::World| {
        let is_in_view = |alien: &defender::Alien| world.camera().beyond(alien.position).is_none();
        if world.aliens().iter().any(is_in_view) { Control::Bomb } else { Control::Right }.into()
    });
    let (world, recording) = fly(Setup::new(Mode::Arcade, 1), bomber, 10 * TICKS_PER_SECOND);
    let debrief = debrief_of(&mut Playback::new(recording));
    assert!(world.tally().destroyed > 0);
    assert_eq!((debrief.laser_hits, debrief.accuracy_percent()), (0, None));
}

#[test]
fn scanning_in_slices_gives_the_same_debrief_and_leaves_the_place_alone() {
    let mut sliced = novice_game(Mode::Arcade);
    let mut whole = sliced.clone();
    while !sliced.scan(1000) {
        assert_eq!(sliced.world().tick(), 0);
    }
    assert_eq!(*sliced.debrief(), debrief_of(&mut whole));
    assert_eq!(sliced.step().unwrap()[0], Event::LevelStarted { level: 1 });
}
