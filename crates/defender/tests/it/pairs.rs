//! Games of two as recordings, setups and debriefs.

use defender::{
    Control, Controls, Crew, MAX_TICKS, Mode, Playback, Recording, RecordingError, Seat, Setup,
    SetupError, ShipState, Skill, Tuning,
};

use crate::players::{autopilots, fly_both};

fn pair(mode: Mode) -> Setup {
    Setup::new(mode, 3).with_crew(Crew::Pair).unwrap()
}

#[test]
fn the_second_seats_controls_are_the_next_nine_bits_and_a_solo_game_refuses_them() {
    let mut recording = Recording::new(pair(Mode::Standard));
    let held = [Control::Climb, Control::Dive].map(Controls::from);
    recording.push_both(held);
    let bytes = [0x81, 0x08, 0x01];
    assert_eq!((recording.input_bytes(), recording.both_at(0)), (bytes.to_vec(), Some(held)));
    assert_eq!(Recording::from_input_bytes(pair(Mode::Standard), &bytes), Ok(recording));
    let damaged = Err(RecordingError::Damaged { offset: 0 });
    assert_eq!(Recording::from_input_bytes(Setup::new(Mode::Standard, 3), &bytes), damaged);
    assert_eq!(Recording::from_input_bytes(pair(Mode::Standard), &[0x80, 0x80, 0x10, 1]), damaged);
}

#[test]
fn a_pair_ranks_and_a_wingman_does_not_and_each_crew_survives_a_file() {
    for (&crew, ranks) in Crew::ALL.iter().zip([true, true, false, false]) {
        let setup = Setup::new(Mode::Campaign, 1).with_crew(crew).unwrap();
        let stored = serde_json::to_value(&setup).unwrap();
        assert_eq!(stored["crew"].as_str().unwrap_or("solo").parse(), Ok(crew));
        assert_eq!((setup.can_rank(), serde_json::from_value(stored).ok()), (ranks, Some(setup)));
    }
}

#[test]
fn a_crew_needs_its_own_table_and_rules_that_know_it() {
    assert_eq!(pair(Mode::Arcade).with_tuning(Tuning::of(Mode::Arcade)), Err(SetupError::Pairing));
    assert_eq!(pair(Mode::Arcade).with_rules(1), Err(SetupError::LaterGame(1)));
    assert_eq!(Setup::new(Mode::Campaign, 1).with_rules(1), Err(SetupError::LaterGame(1)));
}

#[test]
fn a_pairs_debrief_has_a_share_for_each_and_shows_each_loss_from_where_the_ship_was_hit() {
    let (world, recording) = fly_both(pair(Mode::Arcade), autopilots(Skill::Novice, 3), MAX_TICKS);
    assert_eq!(recording.play(), Ok(world.outcome()));
    let mut playback = Playback::new(recording);
    playback.scan(u32::MAX);
    let debrief = playback.debrief().clone();
    for (seat, share) in Seat::ALL.into_iter().zip(&debrief.shares) {
        let lost = debrief.ships_lost.iter().filter(|loss| loss.seat == seat).count();
        assert!(share.destroyed > 0 && lost > 0 && lost == share.ships_lost as usize);
    }
    for loss in debrief.ships_lost {
        playback.seek(loss.when.tick - 1);
        let state = |playback: &Playback| playback.world().player(loss.seat).unwrap().ship().state;
        assert_eq!(state(&playback), ShipState::Flying);
        playback.step();
        assert_ne!(state(&playback), ShipState::Flying);
    }
}
