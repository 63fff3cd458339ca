//! Seeded games by players of known skill, and the statistics of a sample.

use std::error::Error;
use std::fmt;

use dice::Dice;
use twenty48::{Action, Board, Game, Seed, Settings, Size, Start, Step};
use twenty48_ai::Advisor;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The AI, with some of its moves made at random.
pub struct Player {
    pub advisor: Advisor,
    pub random_in_100: u32,
}

impl Player {
    pub fn play(&mut self, size: Size, seed: u64, most_moves: u64) -> Fallible<Game> {
        let settings = Settings::Custom { start: Start::Random(size), target: None };
        let mut game = Game::new(settings, Seed::Chosen(seed))?;
        let mut whims = Dice::stream(seed, 1);
        while game.moves() < most_moves {
            let direction = if whims.chance(self.random_in_100, 100) {
                whims.pick(&game.board().legal_moves().collect::<Vec<_>>()).copied()
            } else {
                self.advisor.advise(game.board()).best()
            };
            let Some(direction) = direction else { break };
            game.apply(Action::Autoplay(Step::Move(direction)))?;
        }
        Ok(game)
    }
}

/// The points that `advisor` makes from `board`, on which a tile is about to fall.
pub fn play_on(advisor: &mut Advisor, mut board: Board, dice: &mut Dice, most_moves: u32) -> f64 {
    let mut points = 0;
    for _ in 0..most_moves {
        board.add_tile(dice);
        let Some(slide) = advisor.advise(&board).best().and_then(|way| board.slide(way)) else {
            break;
        };
        (board, points) = (slide.board, points + slide.gained);
    }
    points as f64
}

/// Shows as its mean and the standard error of that.
#[derive(Default)]
pub struct Sample(pub Vec<f64>);

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        write!(f, "{mean:.1} ± {:.1}", (squares / (count - 1.0) / count).sqrt())
    }
}
