//! Games by a model player, and what a move really costs it.

use std::error::Error;

use dice::Dice;
use twenty48::{Action, Board, Direction, Game, Seed, Settings, Size, Start};
use twenty48_ai::coach::{Coach, ModelPlayer};

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The games that are played on after each of two moves. The cost is then good to about 0.05.
const PLAYOUTS: u32 = 200;

/// A coach, and the player that it is measured by.
pub struct Trial {
    pub coach: Coach,
    pub player: ModelPlayer,
    pub size: Size,
    pub games: u64,
}

impl Trial {
    /// A whole game by the player, who takes any `advice`, and the turns at which it slipped.
    pub fn play(
        &self,
        seed: u64,
        mut advice: impl FnMut(&Game) -> Option<Direction>,
    ) -> Fallible<(Game, Vec<usize>)> {
        let settings = Settings::Custom { start: Start::Random(self.size), target: None };
        let mut game = Game::new(settings, Seed::Chosen(seed))?;
        let (mut whims, mut slips) = (Dice::stream(seed, 1), Vec::new());
        while let Some(usual) = self.player.usual_move(game.board()) {
            let slip = self.player.slip(game.board(), &mut whims).filter(|&slip| slip != usual);
            slips.extend(slip.map(|_| game.steps().len()));
            game.apply(Action::Move(advice(&game).or(slip).unwrap_or(usual)))?;
        }
        Ok((game, slips))
    }

    /// The share of its remaining moves that the player gives away by `played` in place of `other`.
    pub fn cost(&self, board: &Board, played: Direction, other: Direction) -> f64 {
        let mut dice = Dice::new(board.tile_sum() as u64);
        let [played, other] = [played, other].map(|way| {
            let slid = board.slide(way).map_or(*board, |slide| slide.board);
            (0..PLAYOUTS).map(|_| self.player.play_on(&slid, &mut dice)).sum::<usize>() as f64
        });
        1.0 - played / other.max(1.0)
    }
}

pub fn print_share(name: &str, cases: impl IntoIterator<Item = bool>) {
    let (hits, all) =
        cases.into_iter().fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    println!("{name}: {hits} of {all}, {:.1}%", 100.0 * f64::from(hits) / f64::from(all));
}

/// Prints the mean of `sample`, its standard error and its largest value.
pub fn print_mean(name: &str, sample: &[f64]) {
    let count = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / count;
    let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
    let (error, most) =
        ((squares / (count - 1.0) / count).sqrt(), sample.iter().copied().fold(0.0, f64::max));
    println!("{name}: {mean:.1} ± {error:.1}, at most {most:.1}");
}
