//! One suite, which both back ends pass.

use std::path::Path;

use storage::{Disk, Memory, ReadError, Storage};

/// Makes a test of each back end from each function.
macro_rules! suite {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            #[test]
            fn on_disk() {
                super::$name(&super::Disk::default(), tempfile::tempdir().unwrap().path());
            }

            #[test]
            fn in_memory() {
                super::$name(&super::Memory::default(), "data".as_ref());
            }
        }
    )+};
}

suite!(
    a_write_replaces_the_file_and_reads_back_within_its_limit,
    a_folder_lists_its_own_children_and_is_removed_whole,
    a_rename_replaces_and_needs_a_file,
    setting_aside_never_overwrites_an_earlier_file,
    a_new_file_overwrites_no_other_and_repeats_none,
    a_locked_folder_is_refused_until_it_is_let_go,
    what_is_written_is_durable_at_once,
);

fn text(storage: &dyn Storage, path: &Path) -> String {
    String::from_utf8(storage.read(path, 100).unwrap()).unwrap()
}

fn a_write_replaces_the_file_and_reads_back_within_its_limit(storage: &dyn Storage, root: &Path) {
    let path = root.join("new/folder/file");
    assert_eq!((storage.read(&path, 9), storage.exists(&path)), (Err(ReadError::Missing), false));
    storage.write(&path, b"a longer text").unwrap();
    storage.write(&path, b"text").unwrap();
    assert_eq!((storage.read(&path, 4), storage.exists(&path)), (Ok(b"text".to_vec()), true));
    assert_eq!(storage.read(&path, 3), Err(ReadError::TooLarge { limit: 3 }));
}

fn a_folder_lists_its_own_children_and_is_removed_whole(storage: &dyn Storage, root: &Path) {
    for name in ["a/1", "a/b/2", "a/b/3", "a-b", "ab/4"] {
        storage.write(&root.join(name), b"").unwrap();
    }
    let mut listed = storage.list(&root.join("a"));
    listed.sort();
    assert_eq!(listed, [root.join("a/1"), root.join("a/b")]);
    for _ in 0..2 {
        storage.remove(&root.join("a")).unwrap();
    }
    let left = ["a", "a/b/2", "a-b", "ab"].map(|name| storage.exists(&root.join(name)));
    assert_eq!((left, storage.list(&root.join("a"))), ([false, false, true, true], vec![]));
}

fn a_rename_replaces_and_needs_a_file(storage: &dyn Storage, root: &Path) {
    let [from, to] = ["from", "to"].map(|name| root.join(name));
    storage.write(&from, b"new").unwrap();
    storage.write(&to, b"old").unwrap();
    storage.rename(&from, &to).unwrap();
    assert!(storage.rename(&from, &to).is_err());
    assert_eq!(text(storage, &to), "new");
}

fn setting_aside_never_overwrites_an_earlier_file(storage: &dyn Storage, root: &Path) {
    let path = root.join("2048.save");
    for text in ["first", "second"] {
        storage.write(&path, text.as_bytes()).unwrap();
        storage.set_aside(&path, "damaged").unwrap();
    }
    let read = |file| text(storage, &root.join(file));
    assert_eq!([read("2048.save.damaged-1"), read("2048.save.damaged-2")], ["first", "second"]);
    assert!(!storage.exists(&path));
}

fn a_new_file_overwrites_no_other_and_repeats_none(storage: &dyn Storage, root: &Path) {
    let write = |text: &str| storage.write_new(root, "game", "txt", text.as_bytes()).unwrap();
    let paths = ["one", "another", "one"].map(write);
    assert_eq!(paths, ["game.txt", "game-2.txt", "game.txt"].map(|name| root.join(name)));
}

fn a_locked_folder_is_refused_until_it_is_let_go(storage: &dyn Storage, root: &Path) {
    let lock = storage.lock(root);
    assert!(lock.is_some() && storage.lock(root).is_none());
    drop(lock);
    assert!(storage.lock(root).is_some());
}

fn what_is_written_is_durable_at_once(storage: &dyn Storage, root: &Path) {
    let (tell, told) = std::sync::mpsc::channel();
    storage.write(&root.join("file"), b"").unwrap();
    storage.when_durable(Box::new(move |outcome| tell.send(outcome).unwrap()));
    assert_eq!(told.try_recv(), Ok(Ok(())));
}
