//! Whether hints keep the corner, and help.

use twenty48::{Board, Direction, Game, Position};
use twenty48_ai::{Advisor, Cancel, Model, Strength};

use crate::games::{Fallible, Trial, print_mean, print_share};

const ONE_IN: usize = 10;
const NO_REAL_COST: f64 = 0.04;

/// Asks on every tenth board that has a 128 or more in the player's corner.
pub fn corner(trial: &mut Trial) -> Fallible {
    let corner = |board: &Board| board.get(Position::new(0, 0)).tile();
    let is_home = |board: &Board| {
        corner(board) == board.largest_tile() && corner(board).is_some_and(|it| it.value() >= 128)
    };
    let mut advisor = Advisor::new(&Model::built_in(), Strength::Fast);
    let (mut by_ai, mut by_coach, mut needless) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..trial.games {
        let game = trial.play(seed, |_| None)?.0;
        for board in game.turns().map(|turn| turn.before.board).filter(is_home).step_by(ONE_IN) {
            let keeps = |&way: &Direction| {
                board.slide(way).is_some_and(|it| corner(&it.board) >= corner(&board))
            };
            let hint = trial.coach.opinion(&board, &Cancel::new()).ok_or("no hint")?.best;
            by_ai.extend(advisor.advise(&board).best().map(|best| !keeps(&best)));
            by_coach.push(!keeps(&hint));
            let is_free = |keeper| trial.cost(&board, keeper, hint) < NO_REAL_COST;
            needless.push(!keeps(&hint) && board.legal_moves().filter(keeps).any(is_free));
        }
    }
    print_share("the AI gives up the corner", by_ai);
    print_share("the coach does", by_coach);
    print_share("... where it could be kept at no real cost", needless);
    Ok(())
}

/// How long games last with a hint on every tenth move.
pub fn gain(trial: &Trial) -> Fallible {
    let (mut advisor, mut coach) =
        (Advisor::new(&Model::built_in(), Strength::Fast), trial.coach.clone());
    lengths(trial, "no hints", |_| None)?;
    lengths(trial, "the AI's hints", |board| advisor.advise(board).best())?;
    lengths(trial, "the coach's hints", |board| Some(coach.opinion(board, &Cancel::new())?.best))
}

fn lengths(
    trial: &Trial,
    name: &str,
    mut hint: impl FnMut(&Board) -> Option<Direction>,
) -> Fallible {
    let mut advice =
        |game: &Game| game.steps().len().is_multiple_of(ONE_IN).then(|| hint(game.board()))?;
    let length = |seed| Ok(trial.play(seed, &mut advice)?.0.moves() as f64);
    print_mean(name, &(0..trial.games).map(length).collect::<Fallible<Vec<_>>>()?);
    Ok(())
}
