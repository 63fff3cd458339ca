//! The board and a move.

use dice::Dice;
use twenty48::Direction::{Down, Left, Right, Up};
use twenty48::{Board, Cell, Direction, Event, Movement, Refusal, Size, SizeError, Tile};

use crate::helpers::{LEFT, RIGHT, at, board, check_refused, painted, size, tile};

#[track_caller]
fn check(before: &str, direction: Direction, after: &str, gained: u128) {
    let slide = board(before).slide(direction).unwrap();
    assert_eq!((slide.board, slide.gained), (board(after), gained));
}

#[test]
fn a_board_has_2_to_8_rows_and_columns() {
    assert_eq!(Size::new(2, 8).map(Size::cells), Ok(16));
    assert_eq!(Size::new(8, 3).map(|size| (size.rows(), size.columns())), Ok((8, 3)));
    assert_eq!(Size::new(1, 4), Err(SizeError::Rows(1)));
    assert_eq!(Size::new(9, 4), Err(SizeError::Rows(9)));
    assert_eq!(Size::new(4, 1), Err(SizeError::Columns(1)));
    assert_eq!(Size::new(4, 9), Err(SizeError::Columns(9)));
}

#[test]
fn a_cell_is_empty_a_tile_or_a_wall() {
    let board = board("0 8 #/2 # 0");
    let first_row = [0, 1, 2].map(|column| board.get(at(0, column)));
    assert_eq!(first_row, [Cell::Empty, Cell::Tile(tile(8)), Cell::Wall]);
    assert_eq!(board.empty_cells().collect::<Vec<_>>(), [at(0, 0), at(1, 2)]);
    assert_eq!((board.empty_count(), board.wall_count(), board.tile_sum()), (2, 2, 10));
    assert_eq!(board.largest_tile(), Some(tile(8)));
}

#[test]
fn off_the_board_is_wall_and_stays_so() {
    let empty = Board::empty(size("2x3"));
    for outside in [at(2, 0), at(0, 3), at(0, 8), at(255, 255)] {
        assert_eq!(empty.get(outside), Cell::Wall);
        assert_eq!(empty.with(outside, Cell::Empty), empty);
    }
    assert_eq!(empty.largest_tile(), None);
}

#[test]
fn tiles_slide_to_the_edge_and_equal_ones_merge() {
    check("2 0 2/0 4 0/0 4 8", Left, "4 0 0/4 0 0/4 8 0", 4);
    check("2 0 2/0 4 0/0 4 8", Right, "0 0 4/0 0 4/0 4 8", 4);
    check("2 0 2/0 4 0/0 4 8", Up, "2 8 2/0 0 8/0 0 0", 8);
    check("2 0 2/0 4 0/0 4 8", Down, "0 0 0/0 0 2/2 8 8", 8);
}

#[test]
fn nothing_merges_across_a_wall_or_another_tile() {
    check("0 2 # 0 2/0 2 4 2 0", Left, "2 0 # 2 0/2 4 2 0 0", 0);
    check("2 2/# 0/2 #/0 2", Down, "2 0/# 2/0 #/2 2", 0);
}

#[test]
fn a_tile_merges_once_per_move() {
    check("8 8 16 0/2 2 2 2", Left, "16 16 0 0/4 4 0 0", 24);
    check("16 8 8 0/0 0 0 0", Left, "16 16 0 0/0 0 0 0", 16);
}

#[test]
fn of_three_the_two_nearest_the_edge_merge() {
    check("0 4 4 4/0 0 0 0", Right, "0 0 4 8/0 0 0 0", 8);
    check("0 4 4 4/0 0 0 0", Left, "8 4 0 0/0 0 0 0", 8);
}

#[test]
fn a_move_is_counted_scored_and_adds_one_tile() {
    let mut game = painted("0 8 8/0 0 0", None);
    let events = game.apply(LEFT).unwrap();
    let [Event::Slid { direction: Left, gained: 16, .. }, Event::TileAdded(new)] = events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!(*game.board(), board("16 0 0/0 0 0").with(new.at, Cell::Tile(new.tile)));
    assert_eq!((game.moves(), game.score(), game.board().tiles().count()), (1, 16, 2));
}

#[test]
fn each_move_adds_its_own_gain_to_the_score() {
    let mut game = painted("16 16 32 0/0 0 0 0", None);
    game.apply(LEFT).unwrap();
    assert!(matches!(game.apply(LEFT).unwrap()[0], Event::Slid { gained: 64, .. }));
    assert_eq!(game.score(), 32 + 64);
}

#[test]
fn a_move_that_changes_nothing_is_not_counted() {
    check_refused(&painted("0 2/0 4", None), RIGHT, Refusal::Blocked(Right));
}

#[test]
fn new_tiles_fall_evenly_and_one_in_ten_is_a_4() {
    let (mut dice, mut counts, mut fours) = (Dice::new(5), [0_u32; 6], 0_u32);
    for _ in 0..40_000 {
        let new = board("0 8 0/# 0 0").add_tile(&mut dice).unwrap();
        counts[usize::from(new.at.row * 3 + new.at.column)] += 1;
        fours += u32::from(new.tile == Tile::FOUR);
        assert!(new.tile <= Tile::FOUR);
    }
    // Four standard deviations each.
    assert!(fours.abs_diff(4000) < 240, "{fours}");
    assert!([0, 2, 4, 5].iter().all(|&cell| counts[cell].abs_diff(10_000) < 350), "{counts:?}");
    assert_eq!((counts[1], counts[3]), (0, 0));
}

#[test]
fn a_full_board_takes_no_tile_and_rolls_no_dice() {
    let mut dice = Dice::new(1);
    assert_eq!(board("2 4/# 2").add_tile(&mut dice), None);
    assert_eq!(dice, Dice::new(1));
}

#[test]
fn there_is_no_largest_tile() {
    check("32768 32768/0 0", Left, "65536 0/0 0", 65536);
    let half = 1_u128 << 64;
    check(&format!("{half} {half}/0 0"), Left, "36893488147419103232 0/0 0", 2 * half);
}

#[test]
fn the_fullest_board_merges_down_without_overflow() {
    let mut board = Board::from_fn(size("8x8"), |_| Cell::Tile(Tile::MAX));
    let mut score = 0;
    for direction in [Left, Left, Left, Up, Up, Up] {
        let slide = board.slide(direction).unwrap();
        (board, score) = (slide.board, score + slide.gained);
    }
    assert_eq!((board.largest_tile().unwrap().value(), score), (1 << 106, 6 << 106));
}

#[test]
fn movements_tell_where_every_tile_went() {
    let went = |value, from, to, merged: Option<u128>| Movement {
        tile: tile(value),
        from: at(1, from),
        to: at(1, to),
        merged_into: merged.map(tile),
    };
    let expected = [went(2, 3, 3, None), went(2, 1, 3, Some(4)), went(8, 0, 2, None)];
    assert_eq!(board("0 0 0 0/8 2 0 2").movements(Right), expected);
}

#[test]
fn a_board_is_symmetric_with_its_turns_and_mirror_images_only() {
    let is_image = |text| board("2 4 8/0 # 16").is_symmetric_with(&board(text));
    assert!(
        ["2 4 8/0 # 16", "16 # 0/8 4 2", "2 0/4 #/8 16", "0 2/# 4/16 8"].into_iter().all(is_image)
    );
    assert!(!["4 2 8/0 # 16", "2 4 8 0/0 # 16 0", "2 4/8 0/# 16"].into_iter().any(is_image));
}
