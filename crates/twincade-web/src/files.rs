//! The player's own files, which come by a dialog or a drop and go as downloads.

use std::path::{Path, PathBuf};

use session::{FileKind, Files, Pending};
use storage::{DiskCause, DiskError, ReadError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use crate::host::{PlayersFiles, bytes_of};
use crate::waker::Waker;

/// The browser's file dialog and downloads.
pub struct Dialogs {
    pub files: PlayersFiles,
    pub waker: Waker,
}

impl Dialogs {
    fn pending<T: 'static>(&self, work: impl Future<Output = T> + 'static) -> Pending<T> {
        let ((reply, answer), waker) = (Pending::channel(), self.waker.clone());
        spawn_local(async move {
            reply.send(work.await);
            waker.wake();
        });
        answer
    }
}

impl Files for Dialogs {
    fn pick(&self, kind: FileKind) -> Pending<Option<Result<Vec<u8>, ReadError>>> {
        let (files, limit) = (self.files.clone(), kind.limit());
        self.pending(async move { contents(files.pick(limit as f64).await, limit) })
    }

    fn read_dropped(&self, _name: &Path, kind: FileKind) -> Pending<Result<Vec<u8>, ReadError>> {
        let (files, limit) = (self.files.clone(), kind.limit());
        self.pending(async move {
            contents(files.read_dropped(limit as f64).await, limit)
                .unwrap_or(Err(ReadError::Missing))
        })
    }

    fn save_as(&self, name: &str, bytes: Vec<u8>) -> Pending<Option<Result<PathBuf, DiskError>>> {
        self.files.download(name, &bytes);
        let name = PathBuf::from(name);
        Pending::new(async { Some(Ok(name)) })
    }

    fn shows_data_folder(&self) -> bool {
        false
    }
}

/// What the script read, or none if no file was chosen.
fn contents(read: Result<JsValue, JsValue>, limit: u64) -> Option<Result<Vec<u8>, ReadError>> {
    match read {
        Ok(nothing) if nothing.is_undefined() => None,
        Ok(file) => Some(bytes_of(&file).ok_or(ReadError::TooLarge { limit })),
        Err(error) => Some(Err(ReadError::Unreadable(DiskError {
            path: PathBuf::new(),
            cause: DiskCause::Other,
            detail: error.unchecked_into::<js_sys::Error>().message().into(),
        }))),
    }
}
