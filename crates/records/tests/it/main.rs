//! Tests of saves, replays and records, through the public interface.
#![cfg(test)]

mod database_faults;
mod defender_crews;
mod fixture;
mod games;
mod history;
mod kills;
mod outside;
mod policy;
mod ranking;
mod replays;
mod saves;

use std::fs;
use std::path::Path;

use profiles::{DataFolder, Login, Name, Password};
use records::{GameId, Player, Save, Timestamp};
use tempfile::TempDir;
use twenty48::Game;

fn password() -> Password {
    Password::new("correct horse battery").unwrap()
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}

fn save_of(game: Game) -> Save {
    Save { id: GameId::generate(), game, saved_at: at(0) }
}

/// A data folder that is removed with the test.
struct Home {
    data: DataFolder,
    _scratch: TempDir,
}

impl Home {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self { data: DataFolder::new(storage::Disk::default(), scratch.path()), _scratch: scratch }
    }

    fn register(&self, name: &str) -> Login {
        self.data.register(&Name::new(name).unwrap(), &password()).unwrap()
    }

    fn player(&self, name: &str) -> Player {
        self.register(name).account().into()
    }
}

#[track_caller]
fn replaced(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from:?} is not in {text}");
    text.replacen(from, to, 1)
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
