use records::{
    Database, GameId, MistakeTally, Mistakes, Outcome, Player, Ranking, Replay, ReplayError,
};
use storage::ReadError;
use twenty48::{Action, Date, Game, Mode, Settings, Step};

use crate::games::{play_on, played};
use crate::{Home, at};

const GUEST: &Player = &Player::Guest;

/// In order of play: a win, a loss, an abandoned game of Props and one that autoplay finished.
fn four_games(db: &mut Database) -> [(GameId, Game); 4] {
    let mut autoplayed = played(Settings::CLASSIC, 4, 0);
    while let Some(direction) = { autoplayed.board().legal_moves().next() } {
        autoplayed.apply(Action::Autoplay(Step::Move(direction))).unwrap();
    }
    let games = [
        played(Settings::Classic { target: "16".parse().unwrap() }, 1, 30),
        played(Settings::CLASSIC, 2, 10_000),
        played(Settings::usual(Mode::Props, Date::EPOCH), 3, 5),
        autoplayed,
    ];
    let games = games.map(|game| (GameId::generate(), game));
    for (second, (id, game)) in (0..).zip(&games) {
        db.record_2048(GUEST, *id, game, at(second)).unwrap();
    }
    games
}

#[test]
fn the_history_is_paged_newest_first_and_can_keep_to_one_mode() {
    let mut db = Database::in_memory();
    let [won, lost, left, autoplayed] = four_games(&mut db).map(|(id, _)| id);
    let mut page = |mode, page| -> Vec<_> {
        db.history(GUEST, mode, page, 3)
            .unwrap()
            .iter()
            .map(|game| (game.id, game.outcome))
            .collect()
    };
    assert_eq!(
        page(None, 0),
        [(autoplayed, Outcome::Lost), (left, Outcome::Unfinished), (lost, Outcome::Lost)]
    );
    assert_eq!(page(None, 1), [(won, Outcome::Won)]);
    assert_eq!(page(None, usize::MAX), []);
    assert_eq!(page(Some(Mode::Props), 0), [(left, Outcome::Unfinished)]);
}

#[test]
fn statistics_count_the_players_own_games() {
    let mut db = Database::in_memory();
    let [won, lost, left, autoplayed] = four_games(&mut db);
    for (id, accuracy) in [(won.0, 90.0), (lost.0, 70.0), (autoplayed.0, 100.0)] {
        db.keep_review(GUEST, id, Some(accuracy), &Mistakes::default()).unwrap();
    }
    let statistics = db.statistics(GUEST, None).unwrap();
    let own = [won.1, lost.1, left.1];
    assert_eq!(statistics.listed, 4);
    assert_eq!(statistics.scores, [0, 1, 2].map(|i| (at(i), own[i as usize].score())));
    assert_eq!(statistics.best(), Some(own[1].score()));
    assert_eq!((statistics.win_rate(), statistics.accuracy()), (Some(1.0 / 3.0), Some(80.0)));
    assert_eq!(
        statistics.tiles.last_key_value(),
        Some((&own[1].board().largest_tile().unwrap(), &1))
    );
}

#[test]
fn a_review_lasts_until_the_game_is_played_on() {
    let mut db = Database::in_memory();
    let [.., (id, mut game), _] = four_games(&mut db);
    let mistakes = Mistakes([("make-room".into(), MistakeTally { count: 2, cost: 0.5 })].into());
    assert_eq!(db.keep_review(GUEST, id, Some(50.0), &mistakes), Ok(true));
    assert_eq!(db.keep_review(GUEST, GameId::generate(), None, &mistakes), Ok(false));
    for (moves, review) in [(0, (Some(50.0), Some(mistakes))), (1, (None, None))] {
        play_on(&mut game, moves);
        db.record_2048(GUEST, id, &game, at(9)).unwrap();
        let listed = db.history(GUEST, None, 0, 1).unwrap().remove(0);
        assert_eq!((listed.accuracy, listed.mistakes), review);
    }
}

#[test]
fn forgetting_a_player_removes_their_games_and_replays_and_no_others() {
    let (mut db, ann) = (Database::in_memory(), Home::new().player("ann"));
    let [(hers, game), (his, other), ..] = four_games(&mut db);
    db.record_2048(&ann, hers, &game, at(9)).unwrap();
    db.forget(&ann).unwrap();
    assert_eq!(db.replay(hers), Ok(Err(ReplayError::File(ReadError::Missing))));
    assert_eq!(db.replay(his), Ok(Ok(Replay::of_2048(&other))));
    assert_eq!(db.hall_2048(&Settings::CLASSIC, Ranking::Ranked).unwrap().len(), 1);
}

#[test]
fn branches_and_pasted_boards_are_listed_but_stay_out_of_the_statistics() {
    let (mut db, game) = (Database::in_memory(), played(Settings::CLASSIC, 1, 30));
    let mut from_old_save = game.clone();
    from_old_save.resume(31);
    let pasted =
        played(Settings::from_layout("1024 1024 0 0/0 0 0 0/0 0 0 0".parse().unwrap()), 1, 3);
    for each in [&game, &game.try_again_from(20), &from_old_save, &pasted] {
        db.record_2048(GUEST, GameId::generate(), each, at(0)).unwrap();
    }
    let statistics = db.statistics(GUEST, None).unwrap();
    assert_eq!((statistics.listed, statistics.scores), (4, vec![(at(0), game.score())]));
}
