//! What is kept of a player's puzzles.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use session::Training;
use twenty48::Direction;

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// The fixture's training, and a moment on the day after its daily puzzle.
fn stored() -> (Training, Timestamp) {
    let file: Value =
        serde_json::from_str(include_str!("../fixtures/settings-v1/training.json")).unwrap();
    let training = serde_json::from_value(file["settings"]["2048-training"].clone()).unwrap();
    (training, "2026-03-14T15:09:26Z".parse().unwrap())
}

#[test]
fn the_fixture_opens_whole() {
    let (training, now) = stored();
    assert_eq!((training.rating(), training.tally()), (1235, (8, 12)));
    assert_eq!([now, now + DAY].map(|when| training.daily_streak(when)), [3, 0]);
    assert_eq!(training.due_mistakes(None, now)[0].opinion.best, Direction::Down);
}

#[test]
fn a_mistake_is_learned_after_its_last_interval_and_starts_over_when_missed() {
    let (mut training, now) = stored();
    let board = training.due_mistakes(None, now)[0].board;
    let answers = [true, false, true, true, true, true, true, true];
    let days = answers.map(|is_solved| training.answer_mistake(&board, is_solved, now));
    assert_eq!(days, [Some(60), Some(0), Some(1), Some(3), Some(7), Some(21), Some(60), None]);
    assert_eq!(training.next_due(), None);
}

#[test]
fn figures_that_make_no_sense_still_give_a_rating() {
    let (training, now) = stored();
    let puzzle = training.due_mistakes(None, now)[0];
    let edited = r#"{"rating": 1e300, "deviation": -1, "volatility": 0, "tried": 4294967295}"#;
    let mut training: Training = serde_json::from_str(edited).unwrap();
    training.rate(&puzzle, false);
    assert!((3900..4000).contains(&training.rating()), "{training:?}");
}
