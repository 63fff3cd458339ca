//! The clock and Time attack.

use std::time::Duration;

use twenty48::{Action, Ending, Event, Mode, Refusal, Status, TimeLimit};

use crate::helpers::{LEFT, check_refused, endless, one_minute, play, play_on, seconds, usual};

#[test]
fn each_limit_has_its_default_target() {
    let describe = |limit: &TimeLimit| (limit.duration().as_secs(), limit.default_target().value());
    assert_eq!(
        TimeLimit::ALL.iter().map(describe).collect::<Vec<_>>(),
        [(60, 128), (180, 256), (300, 512), (600, 1024)]
    );
}

#[test]
fn the_game_ends_when_the_clock_runs_out() {
    let mut game = one_minute(128);
    play(&mut game, 1);
    assert_eq!(game.apply(seconds(49)), Ok(vec![]));
    assert_eq!((game.time_left(), game.is_time_short()), (Some(Duration::from_secs(11)), false));
    game.apply(seconds(1)).unwrap();
    assert!(game.is_time_short());
    assert_eq!(game.apply(seconds(500)), Ok(vec![Event::Over(Ending::TimeUp)]));
    assert_eq!((game.elapsed().as_secs(), game.has_won()), (60, false));
    check_refused(&game, LEFT, Refusal::GameOver);
}

#[test]
fn the_target_in_time_is_a_win_and_play_goes_on_until_time_is_up() {
    let mut game = one_minute(16);
    assert_eq!(play_on(&mut game).last(), Some(&Event::Won));
    game.apply(Action::KeepPlaying).unwrap();
    game.apply(seconds(60)).unwrap();
    assert_eq!((game.status(), game.has_won()), (Status::Over(Ending::TimeUp), true));
}

#[test]
fn undo_cannot_reopen_a_game_whose_time_is_up() {
    let mut game = one_minute(128);
    play(&mut game, 3);
    game.apply(Action::Undo).unwrap();
    game.apply(seconds(60)).unwrap();
    assert!(!game.can_undo() && !game.can_redo());
    check_refused(&game, Action::Undo, Refusal::GameOver);
    check_refused(&game, Action::Redo, Refusal::GameOver);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_end() {
    let mut game = endless("2x2");
    assert!(!game.has_started() && !game.is_clock_running());
    play(&mut game, 1);
    game.apply(seconds(2)).unwrap();
    game.apply(Action::Tick(Duration::from_micros(16_667))).unwrap();
    assert_eq!((game.elapsed().as_micros(), game.time_left()), (2_016_667, None));
    play_on(&mut game);
    check_refused(&game, seconds(1), Refusal::ClockStopped);
}

#[test]
fn the_clock_waits_on_the_victory_screen() {
    let mut game = one_minute(16);
    play_on(&mut game);
    check_refused(&game, seconds(1), Refusal::ClockStopped);
    assert!(game.hides_board(false));
}

#[test]
fn time_attack_hides_the_board_while_its_clock_is_stopped() {
    let (mut timed, mut classic) = (one_minute(128), usual(Mode::Classic));
    assert!(!timed.hides_board(true), "the first move needs a board to look at");
    play(&mut timed, 1);
    play(&mut classic, 1);
    assert!(timed.hides_board(true) && !timed.hides_board(false) && !classic.hides_board(true));
    assert!(!timed.may_be_reviewed() && classic.may_be_reviewed());
    timed.apply(seconds(60)).unwrap();
    assert!(!timed.hides_board(true), "the end shows over the final board");
    assert!(timed.may_be_reviewed());
}

#[test]
fn no_amount_of_time_overflows() {
    let mut game = usual(Mode::Classic);
    play(&mut game, 2);
    game.apply(Action::Tick(Duration::MAX)).unwrap();
    game.apply(Action::Tick(Duration::MAX)).unwrap();
    assert_eq!(game.elapsed(), Duration::MAX);
    assert!(game.try_again_from(1).elapsed() > Duration::ZERO);
}
