//! How the hints and reviews of a smaller model differ from those of the built-in one.

use twenty48::Size;
use twenty48_ai::review::{Grade, Reviewer};
use twenty48_ai::{Advisor, Model, Strength};

use crate::games::{Fallible, Player};
use crate::truth::print_share;

const GAMES: u64 = 9;
const MOST_MOVES: u64 = 1000;

pub fn with_built_in(model: &Model) -> Fallible {
    let full = Model::built_in();
    let mut advisors = [&full, model].map(|model| Advisor::new(model, Strength::Fast));
    let (mut hint_losses, mut grades) = (Vec::new(), Vec::new());
    for (seed, random_in_100) in (0..GAMES).zip([5, 20, 50].into_iter().cycle()) {
        let mut player = Player { advisor: Advisor::new(&full, Strength::Instant), random_in_100 };
        let game = player.play(Size::CLASSIC, seed, MOST_MOVES)?;
        for turn in game.turns() {
            let [by_full, by_model] = advisors.each_mut().map(|it| it.advise(&turn.before.board));
            hint_losses.extend(by_model.best().and_then(|best| by_full.loss(best)));
        }
        let [by_full, by_model] = [&full, model].map(|model| Reviewer::new(model).review(&game));
        let moves = by_full.moves().iter().zip(by_model.moves());
        grades.extend(moves.filter_map(|(one, other)| one.grade().zip(other.grade())));
        println!("Accuracy {:.1?} and {:.1?}", by_full.accuracy(), by_model.accuracy());
    }
    let hints = || hint_losses.iter().map(|&loss| Grade::of_loss(loss));
    print_share("hints that are the same", hints().map(|grade| grade == Grade::Best));
    print_share("hints that it would flag", hints().map(|grade| grade >= Grade::Inaccuracy));
    let flagged_alike =
        |&(one, other): &(Grade, Grade)| (one >= Grade::Inaccuracy) == (other >= Grade::Inaccuracy);
    print_share("moves that both flag, or neither", grades.iter().map(flagged_alike));
    let blunders = grades.iter().filter(|(by_full, _)| *by_full == Grade::Blunder);
    print_share("blunders that stay so", blunders.map(|&(_, grade)| grade == Grade::Blunder));
    Ok(())
}
