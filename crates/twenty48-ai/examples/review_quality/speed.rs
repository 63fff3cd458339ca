//! How long a review takes.

use std::time::Instant;

use twenty48::Size;
use twenty48_ai::review::Reviewer;
use twenty48_ai::{Advisor, Model, Strength};

use crate::games::{Fallible, Player};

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
    }
    Ok(())
}
