use defender::{Setup, Skill};
use records::{Best, Bests, Database, DefenderReplay, GameId, HallName, Player, Ranking};
use twenty48::{Action, Date, Game, Help, Mark, Mode, Seed, Settings, Step};

use crate::games::{flown, play_on, played};
use crate::{Home, at};

const GUEST: &Player = &Player::Guest;
const CLASSIC: Settings = Settings::CLASSIC;

fn record(db: &mut Database, player: &Player, game: &Game) -> GameId {
    let id = GameId::generate();
    db.record_2048(player, id, game, at(0)).unwrap();
    id
}

/// Sees that the database and the scores in memory agree on what `game` earns.
#[track_caller]
fn check_best(game: &Game, ranked: Option<u128>, assisted: Option<u128>) {
    let (mut db, mut in_memory) = (Database::in_memory(), Bests::default());
    in_memory.note(record(&mut db, GUEST, game), game);
    assert_eq!(in_memory.get(game.settings()), Best { ranked, assisted });
    assert_eq!(db.bests(GUEST).unwrap(), in_memory);
}

fn scores(db: &mut Database, settings: &Settings, ranking: Ranking) -> Vec<u128> {
    db.hall_2048(settings, ranking).unwrap().iter().map(|entry| entry.score).collect()
}

/// A short game that claims `score`. The database takes its caller's word.
fn replay(setup: Setup, score: i64) -> DefenderReplay {
    let mut replay = flown(setup, Skill::Idle, 1);
    replay.outcome.score = score;
    replay
}

fn fly(db: &mut Database, player: &Player, score: i64) -> (GameId, Option<usize>) {
    let (id, replay) = (GameId::generate(), replay(Setup::new(defender::Mode::Standard, 1), score));
    db.record_defender(player, id, &replay, false, at(score)).unwrap();
    let hall = db.hall_defender(defender::Mode::Standard).unwrap();
    (id, hall.iter().position(|entry| entry.id == id).map(|index| index + 1))
}

#[test]
fn the_score_before_the_first_help_stays_ranked() {
    let mut game = played(CLASSIC, 1, 30);
    let unaided = game.score();
    check_best(&game, Some(unaided), None);
    game.apply(Action::Assist(Help::Hint)).unwrap();
    play_on(&mut game, 30);
    check_best(&game, Some(unaided), Some(game.score()));
}

#[test]
fn autoplays_points_never_count_as_the_players() {
    let mut game = played(CLASSIC, 1, 30);
    let own = game.score();
    while let Some(direction) = { game.board().legal_moves().next() } {
        game.apply(Action::Autoplay(Step::Move(direction))).unwrap();
    }
    assert!(game.score() > own);
    check_best(&game, Some(own), Some(own));
}

#[test]
fn a_chosen_seed_has_a_best_score_of_its_own() {
    let mut game = Game::new(CLASSIC, Seed::Chosen(1)).unwrap();
    play_on(&mut game, 30);
    check_best(&game, None, Some(game.score()));
}

#[test]
fn a_game_has_one_record_and_an_old_save_takes_nothing_from_it() {
    let mut db = Database::in_memory();
    let (mut early, late) = (played(CLASSIC, 1, 20), played(CLASSIC, 1, 80));
    let id = record(&mut db, GUEST, &early);
    db.record_2048(GUEST, id, &late, at(1)).unwrap();

    early.resume(db.furthest(id).unwrap());
    assert_eq!(early.mark(), Some(Mark::Assisted(Help::OldSave)));
    db.record_2048(GUEST, id, &early, at(2)).unwrap();
    assert_eq!(db.history(GUEST, None, 0, 10).unwrap().len(), 1);
    let hall = db.hall_2048(&CLASSIC, Ranking::Ranked).unwrap();
    assert_eq!((hall[0].score, hall[0].tile), (late.score(), late.board().largest_tile()));
    assert_eq!(scores(&mut db, &CLASSIC, Ranking::Assisted), [early.score()]);
}

#[test]
fn a_branch_from_an_old_save_does_not_rank_the_same_score_again() {
    let mut game = played(CLASSIC, 1, 20);
    game.resume(21);
    check_best(&game, None, Some(game.score()));
}

#[test]
fn best_scores_are_kept_apart_by_player_and_by_settings() {
    let (mut db, ann) = (Database::in_memory(), Home::new().player("ann"));
    let props = Settings::usual(Mode::Props, Date::EPOCH);
    let games = [played(CLASSIC, 1, 30), played(CLASSIC, 1, 90), played(props, 1, 60)];
    for (player, game) in [&ann, GUEST, &ann].into_iter().zip(&games) {
        record(&mut db, player, game);
    }
    let mut best = |player, settings| db.bests(player).unwrap().get(settings).ranked;
    let found = [best(&ann, &CLASSIC), best(GUEST, &CLASSIC), best(&ann, &props)];
    assert_eq!(found, games.map(|game| Some(game.score())));
    assert_eq!(best(GUEST, &props), None);
    assert_eq!(db.halls_2048(Mode::Props, Ranking::Ranked).unwrap(), [props]);
    assert_eq!(db.halls_2048(Mode::Props, Ranking::Assisted), Ok(vec![]));
}

#[test]
fn only_the_days_first_attempt_ranks() {
    let (mut db, daily) = (Database::in_memory(), Settings::usual(Mode::Daily, Date::EPOCH));
    let first = played(daily, 0, 10);
    record(&mut db, GUEST, &first);
    let bests = db.bests(GUEST).unwrap();
    assert!(!bests.has_attempted(&Settings::usual(Mode::Daily, Date::new(1970, 1, 2).unwrap())));

    let mut second = played(daily, 0, 0);
    assert!(bests.is_repeat(GameId::generate(), &daily));
    second.apply(Action::Assist(Help::RepeatedDaily)).unwrap();
    play_on(&mut second, 60);
    record(&mut db, GUEST, &second);
    assert_eq!(second.mark(), Some(Mark::Assisted(Help::RepeatedDaily)));
    assert_eq!(scores(&mut db, &daily, Ranking::Ranked), [first.score()]);
}

#[test]
fn a_second_attempt_begun_as_a_guest_does_not_rank_either() {
    let (mut db, ann) = (Database::in_memory(), Home::new().player("ann"));
    let daily = Settings::usual(Mode::Daily, Date::EPOCH);
    let (first, second) = (played(daily, 0, 10), played(daily, 0, 60));
    record(&mut db, &ann, &first);
    let carried = record(&mut db, GUEST, &second);
    let mut in_memory = db.bests(&ann).unwrap();

    in_memory.note(carried, &second);
    db.record_2048(&ann, carried, &second, at(1)).unwrap();
    assert_eq!(
        in_memory.get(&daily),
        Best { ranked: Some(first.score()), assisted: Some(second.score()) }
    );
    assert_eq!(db.bests(&ann).unwrap(), in_memory);
}

#[test]
fn the_2048_hall_lists_the_ten_best_of_all_players_even_past_64_bits() {
    let (mut db, ann) = (Database::in_memory(), Home::new().player("Ann"));
    let games: Vec<_> = (1..=12).map(|tens| played(CLASSIC, 1, tens * 10)).collect();
    for (player, game) in [GUEST, &ann].into_iter().cycle().zip(&games) {
        record(&mut db, player, game);
    }
    let best_first: Vec<_> = games.iter().rev().take(10).map(Game::score).collect();
    assert_eq!(scores(&mut db, &CLASSIC, Ranking::Ranked), best_first);
    let hall = db.hall_2048(&CLASSIC, Ranking::Ranked).unwrap();
    assert_eq!([hall[0].name.as_deref(), hall[1].name.as_deref()], [Some("Ann"), None]);

    let rows = format!("/{}", ["0"; 8].join(" ")).repeat(7);
    let board = format!("{0} {0} 0 0 0 0 0 0{rows}", 1_u128 << 63).parse().unwrap();
    check_best(&played(Settings::from_layout(board), 1, 1), None, Some(1 << 64));
}

#[test]
fn the_hall_of_fame_lists_the_ten_best_and_survives_a_restart() {
    let home = Home::new();
    let (mut db, ann) = (Database::open(&home.data).0, home.player("Ann"));
    for score in [50, 100, 200, 300, 400, 500, 600, 700, 800, 900] {
        assert_eq!(fly(&mut db, &ann, score).1, Some(1));
    }
    assert_eq!(fly(&mut db, GUEST, 40).1, None);
    assert_eq!(fly(&mut db, GUEST, 800).1, Some(3));
    drop(db);

    let mut db = Database::open(&home.data).0;
    let hall = db.hall_defender(defender::Mode::Standard).unwrap();
    let scores: Vec<_> = hall.iter().map(|entry| entry.score).collect();
    assert_eq!(scores, [900, 800, 800, 700, 600, 500, 400, 300, 200, 100]);
    assert_eq!(
        (hall[0].name.as_deref(), hall[0].level, hall[0].played_at),
        (Some("Ann"), 1, at(900))
    );
    assert_eq!(db.hall_defender(defender::Mode::Arcade), Ok(vec![]));
    assert_eq!(db.best_defender(GUEST, defender::Mode::Standard), Ok(Some(800)));
}

#[test]
fn only_a_defender_score_above_nought_enters_the_hall_but_every_game_is_in_the_history() {
    let mut db = Database::in_memory();
    assert_eq!([-150, 0].map(|score| fly(&mut db, GUEST, score).1), [None, None]);
    assert_eq!(db.best_defender(GUEST, defender::Mode::Standard), Ok(None));
    assert_eq!(fly(&mut db, GUEST, 1).1, Some(1));
    let games = db.games_defender(GUEST).unwrap();
    assert_eq!(games.iter().map(|game| game.score).collect::<Vec<_>>(), [1, 0, -150]);
}

#[test]
fn defender_games_by_earlier_rules_have_a_hall_of_their_own() {
    let (mut db, mode) = (Database::in_memory(), defender::Mode::Standard);
    let old = replay(Setup::new(mode, 1).with_rules(1).unwrap(), 900);
    db.record_defender(GUEST, GameId::generate(), &old, false, at(0)).unwrap();
    assert_eq!(fly(&mut db, GUEST, 100).1, Some(1));
    let earlier = db.earlier_hall_defender(mode).unwrap();
    assert_eq!(earlier.iter().map(|entry| entry.score).collect::<Vec<_>>(), [900]);
    assert_eq!(db.best_defender(GUEST, mode), Ok(Some(100)));
}

#[test]
fn a_guest_types_a_name_which_stays_plain_text() {
    let (mut db, ann) = (Database::in_memory(), Home::new().player("Ann"));
    let typed = HallName::new("'); DROP TABLE replays; --").unwrap();
    for (player, score) in [(GUEST, 2), (&ann, 1)] {
        let (id, _) = fly(&mut db, player, score);
        db.name_entry(id, &typed).unwrap();
    }
    let hall = db.hall_defender(defender::Mode::Standard).unwrap();
    assert_eq!(
        [hall[0].name.as_deref(), hall[1].name.as_deref()],
        [Some(typed.as_str()), Some("Ann")]
    );

    assert_eq!(HallName::new(" a\n\u{202e}b\0 ").unwrap().as_str(), "a b");
    assert_eq!(HallName::new(&"名".repeat(40)).unwrap().as_str(), "名".repeat(32));
    assert_eq!(HallName::new(" \u{200b}"), None);
}

#[test]
fn defender_ranks_only_a_shipped_table_from_level_one_with_a_random_seed() {
    let (mut db, shipped) = (Database::in_memory(), Setup::new(defender::Mode::Standard, 1));
    let retuned =
        shipped.clone().with_tuning(defender::Tuning::of(defender::Mode::Arcade)).unwrap();
    let later = shipped.clone().with_level(2).unwrap();
    for (setup, chosen_seed) in [(retuned, false), (later, false), (shipped, true)] {
        let replay = replay(setup, 1);
        db.record_defender(GUEST, GameId::generate(), &replay, chosen_seed, at(0)).unwrap();
        assert_eq!(db.hall_defender(defender::Mode::Standard), Ok(vec![]));
    }
}

#[test]
fn deleting_a_game_gives_back_neither_the_days_attempt_nor_an_earlier_save() {
    let (mut db, daily) = (Database::in_memory(), Settings::usual(Mode::Daily, Date::EPOCH));
    let (id, first) = (GameId::generate(), played(daily, 0, 10));
    db.record_2048(GUEST, id, &first, at(0)).unwrap();
    db.delete_game(GUEST, id).unwrap();
    assert_eq!(
        (db.history(GUEST, None, 0, 9), db.furthest(id)),
        (Ok(vec![]), Ok(first.progress()))
    );
    assert!(db.bests(GUEST).unwrap().has_attempted(&daily));
    record(&mut db, GUEST, &played(daily, 0, 60));
    assert_eq!(scores(&mut db, &daily, Ranking::Ranked), []);
}

#[test]
fn a_restored_daily_does_not_rank_beside_the_attempt_that_is_here() {
    let (daily, ann) = (Settings::usual(Mode::Daily, Date::EPOCH), Home::new().player("ann"));
    let (mut here, mut there) = (Database::in_memory(), Database::in_memory());
    let (first, second) = (played(daily, 0, 10), played(daily, 0, 60));
    record(&mut here, &ann, &first);
    record(&mut there, &ann, &second);
    for game in there.games_of(&ann).unwrap() {
        (0..2).try_for_each(|_| here.restore_game(&ann, game.clone())).unwrap();
    }
    assert_eq!(scores(&mut here, &daily, Ranking::Ranked), [first.score()]);
    assert_eq!(scores(&mut here, &daily, Ranking::Assisted), [second.score()]);
}
