//! Following a game that is played elsewhere.

use twenty48::Direction::{Down, Left, Right, Up};
use twenty48::{AnalysisBoard, Refusal, Source};

use crate::helpers::{at, board};

fn after_one_move() -> AnalysisBoard {
    let mut analysis = AnalysisBoard::new(board("2 2/0 0"));
    analysis.slide(Left).unwrap();
    analysis.place(at(1, 1)).unwrap();
    analysis
}

#[test]
fn a_move_is_a_slide_and_then_a_place() {
    let mut analysis = AnalysisBoard::new(board("2 2/0 0"));
    assert_eq!(analysis.place(at(1, 1)), Err(Refusal::NotOffered));
    assert_eq!(analysis.slide(Up), Err(Refusal::Blocked(Up)));
    analysis.slide(Left).unwrap();
    assert_eq!((analysis.shown(), analysis.position()), (board("4 0/0 0"), board("2 2/0 0")));
    assert_eq!(analysis.slide(Down), Err(Refusal::TileNeeded));
    assert_eq!(analysis.place(at(0, 0)), Err(Refusal::Occupied(at(0, 0))));
    analysis.place(at(1, 1)).unwrap();
    assert_eq!((analysis.position(), analysis.moves(), analysis.score()), (board("4 0/0 2"), 1, 4));
}

#[test]
fn the_same_cell_again_makes_a_4_and_another_moves_the_tile() {
    let mut analysis = after_one_move();
    assert_eq!(analysis.open_cells(), [at(0, 1), at(1, 0), at(1, 1)]);
    for (cell, expected) in [(at(1, 1), "4 0/0 4"), (at(1, 1), "4 0/0 2"), (at(0, 1), "4 2/0 0")] {
        analysis.place(cell).unwrap();
        assert_eq!((analysis.position(), analysis.moves()), (board(expected), 1));
    }
}

#[test]
fn stepping_back_takes_back_slides_set_ups_and_moves() {
    let mut analysis = after_one_move();
    analysis.set_up(board("8 0/0 0"));
    analysis.slide(Right).unwrap();
    for expected in ["8 0/0 0", "4 0/0 2", "2 2/0 0"] {
        analysis.step_back().unwrap();
        assert_eq!(analysis.shown(), board(expected));
    }
    assert!(!analysis.can_step_back());
    assert_eq!(analysis.step_back(), Err(Refusal::NothingToUndo));
}

#[test]
fn each_set_up_that_was_played_from_is_a_game() {
    let mut analysis = after_one_move();
    analysis.set_up(board("0 0/0 0"));
    analysis.set_up(board("8 8/0 0"));
    analysis.slide(Right).unwrap();
    analysis.place(at(0, 0)).unwrap();
    analysis.set_up(board("2 0/0 0"));
    let ends: Vec<_> = analysis.games().iter().map(|game| (*game.board(), game.source())).collect();
    let source = Some(Source::AnalysisBoard);
    assert_eq!(ends, [(board("4 0/0 2"), source), (board("2 16/0 0"), source)]);
}
