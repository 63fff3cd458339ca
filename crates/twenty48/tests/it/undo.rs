//! Undo, redo, and looking back over a game.

use twenty48::{Action, Event, Game, Help, Mark, Mode, PropUse, Refusal, Status};

use crate::helpers::{
    LEFT, RIGHT, check_refused, endless, one_minute, painted, play, play_on, play_one, repeat,
    seconds, stored, usual,
};

#[test]
fn undo_restores_board_score_moves_and_dice_but_not_time() {
    let mut game = usual(Mode::Classic);
    play(&mut game, 20);
    let before = *game.now();
    let events = play_one(&mut game);
    let after = *game.now();
    game.apply(seconds(5)).unwrap();
    assert_eq!(game.apply(Action::Undo).unwrap()[0], Event::Undone(events.clone()));
    assert_eq!((*game.now(), game.elapsed().as_secs()), (before, 5));
    assert_eq!(game.clone().apply(Action::Redo).as_ref(), Ok(&events));
    assert_eq!((play_one(&mut game), *game.now()), (events, after));
}

#[test]
fn undo_and_redo_stop_at_the_ends() {
    let mut game = usual(Mode::Classic);
    check_refused(&game, Action::Undo, Refusal::NothingToUndo);
    play(&mut game, 1);
    check_refused(&game, Action::Redo, Refusal::NothingToRedo);
    assert_eq!((game.can_undo(), game.can_redo()), (true, false));
    game.apply(Action::Undo).unwrap();
    assert_eq!((game.can_undo(), game.can_redo(), game.is_clock_running()), (false, true, true));
}

#[test]
fn a_new_move_replaces_what_was_undone() {
    let mut game = painted("0 2 0/0 0 0", None);
    for action in [LEFT, Action::Undo, RIGHT] {
        game.apply(action).unwrap();
    }
    assert!(!game.can_redo());
    assert_eq!(stored(&game)["steps"], "R");
}

#[test]
fn undo_works_from_the_game_over_screen() {
    let mut game = endless("2x2");
    play_on(&mut game);
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.status(), Status::Playing);
    game.apply(Action::Redo).unwrap();
    assert!(game.is_over());
}

#[test]
fn undo_gives_a_prop_back() {
    let mut game = usual(Mode::Props);
    let (before, (place, _)) = (*game.now(), game.board().tiles().next().unwrap());
    game.apply(Action::UseProp(PropUse::Clear(place))).unwrap();
    assert_ne!(game.hand(), before.hand);
    game.apply(Action::Undo).unwrap();
    assert_eq!(*game.now(), before);
}

#[test]
fn daily_has_no_undo() {
    let mut game = usual(Mode::Daily);
    play(&mut game, 1);
    assert!(!game.can_undo());
    check_refused(&game, Action::Undo, Refusal::NoUndoInMode);
}

#[test]
fn undo_retraces_a_long_game_and_branches_anywhere() {
    let mut game = endless("8x8");
    let mut positions = Vec::new();
    for _ in 0..2100 {
        positions.push(*game.now());
        play(&mut game, 1);
    }
    for position in positions[1000..].iter().rev() {
        game.apply(Action::Undo).unwrap();
        assert_eq!(game.now(), position);
    }
    game.apply(LEFT).unwrap();
    game.apply(RIGHT).unwrap();
    play(&mut game, 1100);
    assert_eq!(game.position_after(2102), *game.now());
    assert_eq!(Game::rebuild(&game.transcript()), Ok(game));
}

#[test]
fn turns_tell_the_game_up_to_the_present() {
    let mut game = usual(Mode::Classic);
    let start = *game.now();
    let events: Vec<_> = (0..10).map(|_| play_one(&mut game)).collect();
    repeat(&mut game, Action::Undo, 2);
    let turns: Vec<_> = game.turns().collect();
    assert_eq!(turns.iter().map(twenty48::Turn::events).collect::<Vec<_>>(), events[..8]);
    assert_eq!(turns.iter().map(|turn| turn.step).collect::<Vec<_>>(), game.steps());
    assert_eq!((turns[0].before, turns[7].after), (start, *game.now()));
    assert_eq!((game.turn(5), game.turn(8), game.turn(99)), (Some(turns[5]), None, None));
    assert_eq!((game.position_after(5), game.position_after(9)), (turns[5].before, *game.now()));
}

#[test]
fn trying_again_is_a_new_assisted_game_with_the_same_dice() {
    let mut game = one_minute(2048);
    play(&mut game, 20);
    game.apply(seconds(60)).unwrap();
    let mut again = game.try_again_from(5);
    assert_eq!((again.mark(), again.credit().ranked), (Some(Mark::Assisted(Help::TryAgain)), None));
    assert_eq!((again.moves(), again.elapsed().as_secs(), again.can_redo()), (5, 15, false));
    play(&mut again, 15);
    assert_eq!(again.now(), game.now());
}

#[test]
fn trying_again_from_before_the_target_can_win_again() {
    let mut game = one_minute(16);
    play_on(&mut game);
    assert_eq!(play_on(&mut game.try_again_from(0)).last(), Some(&Event::Won));
    let after = game.try_again_from(usize::MAX);
    assert_eq!((after.status(), after.has_won()), (Status::Playing, true));
}
