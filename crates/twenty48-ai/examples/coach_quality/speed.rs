//! How long a review, a hint and a puzzle take, in milliseconds.

use std::time::Instant;

use twenty48::Hand;
use twenty48_ai::coach::PuzzleRequest;
use twenty48_ai::{Advisor, Cancel, Model, Strength};

use crate::games::{Fallible, Trial, print_mean, print_share};

const SAMPLES: usize = 40;

pub fn all(trial: &mut Trial) -> Fallible {
    let (model, cancel) = (Model::built_in(), Cancel::new());
    model.load();
    let (mut reviews, mut hints) = (Vec::new(), Vec::new());
    let mut hinter = trial.coach.clone().with_advisor(Advisor::new(&model, Strength::Strong));
    for seed in 0..trial.games {
        let game = trial.play(seed, |_| None)?.0;
        reviews.push(timed(|| trial.coach.review(&game)).1 * 1000.0 / game.moves() as f64);
        let turns = game.turns().step_by(1 + game.steps().len() * trial.games as usize / SAMPLES);
        hints.extend(
            turns.map(|turn| timed(|| hinter.hint(&turn.before.board, Hand::default(), &cancel)).1),
        );
    }
    let request = |seed| PuzzleRequest::new(seed as u64).near(1200);
    let (puzzles, times): (Vec<_>, Vec<_>) =
        (0..SAMPLES).map(|seed| timed(|| trial.coach.puzzle(request(seed), &cancel))).unzip();
    print_mean("a review of 1,000 moves", &reviews);
    print_mean("a hint", &hints);
    print_mean("a puzzle", &times);
    let mut strong = Advisor::new(&model, Strength::Strong);
    let agreed = puzzles
        .iter()
        .map(|it| it.is_some_and(|it| strong.advise(&it.board).best() == Some(it.opinion.best)));
    print_share("puzzles whose answer is also the strong AI's", agreed);
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), 1000.0 * start.elapsed().as_secs_f64())
}
