//! Holds every kernel against the rules and against the portable twin.

use dice::Dice;
use twenty48::Direction;

use super::{Expansion, Instructions, Kernel, Portable, Step, with_instructions};
use crate::bitboard::Bitboard;
use crate::network::features::features;
use crate::network::{Line, risk};

/// Boards from empty to full, with many equal tiles, and with every tile up to 131072.
fn random_boards() -> impl Iterator<Item = Bitboard> {
    let mut dice = Dice::new(48);
    let boards = std::iter::repeat_with(move || {
        let (gaps, kinds) = (dice.below(11), 1 + dice.below(17));
        let lowest = 1 + dice.below(18 - kinds);
        Bitboard(std::array::from_fn(|_| {
            if dice.chance(gaps, 10) { 0 } else { (lowest + dice.below(kinds)) as u8 }
        }))
    });
    boards.filter(|board| Bitboard::from_board(&board.to_board()) == Some(*board)).take(20_000)
}

fn expand(kernel: Kernel, board: Bitboard) -> Expansion {
    let mut expansion = Expansion::default();
    with_instructions!(kernel, cpu => cpu.expand(board, &mut expansion));
    expansion
}

#[test]
fn every_kernel_slides_as_the_rules_do() {
    for board in random_boards() {
        let by_rules =
            Direction::ALL.map(|direction| Some(board.to_board().slide(direction)?.board));
        for kernel in Kernel::available() {
            let (expansion, mut by_kernel) = (expand(kernel, board), [None; 4]);
            expansion
                .moves()
                .for_each(|index| by_kernel[index] = Some(expansion.after[index].to_board()));
            assert_eq!(by_kernel, by_rules, "{kernel} on {}", board.to_board());
        }
    }
}

#[test]
fn every_kernel_sees_the_same_features() {
    for (board, kernel) in
        random_boards().flat_map(|board| Kernel::available().map(move |kernel| (board, kernel)))
    {
        let expansion = expand(kernel, board);
        for index in expansion.moves() {
            assert_eq!(
                expansion.features[index],
                features(expansion.after[index]),
                "{kernel} on {board:?}"
            );
        }
    }
}

#[test]
fn new_tiles_and_scores_are_those_of_the_rules() {
    for (board, seed) in random_boards().filter(|board| board.empty_count() > 0).zip(0..) {
        let mut by_rules = board.to_board();
        assert_eq!(board.empty_cells().count(), by_rules.empty_count());
        if let Some(slide) = by_rules.slide(Direction::Left) {
            assert_eq!(
                u128::from(Bitboard::from_board(&slide.board).unwrap().worth() - board.worth()),
                slide.gained
            );
        }
        let added = by_rules.add_tile(&mut Dice::new(seed)).unwrap();
        let (after, value) = board.with_new_tile(&mut Dice::new(seed));
        assert_eq!((after.to_board(), u128::from(value)), (by_rules, added.tile.value()));
    }
}

#[inline(always)]
fn learn_once(
    cpu: impl Instructions,
    mut rows: [[Line; 2]; 4],
    step: i32,
) -> (i32, [[Line; 2]; 4]) {
    let sums = cpu.add_rows([[0; 32]; 2], &rows, 16, |index| index % 4);
    let [whole, fraction, ..] = &mut rows;
    cpu.nudge(&sums, Step::new(step), whole, fraction);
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

#[test]
fn boards_that_differ_only_in_their_large_tiles_or_their_turn_look_alike() {
    let seen = |text: &str| features(Bitboard::from_board(&text.parse().unwrap()).unwrap());
    let plain = seen("4096 2048 64 2/512 8 4 0/2 0 0 0/0 0 0 0");
    assert_eq!(seen("65536 4096 64 2/512 8 4 0/2 0 0 0/0 0 0 0"), plain);
    assert_eq!(seen("0 0 0 2/0 0 4 64/0 0 8 2048/0 2 512 4096"), plain);
    assert_ne!(seen("2048 1024 64 2/1024 8 4 0/2 0 0 0/0 0 0 0"), plain);
}

#[test]
fn risk_is_the_logistic_function() {
    for log_odds in (-300..300).map(|tenths| tenths as f32 / 10.0) {
        assert!((risk(log_odds) * (1.0 + log_odds.exp()) - 1.0).abs() < 3e-4, "{log_odds}");
    }
}
