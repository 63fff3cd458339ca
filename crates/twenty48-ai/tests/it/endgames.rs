//! Searching an endgame to its end, with and without a plan.

use twenty48::{Board, Tile};
use twenty48_ai::{Advice, Advisor, Batch, Cancel, Depth, Effort, Model, Plan, Player, Strength};

use crate::trained::play;

/// Best play wins this 81% of the time, by a way that the built-in network does not know.
const NARROW_WAY: &str = "16384 8192 1024 0/4096 2048 512 0/256 128 4 2/2 2 2 2";
/// The same, some thirty moves before its end.
const LATER: &str = "16384 8192 1024 8/4096 2048 512 4/256 128 64 4/2 0 4 4";

fn advisor(effort: impl Into<Effort>) -> Advisor {
    Advisor::new(&Model::built_in(), effort)
}

fn safety(advice: Advice) -> f64 {
    advice.value(advice.best().unwrap()).unwrap()
}

#[test]
fn a_search_to_the_end_finds_the_way_that_a_short_one_misses() {
    let board = NARROW_WAY.parse().unwrap();
    assert!(safety(advisor(Depth::new(5).unwrap()).advise(&board)) < 0.4);
    assert!(safety(advisor(Strength::Fast).advise(&board)) > 0.6);
}

#[test]
fn a_plan_answers_in_its_own_endgame_and_nowhere_else() {
    let (board, mut plan): (Board, _) = (LATER.parse().unwrap(), Plan::default());
    let mut advisor = advisor(Strength::Instant);
    let mut planned = |board| advisor.advise_by_plan(&board, &mut plan, &Cancel::new()).unwrap();
    let mut next = board.slide(planned(board).best().unwrap()).unwrap().board;
    next.add_tile(&mut dice::Dice::new(1));
    let remembered = planned(next);
    let elsewhere = "2 4 8 0/0 0 0 0/0 0 2 0/0 0 0 0".parse().unwrap();
    let unplanned = planned(elsewhere);

    let anew = advisor.advise_by_plan(&next, &mut Plan::default(), &Cancel::new()).unwrap();
    assert_ne!(remembered, anew);
    assert!((safety(remembered) - safety(anew)).abs() < 0.02, "{remembered:?} {anew:?}");
    assert_eq!(unplanned, advisor.advise(&elsewhere));
}

#[test]
fn a_player_who_remembers_forgets_between_games() {
    let forgetful = Batch::from_boards(vec![LATER.parse().unwrap()], 1).unwrap();
    let forgetful = forgetful.until(Tile::from_exponent(15));
    let (batch, mut player) =
        (forgetful.clone().remembering(true), Player::Ai(advisor(Strength::Instant)));
    let outcomes = play(&batch, player.clone(), 0..2);
    let mut alone = batch.begin(1);
    while alone.step(&mut player, &Cancel::new()).is_some() {}
    assert_eq!(*alone.outcome(), outcomes[1]);
    assert_ne!(play(&forgetful, player, 0..2), outcomes);
}
