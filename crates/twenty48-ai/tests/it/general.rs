//! Advice on boards that the network does not know.

#![cfg(test)]

use dice::Dice;
use twenty48::{
    Board, Cell, Direction, Game, Hand, Mode, Position, PropUse, Seed, Settings, Size, Tile,
};
use twenty48_ai::general::{rescue, values};
use twenty48_ai::solver::{Goal, Solver};
use twenty48_ai::{Cancel, Strength};

fn judge(board: &Board, strength: Strength) -> [Option<f32>; 4] {
    values(board, strength, &Cancel::new()).unwrap()
}

fn best(board: &Board, strength: Strength) -> Option<Direction> {
    let valued = Direction::ALL.into_iter().zip(judge(board, strength));
    let legal = valued.filter_map(|(direction, value)| Some((direction, value?)));
    legal.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(direction, _)| direction)
}

fn random_board(dice: &mut Dice) -> Board {
    let size = Size::new(dice.between(2, 8) as usize, dice.between(2, 8) as usize).unwrap();
    let (lowest, gaps) = (*dice.pick(&[1, 1, 14, 97]).unwrap(), dice.below(4));
    Board::from_fn(size, |_| match dice.below(10) {
        0 => Cell::Wall,
        roll if roll <= gaps => Cell::Empty,
        _ => Cell::Tile(Tile::from_exponent(lowest + dice.below(4) as u8).unwrap()),
    })
}

/// The mean over seeded games of the sum of the last board's tiles.
fn mean_final_sum(start: &str, strength: Strength, games: u64) -> u128 {
    let play = |seed| {
        let (mut board, mut dice): (Board, _) = (start.parse().unwrap(), Dice::new(seed));
        board.add_tile(&mut dice);
        while let Some(direction) = best(&board, strength) {
            board = board.slide(direction).unwrap().board;
            board.add_tile(&mut dice);
        }
        board.tile_sum()
    };
    (0..games).map(play).sum::<u128>() / u128::from(games)
}

fn full_hand() -> Hand {
    let settings = Settings::usual(Mode::Props, "2026-01-01".parse().unwrap());
    Game::new(settings, Seed::Chosen(1)).unwrap().hand()
}

#[track_caller]
fn check_best(board: &str, expected: Direction) {
    assert_eq!(best(&board.parse().unwrap(), Strength::Fast), Some(expected));
}

#[test]
fn exactly_the_legal_moves_have_values_on_any_board() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let board = random_board(&mut dice);
        for (direction, value) in Direction::ALL.into_iter().zip(judge(&board, Strength::Fast)) {
            assert_eq!(value.is_some(), board.slide(direction).is_some(), "{board} {direction}");
            assert!(value.is_none_or(|value| value.is_finite() && value >= 0.0), "{board}");
        }
    }
}

#[test]
fn a_board_on_its_side_gets_the_same_values_on_their_side() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let board = random_board(&mut dice);
        let size = Size::new(board.size().columns(), board.size().rows()).unwrap();
        let turned = Board::from_fn(size, |at| board.get(Position::new(at.column, at.row)));
        let [up, down, left, right] = judge(&turned, Strength::Instant);
        for (one, other) in
            judge(&board, Strength::Instant).into_iter().zip([left, right, up, down])
        {
            let (one, other) = (one.unwrap_or(-1.0), other.unwrap_or(-1.0));
            assert!((one - other).abs() <= one.abs() * 1e-4, "{board}: {one} and {other}");
        }
    }
}

#[test]
fn earlier_searches_do_not_change_an_answer() {
    let mut dice = Dice::new(3);
    let boards: Vec<_> = (0..20).map(|_| random_board(&mut dice)).collect();
    for board in boards {
        let fresh = std::thread::spawn(move || judge(&board, Strength::Fast)).join().unwrap();
        assert_eq!(judge(&board, Strength::Fast), fresh, "{board}");
    }
}

#[test]
fn six_open_cells_are_solved_exactly() {
    let solution = Solver::new("2x3".parse().unwrap(), Goal::Score).unwrap().solve();
    let board: Board = "2 0 4/0 8 2".parse().unwrap();
    for same in [board, "2 0 4/0 8 2/# # #".parse().unwrap()] {
        for (direction, value) in Direction::ALL.into_iter().zip(judge(&same, Strength::Instant)) {
            let truth = solution.value_of(&board, direction).unwrap();
            assert!((f64::from(value.unwrap()) - truth).abs() < 1e-3, "{direction}");
        }
    }
}

#[test]
fn the_one_move_that_survives_is_found() {
    check_best("2 4 32/64 128 256/0 512 8", Direction::Down);
    check_best("# 64 32 16/2 4 65536 8/32 16 131072 64/0 1024 512 2048", Direction::Down);
}

#[test]
fn more_work_plays_better() {
    let [instant, fast] = [Strength::Instant, Strength::Fast]
        .map(|strength| mean_final_sum("0 0 0/0 0 0/0 0 0", strength, 8));
    assert!(instant > 200 && fast > instant * 5 / 4, "{instant} and {fast}");
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(values(&"2 0 0/0 4 0/0 0 0".parse().unwrap(), Strength::Max, &cancel), None);
}

#[test]
fn a_rescue_frees_the_board_and_spares_its_large_tiles() {
    let board: Board = "1024 512 256 128/8 16 32 64/4 8 16 4/2 4 2 8".parse().unwrap();
    let after = rescue(&board, full_hand()).unwrap().applied_to(&board).unwrap();
    assert!(!after.is_stuck());
    assert!(board.tile_sum() - after.tile_sum() <= 64, "{after}");
}

#[test]
fn a_rescue_clears_clutter_rather_than_one_tile() {
    let board: Board = "2 64 2/128 2 256/2 512 2".parse().unwrap();
    let usage = rescue(&board, full_hand()).unwrap();
    assert!(matches!(usage, PropUse::Clear(at) if board.get(at) == Cell::Tile(Tile::TWO)));
}

#[test]
fn there_is_no_rescue_without_need_or_without_props() {
    assert_eq!(rescue(&"2 2/4 8".parse().unwrap(), full_hand()), None);
    assert_eq!(rescue(&"2 4/4 2".parse().unwrap(), Hand::default()), None);
}
