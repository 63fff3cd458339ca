//! Holds the search against an expectimax that is written as plainly as possible, on the rules.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use dice::Dice;
use twenty48::{Board, Cell, Direction, Size, Tile};

use super::plan::Breadth;
use super::{Engine, ILLEGAL, Risks, Tree};
use crate::bitboard::Bitboard;
use crate::network::features::{TABLES, features};
use crate::network::{DISCOUNT, Table, cell_row, tuple_row};
use crate::shape::CLASSIC;
use crate::{Cancel, Checkpoint, Depth, Kernel, Model, Trainer, Width};

static CHECKPOINT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut trainer = Trainer::new(Checkpoint::untrained(Width::Narrow), NonZeroUsize::MIN, 1);
    trainer.practise(50_000, 1.0);
    trainer.checkpoint_bytes()
});
static MODEL: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(&CHECKPOINT).unwrap());
static WEIGHTS: LazyLock<Table> =
    LazyLock::new(|| Checkpoint::read(CHECKPOINT.as_slice()).unwrap().weights);

fn naive_judgement(after: &Board) -> f64 {
    let weights = &*WEIGHTS;
    let features = features(Bitboard::from_board(after).unwrap(), weights.feature_set);
    let tuples = (0..TABLES).map(|tuple| tuple_row(&features, tuple));
    let rows = tuples.chain((0..16).map(|cell| cell_row(&features, cell)));
    let unit = |unit: usize| {
        rows.clone().map(|row| f64::from(weights.row(row)[unit])).sum::<f64>().max(0.0)
    };
    let output: f64 =
        (0..weights.width().units()).step_by(2).map(|even| unit(even) - unit(even + 1)).sum();
    1.0 / (1.0 + (output * f64::from(weights.width().output_scale())).exp())
}

/// The risk of `after`, with `layers` still to open, of which a new 4 uses `cost_of_four`.
fn naive_risk(after: &Board, layers: i32, cost_of_four: i32) -> f64 {
    if layers <= 0 {
        return naive_judgement(after);
    }
    let mut total = 0.0;
    for at in after.empty_cells() {
        for (tile, chance, cost) in [(Tile::TWO, 0.9, 1), (Tile::FOUR, 0.1, cost_of_four)] {
            let replies = Direction::ALL
                .into_iter()
                .filter_map(|direction| after.with(at, Cell::Tile(tile)).slide(direction));
            total += chance
                * replies
                    .map(|reply| naive_risk(&reply.board, layers - cost, cost_of_four))
                    .fold(1.0, f64::min);
        }
    }
    f64::from(DISCOUNT) * total / after.empty_count() as f64
}

/// Crowded boards, so that searches meet stuck ones and stay small.
fn crowded_boards(count: usize) -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(3);
    let board = move || {
        Board::from_fn(Size::CLASSIC, |_| {
            Tile::from_exponent(dice.below(13) as u8).map_or(Cell::Empty, Cell::Tile)
        })
    };
    std::iter::repeat_with(board).take(count)
}

fn check(
    board: &Board,
    layers: i32,
    cost_of_four: i32,
    search: impl Fn(Engine<'_>, Bitboard) -> Option<Risks>,
) {
    let expected = Direction::ALL
        .map(|direction| Some(naive_risk(&board.slide(direction)?.board, layers, cost_of_four)));
    for kernel in Kernel::available() {
        let risks = search(
            Engine { network: MODEL.network(&CLASSIC).unwrap(), kernel, shares_work: true },
            Bitboard::from_board(board).unwrap(),
        );
        for (risk, expected) in risks.unwrap().into_iter().zip(expected) {
            let agree = expected.map_or(risk >= ILLEGAL, |expected| {
                (f64::from(risk) / expected - 1.0).abs() < 3e-4
            });
            assert!(
                agree,
                "{risk} against {expected:?} with {kernel}, {layers} layers below {board}"
            );
        }
    }
}

#[test]
fn plain_search_is_naive_expectimax() {
    for (plies, count) in [(1, 300), (2, 100), (3, 30), (4, 4)] {
        let effort = Depth::new(plies).unwrap().into();
        for board in crowded_boards(count) {
            check(&board, i32::from(plies) - 1, 1, |engine, board| {
                engine.risks(board, effort, &mut Tree::default(), &Cancel::new())
            });
        }
    }
}

#[test]
fn selective_search_that_leaves_nothing_out_is_naive_expectimax_by_tile_sum() {
    let breadth =
        Breadth { layers: 3, boards: 1 << 20, least_claim: -1.0, doubt: 1.0, amends: false };
    for board in crowded_boards(10) {
        let after =
            Direction::ALL.map(|direction| Bitboard::from_board(&board.slide(direction)?.board));
        let interest = after.map(|after| f32::from(after.is_some()));
        check(&board, 3, 2, |engine, _| {
            Tree::default().search(
                engine,
                after.map(Option::unwrap_or_default),
                interest,
                breadth,
                &Cancel::new(),
            )
        });
    }
}
