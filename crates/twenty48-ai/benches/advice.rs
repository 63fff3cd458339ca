//! The cost of one piece of advice, on boards from a game of the built-in model.

use std::sync::LazyLock;

use divan::Bencher;
use divan::counter::ItemsCount;
use twenty48::{Board, Size};
use twenty48_ai::{Advisor, Batch, Cancel, Depth, Effort, Kernel, Model, Player, Strength};

/// Every board of one game, in order.
static GAME: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let (batch, cancel) = (Batch::new(Size::CLASSIC, 1), Cancel::new());
    let mut player = Player::Ai(Advisor::new(&Model::built_in(), Strength::Instant));
    let mut playout = batch.begin(0);
    std::iter::from_fn(|| playout.step(&mut player, &cancel).map(|_| playout.outcome().board))
        .collect()
});

fn main() {
    divan::main();
}

/// Advises on about `count` boards, spread over the game, since the work depends on the danger.
fn advise(bencher: Bencher, mut advisor: Advisor, count: usize) {
    let boards = GAME.iter().step_by(GAME.len().div_ceil(count));
    bencher.counter(ItemsCount::new(boards.len())).bench_local(|| {
        for board in boards.clone() {
            divan::black_box(advisor.advise(board));
        }
    });
}

#[divan::bench(args = Kernel::available(), sample_count = 5)]
fn two_plies(bencher: Bencher, kernel: Kernel) {
    let effort = Depth::new(2).map_or(Strength::Instant.into(), Effort::from);
    advise(bencher, Advisor::new(&Model::built_in(), effort).with_kernel(kernel), 20_000);
}

#[divan::bench(args = Strength::ALL, sample_count = 1)]
fn strength(bencher: Bencher, strength: Strength) {
    let count = match strength {
        Strength::Instant => 20_000,
        Strength::Fast => 2_000,
        Strength::Strong => 100,
        _ => 10,
    };
    advise(bencher, Advisor::new(&Model::built_in(), strength), count);
}
