//! Files in memory: for tests, and for a platform that writes them behind to a store of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, mem};

use crate::{DiskError, Lock, ReadError, Storage, WhenDurable};

/// Files in memory. Clones share them.
#[derive(Clone, Default)]
pub struct Memory {
    state: Arc<Mutex<State>>,
    /// Called whenever there is something to write behind, if anything writes behind.
    on_change: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// All that a [`Memory`] holds.
#[derive(Default)]
struct State {
    /// Each file, with the count of writes up to its own.
    files: BTreeMap<PathBuf, (u64, Arc<[u8]>)>,
    writes: u64,
    locked: BTreeSet<PathBuf>,
    /// What has changed, and who waits, since the last [`Memory::take_changes`].
    changed: BTreeSet<PathBuf>,
    waiting: Vec<WhenDurable>,
}

/// Files to write behind, all or none. [`Changes::finish`] one lot before taking the next.
#[must_use]
pub struct Changes {
    /// Each changed file with its bytes, or with none if it was removed.
    pub files: Vec<(PathBuf, Option<Arc<[u8]>>)>,
    waiting: Vec<WhenDurable>,
    memory: Memory,
}

/// A folder that is taken.
struct LockedFolder(Memory, PathBuf);

impl Memory {
    /// Holds `files`, and calls `on_change` whenever [`Memory::take_changes`] has something. Nothing
    /// counts as durable until those changes are finished.
    pub fn written_behind(
        files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path, (0, bytes.into()))).collect();
        let state = Arc::new(Mutex::new(State { files, ..State::default() }));
        Self { state, on_change: Some(Arc::new(on_change)) }
    }

    /// What is still to be written behind, if anything is or anyone waits to hear.
    pub fn take_changes(&self) -> Option<Changes> {
        let mut state = self.state();
        let (changed, waiting) = (mem::take(&mut state.changed), mem::take(&mut state.waiting));
        let with_bytes = |path| {
            let bytes = state.files.get(&path).map(|(_, bytes)| Arc::clone(bytes));
            (path, bytes)
        };
        let files: Vec<_> = changed.into_iter().map(with_bytes).collect();
        (!files.is_empty() || !waiting.is_empty()).then(|| Changes {
            files,
            waiting,
            memory: self.clone(),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, path: &Path, bytes: Option<Arc<[u8]>>) {
        let mut state = self.state();
        state.writes += 1;
        match bytes.map(|bytes| (state.writes, bytes)) {
            Some(file) => state.files.insert(path.to_owned(), file),
            None => state.files.remove(path),
        };
        if let Some(on_change) = &self.on_change {
            state.changed.insert(path.to_owned());
            drop(state);
            on_change();
        }
    }
}

impl State {
    /// The file at `path` or the files below it, each with the count of writes up to its own.
    fn at_or_below<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (&'a PathBuf, u64)> {
        let from_there =
            self.files.range(path.to_owned()..).map(|(file, (order, _))| (file, *order));
        from_there.take_while(move |(file, _)| file.starts_with(path))
    }
}

impl Changes {
    /// Tells those who wait how the writing went. Files that were not written come again with the
    /// next changes.
    pub fn finish(self, outcome: &Result<(), DiskError>) {
        if outcome.is_err() {
            self.memory.state().changed.extend(self.files.into_iter().map(|(path, _)| path));
        }
        self.waiting.into_iter().for_each(|done| done(outcome.clone()));
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
        match self.state().files.get(path) {
            None => Err(ReadError::Missing),
            Some((_, bytes)) if bytes.len() as u64 > limit => Err(ReadError::TooLarge { limit }),
            Some((_, bytes)) => Ok(bytes.to_vec()),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
        self.set(path, Some(bytes.into()));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), DiskError> {
        let file = self.state().files.get(from).map(|(_, bytes)| Arc::clone(bytes));
        self.set(to, Some(file.ok_or_else(|| DiskError::new(from, &ErrorKind::NotFound.into()))?));
        self.set(from, None);
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), DiskError> {
        let files: Vec<_> = self.state().at_or_below(path).map(|(file, _)| file.clone()).collect();
        for file in files {
            self.set(&file, None);
        }
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.state().at_or_below(path).next().is_some()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut children = BTreeMap::new();
        for (file, order) in self.state().at_or_below(folder) {
            if let Some(name) = file.strip_prefix(folder).ok().and_then(|rest| rest.iter().next()) {
                children.insert(folder.join(name), order);
            }
        }
        let mut children: Vec<_> = children.into_iter().collect();
        children.sort_by_key(|&(_, order)| order);
        children.into_iter().map(|(path, _)| path).collect()
    }

    fn lock(&self, folder: &Path) -> Option<Lock> {
        let was_free = self.state().locked.insert(folder.to_owned());
        was_free.then(|| Lock(Box::new(LockedFolder(self.clone(), folder.to_owned()))))
    }

    fn when_durable(&self, done: WhenDurable) {
        let Some(on_change) = &self.on_change else { return done(Ok(())) };
        self.state().waiting.push(done);
        on_change();
    }
}

impl Drop for LockedFolder {
    fn drop(&mut self) {
        self.0.state().locked.remove(&self.1);
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
