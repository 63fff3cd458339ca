use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use dice::Dice;
use profiles::{DataFolder, Name};
use records::{Save, SaveFile};
use storage::Disk;
use twenty48::Settings;

use crate::games::played;
use crate::{Home, at, file_names, password};

const FOLDER: &str = "TWINCADE_TEST_SAVING_FOLDER";

fn two_saves() -> [Save; 2] {
    let id = "1".parse().unwrap();
    [20, 90].map(|moves| Save { id, game: played(Settings::CLASSIC, 1, moves), saved_at: at(0) })
}

#[test]
#[ignore = "the process that the next test starts and kills"]
fn save_until_killed() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    // A pause before each operation spreads the kills over all of them, however fast the disk.
    let disk = Disk::with_faults(|_, _| {
        thread::sleep(Duration::from_micros(200));
        Ok(())
    });
    let data = DataFolder::new(disk, folder);
    let session = data.log_in(&Name::new("ann").unwrap(), &password()).unwrap();
    let (file, saves) = (SaveFile::of(session.account()), two_saves());
    println!("saving");
    for save in saves.iter().cycle().take(10_000) {
        file.write(save, |rejected| panic!("{rejected:?}")).unwrap();
    }
}

#[test]
fn killed_200_times_leaves_a_whole_save_and_no_stale_lock() {
    let (home, saves, mut dice) = (Home::new(), two_saves(), Dice::new(5));
    let account = home.register("ann").account().clone();
    let file = SaveFile::of(&account);
    file.write(&saves[1], drop).unwrap();
    let mut killed_while_writing = 0;
    for kill in 0..200 {
        let mut process = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--exact", "--nocapture", "kills::save_until_killed"])
            .env(FOLDER, home.data.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saving")), "login {kill} failed");
        thread::sleep(Duration::from_micros(dice.below(10_000).into()));
        process.kill().unwrap();
        process.wait().unwrap();

        assert!(saves.contains(&file.read().unwrap()), "kill {kill}");
        let files = file_names(account.folder());
        killed_while_writing += files.iter().filter(|name| name.ends_with(".writing")).count();
    }
    assert!(killed_while_writing > 0, "no kill came in the middle of a write");
}
