use std::io::ErrorKind;
use std::path::Path;
use std::sync::mpsc::channel;

use storage::{DiskError, Memory, Storage};

#[test]
fn nothing_is_durable_until_its_changes_are_finished_and_refused_ones_come_again() {
    let memory = Memory::written_behind([("old".into(), b"old".to_vec())], || ());
    assert!(memory.take_changes().is_none());
    let (tell, told) = channel();
    memory.rename(Path::new("old"), Path::new("new")).unwrap();
    let full = DiskError::new(Path::new("new"), &ErrorKind::QuotaExceeded.into());
    for outcome in [Err(full), Ok(())] {
        let tell = tell.clone();
        memory.when_durable(Box::new(move |outcome| tell.send(outcome).unwrap()));
        let changes = memory.take_changes().unwrap();
        assert_eq!(changes.files, [("new".into(), Some(b"old"[..].into())), ("old".into(), None)]);
        assert!(told.try_recv().is_err());
        changes.finish(&outcome);
        assert_eq!(told.try_recv(), Ok(outcome));
    }
    assert!(memory.take_changes().is_none());
}
