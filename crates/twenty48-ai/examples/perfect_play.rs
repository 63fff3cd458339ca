//! Measures the AI against perfect play, on a board that can be solved.
//!
//! ```text
//! cargo run -p twenty48-ai --example perfect_play -- SIZE GAMES [MODEL_FILE]...
//! ```
//!
//! The solver knows how many points each move gave away. The perfect mean, less what a game gave
//! away, has the player's mean score as its mean, and none of the luck of the new tiles.

use std::error::Error;
use std::path::Path;

use twenty48::Direction;
use twenty48_ai::solver::{Goal, Solution, Solver};
use twenty48_ai::{Advisor, Batch, Cancel, Model, Player, Playout, Strength};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [size, games, files @ ..] = args.as_slice() else {
        return Err("give a size and a number of games".into());
    };
    let (size, games) = (size.parse()?, games.parse()?);
    let models = files.iter().map(|file| Model::from_file(Path::new(file)));
    let mut models = models.collect::<Result<Vec<_>, _>>()?;
    if models.is_empty() {
        models.push(Model::built_in());
    }
    let (solution, batch) = (Solver::new(size, Goal::Score)?.solve(), Batch::new(size, 1));
    println!("perfect  {:.0}", solution.value());
    for model in &models {
        for strength in [Strength::Instant, Strength::Fast] {
            let player = Player::Ai(Advisor::new(model, strength));
            let (loss, error) = mean_loss(&batch, games, player, &solution);
            println!("{:8} {:.0} ± {error:.0}", strength.name(), solution.value() - loss);
        }
    }
    Ok(())
}

/// The mean of the points that a game gives away, and its standard error.
fn mean_loss(batch: &Batch, games: u32, mut player: Player, solution: &Solution) -> (f64, f64) {
    let losses: Vec<_> = (0..games)
        .map(|game| given_away(batch.begin(game.into()), &mut player, solution))
        .collect();
    let games = f64::from(games);
    let mean = losses.iter().sum::<f64>() / games;
    let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / (games - 1.0);
    (mean, (variance / games).sqrt())
}

fn given_away(mut game: Playout<'_>, player: &mut Player, solution: &Solution) -> f64 {
    let (mut board, mut points) = (game.outcome().board, 0.0);
    while let Some(played) = game.step(player, &Cancel::new()) {
        let value = |direction| solution.value_of(&board, direction).unwrap_or(0.0);
        points += Direction::ALL.map(value).into_iter().fold(0.0, f64::max) - value(played);
        board = game.outcome().board;
    }
    points
}
