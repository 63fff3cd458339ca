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

/// Sees that `damage` is found, the file set aside as it was, and recording goes on.
#[track_caller]
fn check_damage(damage: impl FnOnce(&std::path::Path, Vec<u8>)) {
    let (home, path) = with_one_game();
    damage(&path, fs::read(&path).unwrap());
    let damaged = fs::read(&path).unwrap();

    let (mut db, fault) = Database::open(&home.data);
    let fault = fault.or_else(|| count(&mut db).err());
    let Some(DatabaseError::Damaged { set_aside: Some(aside) }) = fault else {
        panic!("{fault:?}")
    };
    assert!(fs::read(aside).unwrap() == damaged);
    record(&mut db).unwrap();
    assert_eq!(count(&mut Database::open(&home.data).0), Ok(1));
}

#[test]
fn fault_a_damaged_database_is_set_aside_and_records_start_afresh() {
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
fn fault_a_damaged_database_leaves_accounts_and_saves_working() {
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
    let (mut db, fault) = Database::open(&DataFolder::new(a_file));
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
