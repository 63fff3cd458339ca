//! Every release must open the data folders that earlier ones wrote. Never write one again after a
//! release: add the next beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use profiles::{Login, Name};
use records::{Contest, Database, Outcome, Replay, SaveFile, SealedBackup};

use crate::{Home, password};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn copy_of(fixture: &str) -> Home {
    let home = Home::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture),
        home.data.path(),
    );
    home
}

fn data_v1() -> (Home, Login) {
    let home = copy_of("data-v1");
    let session = home.data.log_in(&Name::new("player-one").unwrap(), &password()).unwrap();
    (home, session)
}

#[test]
fn data_v1_has_its_account_settings_and_save() {
    let (_home, session) = data_v1();
    assert_eq!(session.repaired(), None);
    let loaded = session.account().settings().load::<BTreeMap<String, bool>>();
    assert_eq!(loaded.settings, BTreeMap::from([("autosave".to_owned(), true)]));
    let game = SaveFile::of(session.account()).read().unwrap().game;
    assert!(game.score() > 1000 && !game.is_over());
    assert_eq!((game.moves(), game.elapsed().as_secs(), game.mark()), (150, 150, None));
}

#[test]
fn data_v1_has_a_finished_game_of_each_kind_with_its_replay() {
    let (home, session) = data_v1();
    let (mut db, fault) = Database::open(&home.data);
    assert_eq!(fault, None);
    let file = |name| {
        Replay::read(&storage::Disk::default(), &home.data.path().join("replays").join(name))
            .unwrap()
    };

    let lost = db.history(&session.account().into(), None, 0, 10).unwrap().pop().unwrap();
    assert_eq!((lost.outcome, lost.score as i128), (Outcome::Lost, file("2048.replay").score()));
    assert_eq!(db.replay(lost.id), Ok(Ok(file("2048.replay"))));

    assert_eq!(db.hall_defender(defender::Mode::Standard), Ok(vec![]));
    let entry = db.earlier_hall_defender(defender::Mode::Standard).unwrap().remove(0);
    assert_eq!(entry.name.as_deref(), Some("player-one"));
    assert_eq!(db.replay(entry.id), Ok(Ok(file("defender.replay"))));
    let Replay::Defender(replay) = file("defender.replay") else { panic!("the wrong game") };
    assert_eq!((replay.outcome.finished, replay.outcome.score), (true, entry.score));
}

#[test]
fn the_games_of_data_v1_get_copies_from_which_its_database_can_be_made_anew() {
    let (home, login) = data_v1();
    let games = || Database::open(&home.data).0.games_of(&login.account().into()).unwrap();
    let before = games();
    fs::remove_file(home.data.path().join("records.sqlite")).unwrap();
    assert_eq!((before.len(), games()), (3, before));
}

#[test]
fn data_v2_stays_logged_in_and_has_its_journal_its_records_twice_and_a_backup() {
    let home = copy_of("data-v2");
    let last = home.data.last_login().unwrap();
    let login = home.data.log_in(&last.name, &last.credential.unwrap()).unwrap();
    let file = SaveFile::of(login.account());
    let save = file.read().unwrap();
    assert_eq!(
        (save.game.moves(), save.game.mark().is_some(), file.noted_progress(save.id)),
        (150, true, 150)
    );

    let games = || Database::open(&home.data).0.games_of(&login.account().into()).unwrap();
    let recorded = games();
    fs::remove_file(home.data.path().join("records.sqlite")).unwrap();
    assert_eq!((recorded.len(), games()), (4, recorded));

    let sealed =
        SealedBackup::new(fs::read(home.data.path().join("backup.twincade")).unwrap()).unwrap();
    let backup = sealed.open(&sealed.account.open(&password()).unwrap()).unwrap();
    assert_eq!((backup.save, backup.games.len(), backup.settings.len()), (Some(save), 4, 1));
}

#[test]
fn an_accuracy_from_the_first_release_is_kept_apart() {
    let (home, session) = data_v1();
    let old = rusqlite::Connection::open(home.data.path().join("records.sqlite")).unwrap();
    old.execute_batch("UPDATE games_2048 SET accuracy = 93").unwrap();
    drop(old);
    let (mut db, player) = (Database::open(&home.data).0, session.account().into());
    let listed = db.history(&player, None, 0, 1).unwrap().remove(0);
    assert_eq!((listed.earlier_accuracy, listed.accuracy), (Some(93.0), None));
    assert_eq!(db.statistics(&player, None).unwrap().accuracy(), None);
}

#[test]
fn data_v3_has_a_pairs_campaign_with_its_medals() {
    let home = copy_of("data-v3");
    let login = home.data.log_in(&Name::new("player-one").unwrap(), &password()).unwrap();
    let (mut db, fault) = Database::open(&home.data);
    let contest = Contest { mode: defender::Mode::Campaign, crew: defender::Crew::Pair };
    let entry = db.hall_defender(contest).unwrap().remove(0);
    let Ok(Ok(Replay::Defender(replay))) = db.replay(entry.id) else { panic!("no replay") };
    assert_eq!((fault, replay.outcome.medals.count()), (None, 3));
    assert_eq!(db.medals(&login.account().into()), Ok(replay.outcome.medals));
}
