//! The exact solver, against independent figures and a naive solver on the real rules.

#![cfg(test)]

use std::collections::HashMap;

use dice::Dice;
use twenty48::{Board, Cell, Direction, Tile};
use twenty48_ai::Cancel;
use twenty48_ai::solver::{Goal, SolveError, Solver};

fn goal(target: Option<u128>) -> Goal {
    target.map_or(Goal::Score, |value| Goal::Tile(Tile::from_value(value).unwrap()))
}

fn solver(size: &str, target: Option<u128>) -> Result<Solver, SolveError> {
    Solver::new(size.parse().unwrap(), goal(target))
}

#[track_caller]
fn check_value(size: &str, target: Option<u128>, expected: f64) {
    let value = solver(size, target).unwrap().solve().value();
    assert!((value - expected).abs() <= expected * 5e-7, "{value} is not {expected}");
}

#[track_caller]
fn check_too_large(size: &str, target: Option<u128>, largest: Option<u128>) {
    let largest_target = largest.map(|value| Tile::from_value(value).unwrap());
    let expected = SolveError::TooLarge { size: size.parse().unwrap(), largest_target };
    assert_eq!(solver(size, target).unwrap_err(), expected);
}

/// Tries every move and tile on the real rules, with no packing and no symmetry.
struct Naive {
    goal: Goal,
    known: HashMap<Board, f64>,
}

impl Naive {
    fn value_of(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let slide = board.slide(direction)?;
        Some(match self.goal {
            Goal::Tile(target) if slide.board.largest_tile() >= Some(target) => 1.0,
            Goal::Tile(_) => self.before_new_tile(&slide.board),
            _ => slide.gained as f64 + self.before_new_tile(&slide.board),
        })
    }

    fn before_new_tile(&mut self, board: &Board) -> f64 {
        if let Some(&value) = self.known.get(board) {
            return value;
        }
        let mut value = 0.0;
        for gap in board.empty_cells() {
            for (tile, chance) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
                let next = board.with(gap, Cell::Tile(tile));
                let values = Direction::ALL.map(|direction| self.value_of(&next, direction));
                let best = values.into_iter().flatten().fold(0.0, f64::max);
                value += chance * best / board.empty_count() as f64;
            }
        }
        self.known.insert(*board, value);
        value
    }
}

#[track_caller]
fn check_moves_against_naive(size: &str, target: Option<u128>) {
    let solution = solver(size, target).unwrap().solve();
    let mut naive = Naive { goal: goal(target), known: HashMap::new() };
    let mut dice = Dice::new(3);
    let mut board = Board::empty(size.parse().unwrap());
    board.add_tile(&mut dice);
    let playing = |board: &Board| board.largest_tile().map(Tile::value) != target;
    while playing(&board) && board.add_tile(&mut dice).is_some() && !board.is_stuck() {
        for direction in Direction::ALL {
            let (value, truth) =
                (solution.value_of(&board, direction), naive.value_of(&board, direction));
            assert_eq!(value.is_some(), truth.is_some(), "{board} {direction}");
            let error = (value.unwrap_or(0.0) - truth.unwrap_or(0.0)).abs();
            assert!(error < 1e-4, "{board} {direction}: {value:?} is not {truth:?}");
        }
        let moves: Vec<_> = board.legal_moves().collect();
        board = board.slide(*dice.pick(&moves).unwrap()).unwrap().board;
    }
}

#[test]
fn two_by_two_has_the_independently_computed_values() {
    check_value("2x2", None, 66.964_149);
    check_value("2x2", Some(32), 0.082_887_29);
}

#[test]
#[ignore = "takes several seconds for each value"]
fn three_by_three_has_the_independently_computed_values() {
    check_value("3x3", None, 5_468.486_797);
    check_value("3x3", Some(512), 0.736_774_18);
    check_value("3x3", Some(1024), 0.011_337_88);
}

#[test]
fn a_target_that_the_board_cannot_hold_has_no_chance() {
    check_value("2x2", Some(64), 0.0);
    check_value("2x2", Some(1 << 90), 0.0);
}

#[test]
fn an_oblong_board_is_worth_the_same_on_its_side() {
    check_value("3x2", None, solver("2x3", None).unwrap().solve().value());
}

#[test]
fn each_move_has_the_value_that_a_naive_solver_gives() {
    check_moves_against_naive("2x2", None);
    check_moves_against_naive("2x3", None);
    check_moves_against_naive("3x2", Some(64));
    check_moves_against_naive("3x3", Some(16));
    check_moves_against_naive("2x5", Some(8));
}

#[test]
fn sixteen_cells_fit_the_packing() {
    check_value("2x8", Some(8), 1.0);
}

#[test]
fn a_board_from_another_game_has_no_value() {
    let solution = solver("2x2", None).unwrap().solve();
    for board in ["2 2 0/0 0 0", "2 2/0 #", "1024 1024/0 0", "65536 65536/0 0"] {
        assert_eq!(solution.value_of(&board.parse().unwrap(), Direction::Left), None, "{board}");
    }
}

#[test]
fn what_cannot_fit_in_memory_is_refused_with_what_would() {
    check_too_large("4x4", None, Some(8));
    check_too_large("4x4", Some(2048), Some(8));
    check_too_large("3x4", None, Some(32));
    check_too_large("2x5", None, Some(256));
    check_too_large("8x8", Some(8), None);
}

#[test]
fn a_tile_that_falls_by_itself_is_no_target() {
    assert_eq!(solver("2x2", Some(4)).unwrap_err(), SolveError::TargetTooSmall);
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    solver("2x3", None).unwrap().solve_watched(&Cancel::new(), |share| shares.push(share));
    assert!(shares.is_sorted());
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn either_pass_can_be_cancelled() {
    for stop in [0.1, 0.7] {
        let cancel = Cancel::new();
        let watch = |share| {
            if share > stop {
                cancel.cancel();
            }
        };
        assert!(solver("2x3", None).unwrap().solve_watched(&cancel, watch).is_none());
    }
}
