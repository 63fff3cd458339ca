//! Whether accuracy tells skill.

use twenty48::Size;
use twenty48_ai::review::{Grade, Reviewer};
use twenty48_ai::{Advisor, Depth, Effort, Model, Strength};

use crate::games::{Fallible, Player, Sample};

const GAMES: u64 = 8;
/// Long enough to make a 2048 and more. The better players' games are cut short here.
const MOST_MOVES: u64 = 1500;

pub fn accuracy_by_player(model: &Model) -> Fallible {
    let two_ply = Effort::from(Depth::new(2).ok_or("no such depth")?);
    let careless = [0, 5, 20, 50, 100].map(|share| (Strength::Fast.into(), share));
    println!("4x4, {GAMES} games each, of at most {MOST_MOVES} moves");
    for (effort, random_in_100) in [(two_ply, 0)].into_iter().chain(careless) {
        let mut player = Player { advisor: Advisor::new(model, effort), random_in_100 };
        let (mut accuracy, mut grades) = (Sample::default(), [0; Grade::ALL.len()]);
        for seed in 0..GAMES {
            let review =
                Reviewer::new(model).review(&player.play(Size::CLASSIC, seed, MOST_MOVES)?);
            accuracy.0.extend(review.accuracy());
            for (count, grade) in grades.iter_mut().zip(Grade::ALL) {
                *count += review.count(grade);
            }
        }
        println!("{effort}, {random_in_100}% at random: {accuracy}; best to blunder {grades:?}");
    }
    Ok(())
}
