use std::fs;
use std::path::PathBuf;

use profiles::DataFolder;
use records::{Database, DatabaseError, GameId, Player, SaveFile};
use twenty48::Settings;

use crate::games::played;
use crate::{Home, at, save_of};

fn record(db: &mut Database) -> Result<(), DatabaseError> {
    db.record_2048(&Player::Guest, GameId::generate(), &played(Settings::CLASSIC, 1, 9), at(0))
}

fn count(db: &mut Database) -> Result<usize, DatabaseError> {
    db.statistics(&Player::Guest, None).map(|statistics| statistics.listed)
}

/// A data folder with one game recorded, and its database's path.
fn with_one_game() -> (Home, PathBuf) {
    let home = Home::new();
    record(&mut Database::open(&home.data).0).unwrap();
    let path = home.data.path().join("records.sqlite");
    (home, path)
}

fn run_sql(path: &std::path::Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

/// Opens the records and reads them. Returns how many games there are, and what was said of damage.
fn reopen(home: &Home) -> (usize, Option<DatabaseError>) {
    let (mut db, fault) = Database::open(&home.data);
    (count(&mut db).unwrap(), fault.or(db.take_trouble()))
}

/// Sees that `damage` is found, the file set aside as it was, the game kept, and recording goes on.
#[track_caller]
fn check_damage(damage: impl FnOnce(&std::path::Path, Vec<u8>)) {
    let (home, path) = with_one_game();
    damage(&path, fs::read(&path).unwrap());
    let damaged = fs::read(&path).unwrap();

    let (1, Some(DatabaseError::Damaged { set_aside: Some(aside), kept: 1, lost: 0 })) =
        reopen(&home)
    else {
        panic!("the game was not kept")
    };
    assert!(fs::read(aside).unwrap() == damaged);
    record(&mut Database::open(&home.data).0).unwrap();
    assert_eq!(reopen(&home), (2, None));
}

/// Holds the database as another program might.
fn lock(path: &std::path::Path) -> rusqlite::Connection {
    let other = rusqlite::Connection::open(path).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    other
}

fn rows(path: &std::path::Path) -> i64 {
    let db = rusqlite::Connection::open(path).unwrap();
    db.query_one("SELECT count(*) FROM games_2048", [], |row| row.get(0)).unwrap()
}

fn holds(folder: &std::path::Path, text: &str) -> bool {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).any(|path| {
        match fs::read(&path) {
            Ok(bytes) => bytes.windows(text.len()).any(|window| window == text.as_bytes()),
            Err(_) => holds(&path, text),
        }
    })
}

#[test]
fn with_no_copies_every_readable_row_is_kept_and_the_rest_are_counted() {
    let (home, path) = with_one_game();
    let mut db = Database::open(&home.data).0;
    (0..59).try_for_each(|_| record(&mut db)).unwrap();
    let sound = fs::read(&path).unwrap();
    let mut without_copies = || {
        fs::remove_dir_all(home.data.path().join("records")).unwrap();
        count(&mut db).unwrap();
        db.take_trouble()
    };
    run_sql(&path, "UPDATE games_2048 SET outcome = 'lost ' WHERE rowid = 7");
    assert!(matches!(without_copies(), Some(DatabaseError::Damaged { kept: 59, lost: 1, .. })));

    let page = sound
        .chunks(4096)
        .rposition(|page| page.windows(10).any(|it| it == b"unfinished"))
        .unwrap();
    fs::write(&path, [&sound[..page * 4096], &[0; 4096], &sound[(page + 1) * 4096..]].concat())
        .unwrap();
    fs::create_dir_all(home.data.path().join("records")).unwrap();
    let Some(DatabaseError::Damaged { kept, lost, .. }) = without_copies() else {
        panic!("no damage")
    };
    assert!(kept + lost == 60 && (1..30).contains(&lost), "{kept} kept, {lost} lost");
}

#[test]
fn a_game_that_ends_under_a_lock_is_listed_and_waits_across_a_restart() {
    let (home, path) = with_one_game();
    let other = lock(&path);
    let (mut db, fault) = Database::open(&home.data);
    record(&mut db).unwrap();
    assert_eq!((fault, count(&mut db), db.is_behind()), (None, Ok(2), true));
    drop((db, other));
    assert_eq!((rows(&path), reopen(&home), rows(&path)), (1, (2, None), 2));
}

#[test]
fn once_a_lock_is_gone_what_waited_is_written() {
    let (home, path) = with_one_game();
    let other = lock(&path);
    let mut db = Database::open(&home.data).0;
    record(&mut db).unwrap();
    drop(other);
    db.catch_up();
    assert_eq!((rows(&path), db.is_behind()), (2, false));
}

#[test]
fn a_second_window_follows_when_the_first_sets_the_file_aside() {
    let (home, path) = with_one_game();
    let mut second = Database::open(&home.data).0;
    fs::write(&path, "garbage ".repeat(100)).unwrap();
    reopen(&home);
    record(&mut second).unwrap();
    assert_eq!((second.take_trouble(), rows(&path)), (None, 2));
}

#[test]
fn a_forgotten_player_leaves_no_name_and_no_replay_even_under_a_lock() {
    for is_locked in [false, true] {
        let (home, path) = with_one_game();
        let (ann, game) = (Home::new().player("Annabelle"), played(Settings::CLASSIC, 424_242, 9));
        let mut db = Database::open(&home.data).0;
        db.record_2048(&ann, GameId::generate(), &game, at(1)).unwrap();
        fs::copy(&path, path.with_added_extension("damaged-1")).unwrap();
        assert!(holds(home.data.path(), "Annabelle") && holds(home.data.path(), "424242"));
        let other = is_locked.then(|| lock(&path));
        db.forget(&ann).unwrap();
        assert_eq!(db.history(&ann, None, 0, 9), Ok(vec![]));
        drop((db, other));
        assert_eq!(reopen(&home), (1, None));
        assert!(!holds(home.data.path(), "Annabelle") && !holds(home.data.path(), "424242"));
    }
}

#[test]
fn a_damaged_database_is_set_aside_and_made_anew_from_the_copies() {
    check_damage(|path, _| fs::write(path, "garbage ".repeat(100)).unwrap());
    check_damage(|path, bytes| fs::write(path, &bytes[..bytes.len() / 2]).unwrap());
    check_damage(|path, mut bytes| {
        bytes[4096..].fill(0xa5);
        fs::write(path, bytes).unwrap();
    });
    check_damage(|path, _| run_sql(path, "DROP TABLE replays"));
    check_damage(|path, _| run_sql(path, "ALTER TABLE games_2048 DROP COLUMN accuracy"));
    check_damage(|path, _| run_sql(path, "PRAGMA user_version = 0"));
    check_damage(|path, _| run_sql(path, "UPDATE games_2048 SET outcome = 'drawn'"));
}

#[test]
fn a_damaged_database_leaves_accounts_and_saves_working() {
    let (home, path) = with_one_game();
    let file = SaveFile::of(home.register("ann").account());
    let save = save_of(played(Settings::CLASSIC, 1, 9));
    file.write(&save, drop).unwrap();
    fs::write(path, "garbage ".repeat(100)).unwrap();

    assert_eq!(Database::open(&home.data).0.furthest(save.id), Ok(0));
    let session = home.data.log_in(&home.data.names()[0], &crate::password()).unwrap();
    assert_eq!(SaveFile::of(session.account()).load(), Ok(Some(save)));
}

#[test]
fn a_database_from_a_newer_version_is_left_alone_and_play_goes_on() {
    let (home, path) = with_one_game();
    run_sql(&path, "PRAGMA user_version = 99");
    let before = fs::read(&path).unwrap();
    let (mut db, fault) = Database::open(&home.data);
    assert_eq!(fault, Some(DatabaseError::Newer));
    record(&mut db).unwrap();
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn with_no_folder_to_be_had_the_records_last_for_the_run() {
    let (_home, a_file) = with_one_game();
    let (mut db, fault) = Database::open(&DataFolder::new(storage::Disk::default(), a_file));
    assert!(matches!(fault, Some(DatabaseError::Disk(_))), "{fault:?}");
    record(&mut db).unwrap();
    assert_eq!(count(&mut db), Ok(1));
}

#[test]
fn two_windows_can_create_and_fill_the_database_at_once() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let (mut db, fault) = Database::open(&home.data);
                assert_eq!(fault, None);
                (0..5).try_for_each(|_| record(&mut db)).unwrap();
            });
        }
    });
    assert_eq!(count(&mut Database::open(&home.data).0), Ok(10));
}

#[cfg(unix)]
#[test]
fn the_database_is_private_to_the_system_user() {
    use std::os::unix::fs::PermissionsExt;
    let (_home, path) = with_one_game();
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
}
