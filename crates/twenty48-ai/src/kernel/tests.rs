//! Holds every kernel against the rules and against the portable twin.

use dice::Dice;
use twenty48::{Board, Cell, Direction, Size, Tile};

use super::{Expansion, Instructions, Kernel, Portable, Step, with_instructions};
use crate::bitboard::Bitboard;
use crate::network::features::{FeatureSet, Ranking, features};
use crate::network::{Line, risk};
use crate::shape::{LAYOUTS, SHAPES, Shape};

/// Boards of every shape from empty to full, with many equal tiles, and with every tile that fits.
fn random_boards() -> impl Iterator<Item = (Bitboard, Board)> {
    let mut dice = Dice::new(48);
    let boards = std::iter::repeat_with(move || {
        let shapes = [SHAPES[0], dice.pick(&SHAPES).unwrap(), dice.pick(&LAYOUTS).unwrap()];
        let shape = *dice.pick(&shapes).unwrap();
        let largest = shape.area() as u32 + 1;
        let (gaps, kinds) = (dice.below(11), 1 + dice.below(largest));
        let lowest = 1 + dice.below(largest + 1 - kinds);
        Board::from_fn(Size::new(shape.rows, shape.columns).unwrap(), |at| {
            if shape.walls >> (at.row * 4 + at.column) & 1 == 1 {
                return Cell::Wall;
            }
            let exponent = if dice.chance(gaps, 10) { 0 } else { lowest + dice.below(kinds) };
            Tile::from_exponent(exponent as u8).map_or(Cell::Empty, Cell::Tile)
        })
    });
    boards.filter_map(|board| Some((Bitboard::from_board(&board)?, board))).take(30_000)
}

fn feature_set(board: &Board, ranking: Ranking) -> FeatureSet {
    FeatureSet { shape: Shape::of_board(board).unwrap(), ranking }
}

fn expand(kernel: Kernel, board: Bitboard, set: FeatureSet) -> Expansion {
    let mut expansion = Expansion::default();
    with_instructions!(kernel, cpu => cpu.expand(board, set, &mut expansion));
    expansion
}

#[test]
fn every_kernel_slides_as_the_rules_do() {
    for (bits, board) in random_boards() {
        let by_rules =
            Direction::ALL.map(|direction| Bitboard::from_board(&board.slide(direction)?.board));
        for kernel in Kernel::available() {
            let (expansion, mut by_kernel) =
                (expand(kernel, bits, feature_set(&board, Ranking::AboveGap)), [None; 4]);
            expansion.moves().for_each(|index| by_kernel[index] = Some(expansion.after[index]));
            assert_eq!(by_kernel, by_rules, "{kernel} on {board}");
        }
    }
}

#[test]
fn every_kernel_sees_the_same_features() {
    for (bits, board) in random_boards() {
        for set in [Ranking::AboveGap, Ranking::SharedEndgame].map(|it| feature_set(&board, it)) {
            for kernel in Kernel::available() {
                let expansion = expand(kernel, bits, set);
                let plain = expansion.after.map(|after| features(after, set));
                assert_eq!(expansion.features, plain, "{kernel} on {board}");
            }
        }
    }
}

#[test]
fn new_tiles_and_scores_are_those_of_the_rules() {
    let with_room = random_boards().filter(|(_, board)| board.empty_count() > 0);
    for ((board, mut by_rules), seed) in with_room.zip(0..) {
        assert_eq!(board.empty_cells().count(), by_rules.empty_count());
        if let Some(slide) = by_rules.slide(Direction::Left) {
            assert_eq!(
                u128::from(Bitboard::from_board(&slide.board).unwrap().worth() - board.worth()),
                slide.gained
            );
        }
        let added = by_rules.add_tile(&mut Dice::new(seed)).unwrap();
        let (after, value) = board.with_new_tile(&mut Dice::new(seed));
        assert_eq!(
            (after.to_board(by_rules.size()), u128::from(value)),
            (by_rules, added.tile.value())
        );
    }
}

#[inline(always)]
fn learn_once(
    cpu: impl Instructions,
    mut rows: [[Line; 2]; 4],
    step: i32,
) -> (i32, [[Line; 2]; 4]) {
    let sums = cpu.add_rows([[0; 32]; 2], 16, |index| rows.get(index % 4)).unwrap();
    let [whole, fraction, ..] = &mut rows;
    cpu.adjust_row(&sums, Step::new(step), whole, fraction);
    (cpu.output(&sums), rows)
}

#[test]
fn every_kernel_sums_and_learns_alike() {
    let mut dice = Dice::new(5);
    for _ in 0..2_000 {
        let mut rows = [[[0; 32]; 2]; 4];
        rows.as_flattened_mut().as_flattened_mut().fill_with(|| dice.bits() as i16 >> 2);
        let step = dice.bits() as i32 >> (1 + dice.below(30));
        for kernel in Kernel::available() {
            assert_eq!(
                with_instructions!(kernel, cpu => learn_once(cpu, rows, step)),
                learn_once(Portable, rows, step)
            );
        }
    }
}

fn seen_with(ranking: Ranking, text: &str) -> [u16; 16] {
    let board = text.parse().unwrap();
    features(Bitboard::from_board(&board).unwrap(), feature_set(&board, ranking))
}

#[test]
fn only_the_newer_ranking_sees_later_hard_endgames_as_the_first() {
    let first = "16384 8192 4096 2048/1024 512 8 2/2 0 0 0/0 0 0 0";
    let later = "32768 16384 4096 2048/1024 512 8 2/2 0 0 0/0 0 0 0";
    let unchained = "32768 16384 8192 4096/2048 512 8 2/2 0 0 0/0 0 0 0";
    let (old, new) = (Ranking::AboveGap, Ranking::SharedEndgame);
    assert_eq!(seen_with(new, first), seen_with(old, first));
    assert_eq!(seen_with(new, later), seen_with(new, first));
    assert_ne!(seen_with(old, later), seen_with(old, first));
    assert_eq!(seen_with(new, unchained), seen_with(old, unchained));
}

#[test]
fn boards_that_differ_only_in_their_large_tiles_or_their_turn_look_alike() {
    let seen = |text| seen_with(Ranking::SharedEndgame, text);
    let plain = seen("4096 2048 64 2/512 8 4 0/2 0 0 0/0 0 0 0");
    assert_eq!(seen("65536 4096 64 2/512 8 4 0/2 0 0 0/0 0 0 0"), plain);
    assert_eq!(seen("0 0 0 2/0 0 4 64/0 0 8 2048/0 2 512 4096"), plain);
    assert_ne!(seen("2048 1024 64 2/1024 8 4 0/2 0 0 0/0 0 0 0"), plain);
}

#[test]
fn smaller_boards_are_turned_about_their_own_middle() {
    let seen = |text| seen_with(Ranking::SharedEndgame, text);
    assert_eq!(seen("0 2 4/0 8 64/0 16 256"), seen("256 64 4/16 8 2/0 0 0"));
    assert_eq!(seen("0 0 0 2/0 0 4 8/2 16 64 256"), seen("256 64 16 2/8 4 0 0/2 0 0 0"));
    assert_eq!(seen("256 8 2/64 4 0/16 0 0/2 0 0"), seen("256 64 16 2/8 4 0 0/2 0 0 0"));
}

#[test]
fn risk_is_the_logistic_function() {
    for log_odds in (-300..300).map(|tenths| tenths as f32 / 10.0) {
        assert!((risk(log_odds) * (1.0 + log_odds.exp()) - 1.0).abs() < 3e-4, "{log_odds}");
    }
}

#[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
#[test]
fn arm_and_webassembly_have_a_vector_kernel() {
    assert!(["neon", "simd128"].contains(&Kernel::fastest().to_string().as_str()));
}
