//! Every release must open the data folder that the first one wrote. Never write it again after a
//! release: add a `data-v2` beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use profiles::{Login, Name};
use records::{Database, Outcome, Replay, SaveFile};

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

fn data_v1() -> (Home, Login) {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-v1"), home.data.path());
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
