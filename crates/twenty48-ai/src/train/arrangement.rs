//! Other ways to lay out the tiles of a board.
//!
//! Left to itself, the learner settles on one arrangement of its large tiles and never meets the
//! others, in which people play. Its advice on those would be guesswork.

use std::cmp::Reverse;

use dice::Dice;

use crate::bitboard::Bitboard;
use crate::kernel::{Instructions, Portable, moves_in};
use crate::network::features::FIRST_LARGE;
use crate::shape::Shape;

/// Cells in the order in which they take the tiles, largest first.
type Order = [usize; 16];

const SNAKE: Order = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/// The exponent of the smallest tile that a player keeps in order: 32.
const FIRST_PLACED: u8 = 5;
/// The most careless moves in a row.
const MOST_SLIPS: u32 = 4;

/// `board` as another player might have it.
pub fn rearranged(board: Bitboard, shape: &Shape, dice: &mut Dice) -> Bitboard {
    if !shape.is_classic() {
        return after_slips(board, shape, dice);
    }
    match dice.below(8) {
        0 | 1 => laid_out(board, SNAKE, dice),
        2..=4 => laid_out(board, grown_order(true, dice), dice),
        5 => laid_out(board, grown_order(false, dice), dice),
        6 => with_large_tiles_swapped(board, dice),
        _ => after_slips(board, shape, dice),
    }
}

/// A random order in which no cell comes before the one to its left or the one above it. With
/// `block_first`, the first six cells are a block of two by three.
fn grown_order(block_first: bool, dice: &mut Dice) -> Order {
    let mut lengths = [0; 4];
    std::array::from_fn(|placed| {
        let (rows, columns) = if block_first && placed < 6 { (2, 3) } else { (4, 4) };
        let has_room = |&row: &usize| {
            lengths[row] < row.checked_sub(1).map_or(columns, |above| lengths[above])
        };
        let open: Vec<_> = (0..rows).filter(has_room).collect();
        let row = dice.pick(&open).copied().unwrap_or_default();
        lengths[row] += 1;
        row * 4 + lengths[row] - 1
    })
}

/// Puts the tiles into the cells of `order`: the larger ones by size, and the rest at random.
fn laid_out(board: Bitboard, order: Order, dice: &mut Dice) -> Bitboard {
    let mut tiles = board.0;
    tiles.sort_unstable_by_key(|&tile| Reverse(tile));
    let placed = tiles.partition_point(|&tile| tile >= FIRST_PLACED);
    for index in placed..tiles.len() {
        tiles.swap(index, index + dice.below((16 - index) as u32) as usize);
    }
    let mut laid = Bitboard::default();
    order.into_iter().zip(tiles).for_each(|(cell, tile)| laid.0[cell] = tile);
    laid
}

fn with_large_tiles_swapped(mut board: Bitboard, dice: &mut Dice) -> Bitboard {
    let large: Vec<_> = (0..16).filter(|&cell| board.0[cell] >= FIRST_LARGE - 1).collect();
    if let (Some(&one), Some(&other)) = (dice.pick(&large), dice.pick(&large)) {
        board.0.swap(one, other);
    }
    board
}

fn after_slips(mut board: Bitboard, shape: &Shape, dice: &mut Dice) -> Bitboard {
    for _ in 0..=dice.below(MOST_SLIPS) {
        let (after, legal) = Portable.slides(board, shape);
        if let Some(&direction) = dice.pick(&moves_in(legal).collect::<Vec<_>>()) {
            board = after[direction].with_new_tile(dice).0;
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endgame() -> Bitboard {
        Bitboard([14, 13, 12, 11, 10, 9, 8, 2, 1, 0, 0, 0, 0, 0, 1, 0])
    }

    #[test]
    fn a_snake_turns_back_along_the_second_row() {
        let snake = laid_out(endgame(), SNAKE, &mut Dice::new(1));
        assert_eq!((&snake.0[..4], &snake.0[5..8]), (&[14, 13, 12, 11][..], &[8, 9, 10][..]));
        assert_eq!(snake.tile_sum(), endgame().tile_sum());
    }

    #[test]
    fn blocks_come_in_all_five_orders_and_use_each_cell_once() {
        let mut dice = Dice::new(2);
        let mut blocks = std::collections::BTreeSet::new();
        for _ in 0..200 {
            let mut order = grown_order(true, &mut dice);
            blocks.insert(order[..6].to_vec());
            order[..6].sort_unstable();
            assert_eq!(order[..6], [0, 1, 2, 4, 5, 6]);
            order.sort_unstable();
            assert_eq!(order, std::array::from_fn(|cell| cell));
        }
        assert_eq!(blocks.len(), 5);
    }
}
