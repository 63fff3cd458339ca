//! The system's file dialogs.

use std::path::{Path, PathBuf};

use rfd::FileDialog;
use session::{FileKind, Files, Pending};
use storage::{Disk, DiskError, ReadError, Storage};

use crate::queue::Waker;

/// Opens dialogs, and reads and writes what is chosen, without holding up a frame or a save.
pub struct Dialogs(pub Waker);

impl Dialogs {
    fn on_a_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let ((reply, answer), waker) = (Pending::channel(), self.0.clone());
        std::thread::spawn(move || {
            reply.send(work());
            waker.wake();
        });
        answer
    }
}

impl Files for Dialogs {
    fn pick(&self, kind: FileKind) -> Pending<Option<Result<Vec<u8>, ReadError>>> {
        // Files are told by their contents, so no name is filtered out.
        self.on_a_thread(move || {
            Some(Disk::default().read(&FileDialog::new().pick_file()?, kind.limit()))
        })
    }

    fn read_dropped(&self, path: &Path, kind: FileKind) -> Pending<Result<Vec<u8>, ReadError>> {
        let path = path.to_owned();
        self.on_a_thread(move || Disk::default().read(&path, kind.limit()))
    }

    fn save_as(&self, name: &str, bytes: Vec<u8>) -> Pending<Option<Result<PathBuf, DiskError>>> {
        let name = name.to_owned();
        self.on_a_thread(move || {
            let path = FileDialog::new().set_file_name(name).save_file()?;
            Some(Disk::default().write(&path, &bytes).map(|()| path))
        })
    }

    fn shows_data_folder(&self) -> bool {
        true
    }
}
