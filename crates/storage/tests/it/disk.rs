use std::fs;
use std::sync::{Arc, Mutex};

use storage::{Disk, Step, Storage};

#[test]
fn a_write_syncs_the_file_before_the_rename_and_the_folder_after() {
    use Step::{CreateFile, CreateFolder, Rename, SyncFile, SyncFolder, Write};
    let scratch = tempfile::tempdir().unwrap();
    let steps = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&steps);
    let disk = Disk::with_faults(move |step, _| {
        seen.lock().unwrap().push(step);
        Ok(())
    });
    let path = scratch.path().join("new/folder/file");
    disk.write(&path, b"text").unwrap();
    assert_eq!(fs::read(path).unwrap(), b"text");
    assert_eq!(
        *steps.lock().unwrap(),
        [CreateFolder, CreateFile, Write, SyncFile, Rename, SyncFolder]
    );
}
