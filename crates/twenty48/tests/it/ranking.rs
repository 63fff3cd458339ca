//! Which scores count.

use twenty48::{Action, Direction, Event, Game, Help, Mark, Mode, Seed, Settings, Step, Walls};

use crate::helpers::{layout, next_move, one_minute, painted, play, repeat, seconds, today, usual};

/// The moves that count as ranked, and those that count as assisted.
fn credited(game: &Game) -> (Option<u64>, Option<u64>) {
    let credit = game.credit();
    assert_eq!(Game::rebuild(&game.transcript()).unwrap().credit(), credit);
    (credit.ranked.map(|at| at.moves), credit.assisted.map(|at| at.moves))
}

fn after_ten_moves() -> Game {
    let mut game = usual(Mode::Classic);
    play(&mut game, 10);
    game
}

fn autoplay(game: &mut Game) -> Vec<Event> {
    game.apply(Action::Autoplay(Step::Move(next_move(game)))).unwrap()
}

#[test]
fn a_game_without_help_is_ranked() {
    let game = after_ten_moves();
    assert_eq!((game.mark(), credited(&game)), (None, (Some(10), None)));
}

#[test]
fn a_hint_marks_the_game_and_the_score_before_it_stays_ranked() {
    let mut game = after_ten_moves();
    let score = game.score();
    assert_eq!(game.apply(Action::Assist(Help::Hint)), Ok(vec![Event::Assisted(Help::Hint)]));
    play(&mut game, 10);
    assert_eq!(game.apply(Action::Assist(Help::OldSave)), Ok(vec![]));
    assert_eq!(game.mark(), Some(Mark::Assisted(Help::Hint)));
    assert_eq!(
        (credited(&game), game.credit().ranked.unwrap().score),
        ((Some(10), Some(20)), score)
    );
}

#[test]
fn the_score_before_an_undo_stays_ranked_when_its_moves_are_replaced() {
    let mut game = after_ten_moves();
    let ranked = game.credit().ranked;
    assert_eq!(game.apply(Action::Undo).unwrap().last(), Some(&Event::Assisted(Help::Undo)));
    for undos in [2, 4, 5] {
        repeat(&mut game, Action::Undo, undos);
        let other = game.board().legal_moves().find(|&way| way != next_move(&game)).unwrap();
        game.apply(Action::Move(other)).unwrap();
        assert_eq!(game.credit().ranked, ranked);
        assert_eq!(credited(&game), (Some(10), Some(game.moves())));
    }
}

#[test]
fn autoplay_never_scores_for_the_player() {
    let mut game = after_ten_moves();
    assert_eq!(autoplay(&mut game).last(), Some(&Event::Assisted(Help::Autoplay)));
    autoplay(&mut game);
    play(&mut game, 5);
    assert_eq!((game.is_autoplayed(), credited(&game)), (true, (Some(10), Some(10))));
    assert_eq!(credited(&game.try_again_from(15)), (None, Some(10)));
    assert_eq!(credited(&game.try_again_from(10)), (None, Some(10)));
}

#[test]
fn the_player_scores_again_once_autoplay_is_undone() {
    let mut game = after_ten_moves();
    autoplay(&mut game);
    game.apply(Action::Undo).unwrap();
    assert!(!game.is_autoplayed());
    game.apply(Action::Undo).unwrap();
    assert_eq!(credited(&game), (Some(10), Some(9)));
    repeat(&mut game, Action::Redo, 2);
    assert!(game.is_autoplayed());
    game.apply(Action::Undo).unwrap();
    play(&mut game, 3);
    assert_eq!((game.is_autoplayed(), credited(&game)), (false, (Some(10), Some(13))));
}

#[test]
fn a_win_stays_autoplays_until_the_player_makes_the_target_too() {
    let mut game = painted("8 8/0 0", Some(16));
    game.apply(Action::Autoplay(Step::Move(Direction::Left))).unwrap();
    game.apply(Action::Undo).unwrap();
    assert!(game.has_won() && game.is_autoplayed() && !game.try_again_from(0).is_autoplayed());
    assert_eq!(Game::rebuild(&game.transcript()).as_ref(), Ok(&game));
    game.apply(Action::Move(Direction::Right)).unwrap();
    assert!(!game.is_autoplayed());
    autoplay(&mut game);
    game.apply(Action::Undo).unwrap();
    assert!(!game.is_autoplayed(), "autoplay after the player's win does not take it over");
}

#[test]
fn a_layout_or_a_chosen_seed_never_ranks() {
    let chosen = Game::new(Settings::CLASSIC, Seed::Chosen(1)).unwrap();
    for (mut game, mark) in [(painted("2 0/0 0", None), Mark::Layout), (chosen, Mark::ChosenSeed)] {
        play(&mut game, 2);
        assert_eq!((game.mark(), credited(&game)), (Some(mark), (None, Some(2))));
    }
}

#[test]
fn a_second_attempt_at_the_daily_never_ranks() {
    let mut game = usual(Mode::Daily);
    game.apply(Action::Assist(Help::RepeatedDaily)).unwrap();
    play(&mut game, 3);
    assert_eq!(credited(&game), (None, Some(3)));
}

#[test]
fn loading_a_save_that_was_played_past_marks_the_game() {
    let mark_after = |saved: &Game, action| {
        let (mut played, mut loaded) = (saved.clone(), saved.clone());
        played.apply(action).unwrap();
        assert!(i64::try_from(played.progress()).is_ok());
        loaded.resume(played.progress());
        loaded.mark()
    };
    let (saved, mut timed) = (after_ten_moves(), one_minute(128));
    play(&mut timed, 1);
    let old = Some(Mark::Assisted(Help::OldSave));
    assert_eq!(mark_after(&saved, Action::Move(next_move(&saved))), old);
    assert_eq!(mark_after(&saved, Action::Undo), old);
    assert_eq!(mark_after(&saved, Action::Assist(Help::Hint)), old);
    assert_eq!(mark_after(&timed, seconds(5)), old);
    assert_eq!(mark_after(&saved, seconds(5)), None);
}

#[test]
fn score_keys_never_change_and_leave_out_the_target() {
    let keys = Mode::ALL.iter().map(|&mode| Settings::usual(mode, today()).score_key());
    let keys = keys.collect::<Vec<_>>().join(", ");
    let expected = "classic, custom 5x5, time-attack 3 4x4, obstacles island 5x5, props 4x4";
    assert_eq!(keys, format!("{expected}, daily 2026-01-31"));
    assert_eq!(layout("2 #/0 0", Some(8)).score_key(), "custom 2 #/0 0");
    for walls in Walls::ALL {
        assert_eq!(serde_json::to_value(walls).unwrap(), walls.name());
    }
}
