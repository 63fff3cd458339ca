//! The data folder: in memory, and written behind to `IndexedDB`.

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use storage::{Changes, DiskCause, DiskError, Memory};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::host::{Store, bytes_of};
use crate::waker::Waker;

thread_local! {
    /// Here, since [`Memory`] reports its changes to a function that could cross threads.
    static WRITER: OnceCell<Rc<Writer>> = const { OnceCell::new() };
}

/// Commits what changes in memory, one lot at a time.
pub struct Writer {
    memory: Memory,
    store: Store,
    waker: Waker,
    is_writing: Cell<bool>,
    /// Whether anything has changed since the last lot was taken. A refused lot does not count, or
    /// it would be tried again without end.
    has_news: Cell<bool>,
}

impl Writer {
    /// `files` holds a path and its bytes for each file in `store`.
    pub fn install(store: Store, files: &Array, waker: Waker) -> Rc<Self> {
        let files = files.iter().filter_map(|file| {
            let file = Array::from(&file);
            Some((PathBuf::from(file.get(0).as_string()?), bytes_of(&file.get(1))?))
        });
        let on_change =
            || WRITER.with(|writer| writer.get().cloned().map_or((), Self::note_change));
        let (memory, (is_writing, has_news)) =
            (Memory::written_behind(files, on_change), Default::default());
        let writer = Rc::new(Self { memory, store, waker, is_writing, has_news });
        WRITER.with(|slot| Rc::clone(slot.get_or_init(|| writer)))
    }

    pub fn memory(&self) -> Memory {
        self.memory.clone()
    }

    /// Commits what has changed without waiting for its turn, which a closing page would not see.
    /// `IndexedDB` keeps the lots in order.
    pub async fn commit_now(&self) {
        if let Some(changes) = self.memory.take_changes() {
            let fault = self.store.commit(pairs(&changes)).await.as_string();
            changes.finish(&fault.map_or(Ok(()), |name| Err(disk_error(name))));
            self.waker.wake();
        }
    }

    fn note_change(self: Rc<Self>) {
        self.has_news.set(true);
        if !self.is_writing.replace(true) {
            spawn_local(async move {
                while self.has_news.take() {
                    self.commit_now().await;
                }
                self.is_writing.set(false);
            });
        }
    }
}

fn pairs(changes: &Changes) -> Array {
    let pair = |(path, bytes): &(PathBuf, Option<std::sync::Arc<[u8]>>)| {
        let bytes = JsValue::from(bytes.as_deref().map(Uint8Array::from));
        Array::of2(&JsValue::from(&*path.to_string_lossy()), &bytes)
    };
    changes.files.iter().map(pair).collect()
}

/// `name` is that of a `DOMException`.
fn disk_error(name: String) -> DiskError {
    let cause = if name == "QuotaExceededError" { DiskCause::Full } else { DiskCause::Other };
    DiskError { path: PathBuf::new(), cause, detail: name }
}
