//! Tests of accounts and settings, through the public interface.
#![cfg(test)]

mod accounts;
mod names;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use profiles::{DataFolder, Login, Name, Password};
use storage::Disk;
use tempfile::TempDir;

const PASSWORD: &str = "correct horse battery";

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn password(text: &str) -> Password {
    Password::new(text).unwrap()
}

fn data_folder() -> (TempDir, DataFolder) {
    let scratch = tempfile::tempdir().unwrap();
    let data = DataFolder::new(Disk::default(), scratch.path().join("data"));
    (scratch, data)
}

fn register(data: &DataFolder, user: &str) -> Login {
    data.register(&name(user), &password(PASSWORD)).unwrap()
}

/// Every file under `folder`, in order.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

fn edit(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "{from:?} is not in {text}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
}
