//! Winning and losing.

use twenty48::{
    Action, Board, Cell, Direction, Ending, Event, Game, Position, Refusal, Status, Step,
};

use crate::helpers::{
    LEFT, RIGHT, UP, board, check_refused, endless, painted, play_on, size, tile,
};

fn just_won() -> Game {
    let mut game = painted("8 8 0/8 8 0/0 0 0", Some(16));
    assert!(!game.has_won());
    assert_eq!(game.apply(LEFT).unwrap().last(), Some(&Event::Won));
    game
}

#[track_caller]
fn check_goal(game: &Game, expected: Option<(u128, f32)>) {
    assert_eq!(game.next_goal().map(|goal| (goal.tile.value(), goal.progress)), expected);
}

#[test]
fn the_target_wins_once_and_the_score_counts() {
    let mut game = just_won();
    assert_eq!((game.status(), game.has_won(), game.is_over()), (Status::Won, true, false));
    assert_eq!(Game::rebuild(&game.transcript()).as_ref(), Ok(&game));
    assert_eq!(game.credit().assisted.unwrap().score, 32);
    assert_eq!(game.apply(Action::KeepPlaying), Ok(vec![]));
    assert!(!game.apply(UP).unwrap().contains(&Event::Won));
    assert_eq!(Game::rebuild(&game.transcript()).as_ref(), Ok(&game));
    assert_eq!((game.status(), game.has_won()), (Status::Playing, true));
}

#[test]
fn undo_does_not_bring_the_victory_screen_back() {
    for again in [Action::Redo, RIGHT] {
        let mut game = just_won();
        game.apply(Action::Undo).unwrap();
        assert!(!game.apply(again).unwrap().contains(&Event::Won));
        assert_eq!((game.status(), game.has_won()), (Status::Playing, true));
    }
}

#[test]
fn a_move_that_makes_the_target_and_jams_is_a_win() {
    let mut game = painted("32 32/8 16", Some(64));
    assert_eq!(game.apply(LEFT).unwrap().last(), Some(&Event::Won));
    assert_eq!((game.status(), game.is_over()), (Status::Won, true));
    assert_eq!(game.apply(Action::KeepPlaying), Ok(vec![Event::Over(Ending::Jammed)]));
    assert!(game.has_won());
}

#[test]
fn an_endless_game_is_never_won() {
    let mut game = endless("3x3");
    play_on(&mut game);
    assert_eq!((game.status(), game.has_won()), (Status::Over(Ending::Jammed), false));
}

#[test]
fn the_end_shows_with_the_move_that_jams() {
    let mut game = painted("32 32/8 16", None);
    assert_eq!(game.apply(LEFT).unwrap().last(), Some(&Event::Over(Ending::Jammed)));
    assert!(game.is_over());
}

#[test]
fn one_pair_keeps_a_full_board_alive_and_walls_can_kill_an_open_one() {
    let moves = |text| board(text).legal_moves().collect::<Vec<_>>();
    assert_eq!(moves("2 4 8/4 8 16/2 4 16"), [Direction::Up, Direction::Down]);
    assert!(!board("2 4 8/4 8 2/2 16 16").is_stuck());
    assert!(board("2 4 8/4 8 2/2 4 16").is_stuck());
    assert!(board("2 # 0/4 # 0").is_stuck());
}

#[test]
fn a_board_is_stuck_exactly_when_no_slide_changes_it() {
    let cells = [Cell::Empty, Cell::Wall, Cell::Tile(tile(2)), Cell::Tile(tile(4))];
    for number in 0..4_usize.pow(6) {
        let cell = |at: Position| cells[number >> (2 * (at.row * 3 + at.column)) & 3];
        let board = Board::from_fn(size("2x3"), cell);
        assert_eq!(board.is_stuck(), board.legal_moves().next().is_none(), "{board}");
    }
    assert!(board("# # # # # # # 2/2 # # # # # # #").is_stuck(), "rows do not wrap around");
}

#[test]
fn a_move_in_flight_dismisses_neither_screen() {
    check_refused(&just_won(), UP, Refusal::VictoryShowing);
    let mut lost = endless("2x2");
    play_on(&mut lost);
    check_refused(&lost, UP, Refusal::GameOver);
    check_refused(&lost, Action::Autoplay(Step::Move(Direction::Up)), Refusal::GameOver);
    check_refused(&lost, Action::KeepPlaying, Refusal::NotOffered);
}

#[test]
fn autoplay_plays_on_past_a_victory() {
    let mut game = just_won();
    game.apply(Action::Autoplay(Step::Move(Direction::Up))).unwrap();
    assert_eq!((game.status(), game.has_won()), (Status::Playing, true));
}

#[test]
fn the_next_goal_is_the_target_and_then_each_larger_tile() {
    check_goal(&painted("8 8 0/0 0 0", Some(64)), Some((64, 0.25)));
    check_goal(&painted("16 8 0/0 0 0", None), Some((32, 0.75)));
    check_goal(&painted("2 0/0 0", None), Some((8, 0.25)));
    check_goal(&painted("8 8/8 0", Some(16)), Some((16, 0.99)));
    check_goal(&painted("16 0/0 0", None), Some((32, 0.5)));
    check_goal(&painted("32 0/0 0", None), None);
    assert_eq!(just_won().next_goal().unwrap().tile, tile(32));
}

#[test]
fn a_goal_is_not_nearly_made_while_its_tiles_lie_apart() {
    let nearness = |board| painted(board, Some(32)).next_goal().unwrap().nearness;
    assert!((nearness("16 0 0/0 0 0") - 0.5).abs() < 0.01);
    assert!((nearness("16 8 4/2 2 0") - 0.75).abs() < 0.01);
    assert!(nearness("8 8 8/8 0 0") < nearness("16 8 8/0 0 0"));
}
