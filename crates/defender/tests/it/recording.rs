//! Writing, reading, checking and watching recordings.

use defender::{
    Control, Controls, MAX_TICKS, Mode, Playback, Recording, RecordingError, Setup, Skill,
    TICKS_PER_SECOND,
};

use crate::players::{autopilot, fly};

fn setup() -> Setup {
    Setup::new(Mode::Standard, 3)
}

fn read(bytes: &[u8]) -> Result<Recording, RecordingError> {
    Recording::from_input_bytes(setup(), bytes)
}

/// A run of idle ticks that fills the longest recording.
const LONGEST: [u8; 5] = [0, 0x80, 0x9A, 0x9E, 0x01];

#[test]
fn two_keys_for_one_control_do_not_cancel() {
    let fire = Controls::from(Control::Fire);
    assert_eq!([fire.with(Control::Fire), fire | fire], [fire; 2]);
}

#[test]
fn runs_are_written_as_controls_and_a_length() {
    let mut recording = Recording::new(setup());
    let (fire, bomb) = (Controls::from(Control::Fire), Controls::from(Control::Bomb));
    for controls in [fire; 128].into_iter().chain([bomb | Control::Climb.into()]) {
        recording.push(controls);
    }
    let bytes = [0x40, 0x80, 0x01, 0x81, 0x02, 0x01];
    assert_eq!(recording.input_bytes(), bytes);
    assert_eq!(read(&bytes), Ok(recording.clone()));
    let held = [127, 128, 129].map(|tick| recording.controls_at(tick));
    assert_eq!(held, [Some(fire), Some(bomb.with(Control::Climb)), None]);
}

#[test]
fn a_recording_plays_to_the_same_outcome_and_is_small() {
    let (world, recording) = fly(setup(), autopilot(Skill::Ace, 3), 60 * TICKS_PER_SECOND);
    let bytes = recording.input_bytes();
    assert_eq!(read(&bytes).unwrap().play(), Ok(world.outcome()));
    assert!(bytes.len() < 5000, "a minute took {} bytes", bytes.len());
}

#[test]
fn no_inputs_are_a_game_not_yet_begun() {
    let outcome = read(&[]).unwrap().play().unwrap();
    assert_eq!((outcome.score, outcome.level, outcome.ticks, outcome.finished), (0, 1, 0, false));
}

#[test]
fn damaged_inputs_are_refused_with_the_place() {
    let check =
        |bytes: &[u8], offset| assert_eq!(read(bytes), Err(RecordingError::Damaged { offset }));
    check(&[1], 0);
    check(&[1, 5, 2, 0x80], 2);
    check(&[1, 5, 2, 0], 2);
    check(&[0x80, 0x04, 1], 0);
    check(&[1, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x01], 0);
}

#[test]
fn a_recording_is_limited_to_six_hours() {
    let mut longest = read(&LONGEST).unwrap();
    longest.push(Controls::NONE);
    assert_eq!(longest.ticks(), MAX_TICKS);
    let error = read(&[&LONGEST[..], &[1, 1]].concat()).unwrap_err();
    assert_eq!(error.to_string(), "the recording is longer than 6 hours");
}

#[test]
fn inputs_past_the_end_of_the_game_are_refused() {
    let (world, mut recording) = fly(setup(), autopilot(Skill::Idle, 0), MAX_TICKS);
    assert!(recording.play().unwrap().finished);
    recording.push(Controls::NONE);
    assert_eq!(recording.play(), Err(RecordingError::PastTheEnd { tick: world.tick() }));

    let mut playback = Playback::new(recording);
    playback.seek(u32::MAX);
    assert_eq!(playback.world(), &world);
}

#[test]
fn seeking_either_way_gives_the_world_that_playing_does() {
    let world_at = |ticks| fly(setup(), autopilot(Skill::Novice, 3), ticks);
    let mut playback = Playback::new(world_at(6000).1);
    for tick in [2500, 2399, 0, 6000, 2400, 4801] {
        playback.seek(tick);
        assert_eq!(playback.world(), &world_at(tick).0, "at {tick}");
    }
    playback.seek(9999);
    assert_eq!((playback.world().tick(), playback.step()), (playback.recording().ticks(), None));
}
