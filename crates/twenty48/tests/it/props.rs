//! Props, and the end of a game with props in hand.

use twenty48::PropUse::{Clear, Hammer, Swap};
use twenty48::{Action, Ending, Event, Game, Mode, Prop, PropUse, Refusal, Settings, Status};

use crate::helpers::{
    at, board, check_refused, endless, play, play_on, play_one, seconds, size, start, tile, usual,
};

const PROPS: [Prop; 3] = [Prop::Hammer, Prop::Swap, Prop::Clear];

fn counts(game: &Game) -> [u8; 3] {
    PROPS.map(|prop| game.hand().count(prop))
}

fn jammed_with_props() -> Game {
    let mut game = start(Settings::Props { size: size("3x3"), target: tile(1024) }, 1);
    assert_eq!(play_on(&mut game).last(), Some(&Event::OnlyProps));
    game
}

#[track_caller]
fn check(usage: PropUse, before: &str, after: Result<&str, Refusal>) {
    assert_eq!(usage.applied_to(&board(before)), after.map(board));
}

#[test]
fn hammer_removes_a_tile() {
    check(Hammer(at(0, 1)), "2 2/4 0", Ok("2 0/4 0"));
}

#[test]
fn swap_exchanges_two_tiles() {
    check(Swap(at(0, 1), at(1, 0)), "2 2/4 0", Ok("2 4/2 0"));
}

#[test]
fn clear_removes_every_tile_of_one_value() {
    check(Clear(at(0, 1)), "2 2 #/4 0 2", Ok("0 0 #/4 0 0"));
}

#[test]
fn no_prop_leaves_the_board_empty() {
    check(Hammer(at(0, 0)), "2 #/0 0", Err(Refusal::WouldEmptyBoard));
    check(Clear(at(0, 0)), "2 0/0 2", Err(Refusal::WouldEmptyBoard));
}

#[test]
fn a_prop_aimed_at_nothing_is_not_spent() {
    check(Hammer(at(0, 1)), "2 #/4 0", Err(Refusal::NoTile(at(0, 1))));
    check(Clear(at(1, 1)), "2 #/4 0", Err(Refusal::NoTile(at(1, 1))));
    check(Swap(at(0, 0), at(1, 1)), "2 #/4 0", Err(Refusal::NoTile(at(1, 1))));
    check(Swap(at(0, 0), at(0, 1)), "2 2/4 0", Err(Refusal::EqualTiles));
    let outside = at(255, 9);
    check_refused(&usual(Mode::Props), Action::UseProp(Hammer(outside)), Refusal::NoTile(outside));
    assert_eq!(Refusal::NoTile(outside).to_string(), "there is no tile in row 256, cell 10");
}

#[test]
fn using_a_prop_spends_it_and_adds_no_tile_and_no_score() {
    let mut game = usual(Mode::Props);
    assert_eq!(counts(&game), [1, 1, 1]);
    play(&mut game, 20);
    let (before, (place, hit)) = (*game.now(), game.board().tiles().next().unwrap());
    let usage = Hammer(place);
    let events = game.apply(Action::UseProp(usage));
    assert_eq!(events, Ok(vec![Event::PropUsed { usage, removed: vec![(place, hit)] }]));
    assert_eq!(game.board().tile_sum(), before.board.tile_sum() - hit.value());
    assert_eq!((game.score(), game.moves(), counts(&game)), (before.score, 20, [0, 1, 1]));
    check_refused(&game, Action::UseProp(usage), Refusal::NoProp(Prop::Hammer));
}

#[test]
fn making_256_512_and_1024_earns_props_up_to_three_of_each() {
    let mut game = start(Settings::Props { size: size("7x7"), target: tile(1 << 20) }, 1);
    let (mut expected, mut announced) = ([1_u8; 3], Vec::new());
    while game.board().largest_tile() < Some(tile(4096)) {
        for event in play_one(&mut game) {
            if let Event::Slid { movements, .. } = &event {
                for (count, value) in expected.iter_mut().zip([256, 512, 1024]) {
                    let made = movements.iter().filter(|m| m.merged_into == Some(tile(value)));
                    *count = (*count + made.count() as u8).min(3);
                }
            } else if let Event::PropEarned(prop) = event {
                announced.push(prop);
            }
        }
        assert_eq!(counts(&game), expected);
    }
    assert_eq!(counts(&game), [3, 3, 3]);
    assert_eq!(PROPS.map(|prop| announced.iter().filter(|&&p| p == prop).count()), [2, 2, 2]);
}

#[test]
fn other_modes_earn_no_props() {
    let mut game = endless("6x6");
    play(&mut game, 600);
    assert!(game.board().largest_tile() >= Some(tile(256)));
    assert_eq!(counts(&game), [0, 0, 0]);
}

#[test]
fn a_prop_that_could_free_the_board_keeps_the_game_alive() {
    let mut game = jammed_with_props();
    assert!(game.status() == Status::OnlyProps && !game.is_over() && game.is_clock_running());
    assert_eq!(game.apply(seconds(1)), Ok(vec![]), "it is announced once");
    let rescue = game.hand().rescues(game.board()).next().unwrap();
    game.apply(Action::UseProp(rescue)).unwrap();
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn only_uses_that_free_the_board_are_rescues() {
    let hand = usual(Mode::Props).hand();
    let swaps = |text| {
        let board = board(text);
        hand.rescues(&board).filter(|usage| usage.prop() == Prop::Swap).collect::<Vec<_>>()
    };
    assert_eq!(swaps("2 4/8 16"), []);
    assert_eq!(swaps("2 4/# 2"), [Swap(at(0, 0), at(0, 1)), Swap(at(0, 1), at(1, 1))]);
    assert_eq!(hand.rescues(&board("2 4/8 16")).count(), 8);
    assert_eq!(usual(Mode::Classic).hand().rescues(&board("2 4/4 2")).count(), 0);
}

#[test]
fn the_game_is_over_when_the_last_useful_prop_is_spent() {
    let mut game = jammed_with_props();
    while game.status() == Status::OnlyProps {
        let rescue = game.hand().rescues(game.board()).next().unwrap();
        game.apply(Action::UseProp(rescue)).unwrap();
        play_on(&mut game);
    }
    assert_eq!(game.status(), Status::Over(Ending::Jammed));
}

#[test]
fn end_game_gives_up_and_undo_reopens() {
    let mut game = jammed_with_props();
    assert_eq!(game.apply(Action::End), Ok(vec![Event::Over(Ending::GaveUp)]));
    check_refused(&game, Action::UseProp(Hammer(at(0, 0))), Refusal::GameOver);
    assert_eq!(game.progress(), game.moves() + 1);
    assert_eq!(game.try_again_from(game.steps().len()).status(), Status::OnlyProps);
    assert_eq!(Game::rebuild(&game.transcript()).as_ref(), Ok(&game));
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_prop_names_the_cells_that_it_would_change() {
    let board = board("2 4/0 2");
    let (corner, empty) = (at(0, 0), at(1, 0));
    assert_eq!(Clear(corner).cells_changed(&board), [corner, at(1, 1)]);
    assert_eq!(Hammer(empty).cells_changed(&board), []);
}
