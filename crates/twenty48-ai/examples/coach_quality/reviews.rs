//! Whether reviews find the slips that matter, explain them, and tell skill.

use twenty48::Game;
use twenty48_ai::Level;
use twenty48_ai::coach::{ModelPlayer, Report};
use twenty48_ai::review::{Grade, Reason};

use crate::games::{Fallible, Trial, print_mean, print_share};

const COSTLY: f64 = 0.2;
const HARMLESS: f64 = 0.04;
const REAL_LOSS: f32 = 0.1;
const LAST_MOVES: usize = 30;
const THE_END: u64 = 4;

/// A move made at random in place of the player's usual one.
struct Slip {
    turn: usize,
    cost: f64,
    /// The judge's loss against the usual move.
    loss: f32,
}

pub fn slips(trial: &Trial) -> Fallible {
    let (mut all, mut found, mut reasons) = (Vec::new(), Vec::new(), Vec::new());
    let mut leads_with_the_end = Vec::new();
    for seed in 0..trial.games {
        let (game, turns) = trial.play(seed, |_| None)?;
        let report = trial.coach.review(&game);
        let slips: Vec<_> =
            turns.into_iter().filter_map(|turn| slip(trial, &game, &report, turn)).collect();
        let early = slips.iter().filter(|slip| slip.turn + LAST_MOVES < game.steps().len());
        let worst = early.max_by(|one, other| one.cost.total_cmp(&other.cost));
        let place =
            |slip: &Slip| report.turning_points().iter().position(|it| it.first.turn == slip.turn);
        found.extend(worst.filter(|slip| slip.cost >= COSTLY).map(place));
        reasons.extend(report.moves().iter().filter_map(|judged| judged.reason));
        all.extend(slips);
        let lead = report.turning_points().first();
        leads_with_the_end.push(lead.is_some_and(|it| it.first.number + THE_END > game.moves()));
    }
    let flagged = |slip: &Slip| slip.loss >= REAL_LOSS;
    print_share(
        "costly slips with a real loss",
        all.iter().filter(|it| it.cost >= COSTLY).map(flagged),
    );
    print_share("harmless slips with one", all.iter().filter(|it| it.cost < HARMLESS).map(flagged));
    print_share("games whose costliest slip is a turning point", found.iter().map(Option::is_some));
    print_share("... and the first", found.iter().map(|&place| place == Some(0)));
    print_share("games that lead with one of their last four moves", leads_with_the_end);
    print_share("flagged moves with no reason", reasons.iter().map(|&it| it == Reason::LookAhead));
    Ok(())
}

/// Only slips with something to lose and room to go on are counted.
fn slip(trial: &Trial, game: &Game, report: &Report, turn: usize) -> Option<Slip> {
    let (board, judged) = (game.position_after(turn).board, report.moves().get(turn)?);
    let (least_tile, least_room) = if trial.size.cells() < 16 { (32, 2) } else { (128, 3) };
    if board.largest_tile()?.value() < least_tile || board.empty_count() < least_room {
        return None;
    }
    let (usual, opinion) = (trial.player.usual_move(&board)?, judged.opinion?);
    let loss = 1.0 - (1.0 - opinion.loss(judged.played)?) / (1.0 - opinion.loss(usual)?);
    Some(Slip { turn, cost: trial.cost(&board, judged.played, usual), loss })
}

/// One judge's accuracies for the players of every level.
pub fn accuracy(trial: &Trial) -> Fallible {
    for level in [Level::Beginner, Level::Intermediate, Level::Expert] {
        let player =
            Trial { player: ModelPlayer::held_out(level), coach: trial.coach.clone(), ..*trial };
        let (mut accuracies, mut grades) = (Vec::new(), [0; Grade::ALL.len()]);
        for seed in 0..trial.games {
            let report = trial.coach.review(&player.play(seed, |_| None)?.0);
            accuracies.extend(report.accuracy());
            grades = Grade::ALL.map(|grade| grades[grade as usize] + report.count(grade));
        }
        print_mean(&format!("{}, best to blunder {grades:?}", level.name()), &accuracies);
    }
    Ok(())
}
