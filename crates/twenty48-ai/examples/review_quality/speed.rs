//! How long a review and a hint take.

use std::time::Instant;

use twenty48::{Game, Size};
use twenty48_ai::review::Reviewer;
use twenty48_ai::{Advisor, Model, Strength};

use crate::games::{Fallible, Player, Sample};

pub fn by_length(model: &Model) -> Fallible {
    const SEEDS: u64 = 20;
    model.load();
    println!("{} threads", rayon::current_num_threads());
    let mut player = Player { advisor: Advisor::new(model, Strength::Instant), random_in_100: 0 };
    let (five, eight) = (Size::new(5, 5)?, Size::new(8, 8)?);
    for (size, moves) in
        [(Size::CLASSIC, 1000), (Size::CLASSIC, 10_000), (five, 1000), (eight, 1000)]
    {
        let mut games = (0..SEEDS).filter_map(|seed| player.play(size, seed, moves).ok());
        let game = games.find(|game| game.moves() == moves).ok_or("no game lasted long enough")?;
        let start = Instant::now();
        let judged = Reviewer::new(model).review(&game).moves().len();
        println!("{size}, {judged} moves: {:.2} s", start.elapsed().as_secs_f64());
        hints(model, &game);
    }
    Ok(())
}

/// Times a hint, with a new advisor on one thread, on positions from all through `game`.
fn hints(model: &Model, game: &Game) {
    const HINTS: usize = 20;
    let time = |index| {
        let board = game.position_after(index * game.steps().len() / HINTS).board;
        let start = Instant::now();
        std::hint::black_box(Advisor::new(model, Strength::Strong).advise(&board));
        1000.0 * start.elapsed().as_secs_f64()
    };
    let times = Sample((0..HINTS).map(time).collect());
    let slowest = times.0.iter().copied().fold(0.0, f64::max);
    println!("  a hint: {times} ms, the slowest of {HINTS} {slowest:.0} ms");
}
