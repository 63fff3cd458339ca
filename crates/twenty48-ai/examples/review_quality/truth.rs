//! Whether grades are true.

use dice::Dice;
use twenty48::{Board, Direction, Size};
use twenty48_ai::review::{Grade, MoveReview, Reviewer};
use twenty48_ai::solver::{Goal, Solver};
use twenty48_ai::{Advisor, Model, Strength};

use crate::games::{Fallible, Player, Sample, play_on};

/// Each move of `games` games by players who make 5, 20 and 50% of them at random, with its board.
fn reviewed_moves(model: &Model, size: Size, games: u64) -> Fallible<Vec<(Board, MoveReview)>> {
    const MOST_MOVES: u64 = 2000;
    let mut moves = Vec::new();
    for (seed, random_in_100) in (0..games).zip([5, 20, 50].into_iter().cycle()) {
        let mut player = Player { advisor: Advisor::new(model, Strength::Instant), random_in_100 };
        let game = player.play(size, seed, MOST_MOVES)?;
        let review = Reviewer::new(model).review(&game);
        moves
            .extend(game.turns().map(|turn| turn.before.board).zip(review.moves().iter().copied()));
    }
    Ok(moves)
}

pub fn against_the_solver(model: &Model) -> Fallible {
    const GAMES: u64 = 120;
    let size = Size::new(3, 3)?;
    let solution = Solver::new(size, Goal::Score)?.solve();
    let true_loss = |(board, judged): (Board, MoveReview)| {
        let value = |direction| solution.value_of(&board, direction).unwrap_or(0.0);
        let best = Direction::ALL.map(value).into_iter().fold(f64::MIN_POSITIVE, f64::max);
        (judged, (best - value(judged.played)) / best)
    };
    let moves: Vec<_> = reviewed_moves(model, size, GAMES)?.into_iter().map(true_loss).collect();
    println!("3x3, {GAMES} games, {} moves", moves.len());
    let blunders = moves.iter().filter(|(judged, _)| judged.grade() == Some(Grade::Blunder));
    print_share("blunders that truly lose 5%", blunders.map(|&(_, loss)| loss >= 0.05));
    let costly = moves.iter().filter(|&&(_, loss)| loss >= 0.2).map(|(judged, _)| judged);
    print_share("losses of 20% that are flagged", costly.clone().map(MoveReview::is_flagged));
    let is_serious = |judged: &MoveReview| judged.grade() >= Some(Grade::Mistake);
    print_share("... as a mistake or a blunder", costly.map(is_serious));
    Ok(())
}

pub fn by_playing_on(model: &Model) -> Fallible {
    const GAMES: u64 = 30;
    const MOVES_PER_GRADE: usize = 100;
    const PLAYOUTS: u32 = 16;
    const MOST_MOVES: u32 = 500;
    let moves = reviewed_moves(model, Size::CLASSIC, GAMES)?;
    let (mut advisor, mut dice) = (Advisor::new(model, Strength::Instant), Dice::new(1));
    let mut points = |board: &Board, direction| {
        let slide = board.slide(direction)?;
        let later =
            (0..PLAYOUTS).map(|_| play_on(&mut advisor, slide.board, &mut dice, MOST_MOVES));
        Some(slide.gained as f64 + later.sum::<f64>() / f64::from(PLAYOUTS))
    };
    println!("4x4, points in the next {MOST_MOVES} moves at instant, {PLAYOUTS} playouts a move");
    for grade in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
        let [mut played, mut best, mut gap] = <[Sample; 3]>::default();
        let graded = moves.iter().filter(|(_, judged)| judged.grade() == Some(grade));
        for (board, judged) in graded.take(MOVES_PER_GRADE) {
            let (worse, better) = (points(board, judged.played), points(board, judged.best));
            let (worse, better) = worse.zip(better).ok_or("a reviewed move is not legal")?;
            played.0.push(worse);
            best.0.push(better);
            gap.0.push(better - worse);
        }
        println!("{} ({}): played {played}, best {best}, gap {gap}", grade.name(), gap.0.len());
    }
    Ok(())
}

pub fn print_share(name: &str, cases: impl Iterator<Item = bool>) {
    let (hits, all) = cases.fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    println!("{name}: {hits} of {all}, {:.1}%", 100.0 * f64::from(hits) / f64::from(all));
}
