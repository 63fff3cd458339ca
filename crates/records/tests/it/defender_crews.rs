//! The halls of Defender's crews, and the campaign's medals.

use defender::{Crew, Medal, Medals, Mode, Setup, Skill};
use records::{Contest, Database, GameId, Player};

use crate::at;
use crate::games::flown;

const GUEST: &Player = &Player::Guest;

/// Records a short campaign that claims `score` and `medals`. The database takes its caller's word.
fn record(db: &mut Database, (crew, level): (Crew, u32), score: i64, medals: Medals) {
    let setup = Setup::new(Mode::Campaign, 1).with_crew(crew).unwrap().with_level(level).unwrap();
    let mut replay = flown(setup, Skill::Idle, 1);
    (replay.outcome.score, replay.outcome.medals) = (score, medals);
    db.record_defender(GUEST, GameId::generate(), &replay, false, at(score)).unwrap();
}

#[test]
fn pairs_have_a_hall_of_their_own_and_wingmen_and_later_starts_have_none() {
    let mut db = Database::in_memory();
    let games = [(Crew::Solo, 1), (Crew::Pair, 1), (Crew::Wingman, 1), (Crew::Solo, 4)];
    for (game, score) in games.into_iter().zip([100, 200, 300, 400]) {
        record(&mut db, game, score, Medals::default());
    }
    for (crew, best) in [(Crew::Solo, Some(100)), (Crew::Pair, Some(200)), (Crew::Wingman, None)] {
        let contest = Contest { mode: Mode::Campaign, crew };
        assert!(db.hall_defender(contest).unwrap().iter().map(|entry| entry.score).eq(best));
        assert_eq!(db.best_defender(GUEST, contest), Ok(best));
    }
}

#[test]
fn medals_add_up_over_games_but_a_wingmans_and_travel_and_go_with_their_player() {
    let mut db = Database::in_memory();
    let medal = |level| Medals::default().with(level, Medal::UnderPar);
    for (crew, level) in [(Crew::Solo, 1), (Crew::Pair, 12), (Crew::Wingman, 7)] {
        record(&mut db, (crew, level), 100, medal(level));
    }
    assert_eq!(db.medals(GUEST), Ok(medal(1) | medal(12)));

    let mut restored = Database::in_memory();
    for game in db.games_of(GUEST).unwrap() {
        restored.restore_game(GUEST, game).unwrap();
    }
    assert_eq!(restored.medals(GUEST), Ok(medal(1) | medal(12)));
    db.forget(GUEST).unwrap();
    assert_eq!(db.medals(GUEST), Ok(Medals::default()));
}
