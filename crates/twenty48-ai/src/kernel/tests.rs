//! Holds every kernel against the rules and against the portable twin.

use dice::Dice;
use twenty48::Direction;

use super::{Expansion, Instructions, Kernel, Portable, Step, with_instructions};
use crate::bitboard::Bitboard;
use crate::network::features::{Ranking, features};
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

fn expand(kernel: Kernel, board: Bitboard, ranking: Ranking) -> Expansion {
    let mut expansion = Expansion::default();
    with_instructions!(kernel, cpu => cpu.expand(board, ranking, &mut expansion));
    expansion
}

#[test]
fn every_kernel_slides_as_the_rules_do() {
    for board in random_boards() {
        let by_rules =
            Direction::ALL.map(|direction| Some(board.to_board().slide(direction)?.board));
        for kernel in Kernel::available() {
            let (expansion, mut by_kernel) = (expand(kernel, board, Ranking::AboveGap), [None; 4]);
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
        for ranking in [Ranking::AboveGap, Ranking::SharedEndgame] {
            let expansion = expand(kernel, board, ranking);
            for index in expansion.moves() {
                let plain = features(expansion.after[index], ranking);
                assert_eq!(expansion.features[index], plain, "{kernel} on {board:?}");
            }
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
    features(Bitboard::from_board(&text.parse().unwrap()).unwrap(), ranking)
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
