//! The real disk, written so that a crash or a full disk leaves nothing half done.

use std::fmt;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::{DiskError, Lock, ReadError, Storage};

/// How temporary files end, which tells a killed writer's leavings from anything else.
const TEMPORARY: &str = ".writing";
/// The pauses between tries of a rename, in milliseconds. On Windows a virus scanner holds a new file
/// for a moment, and the rename is refused meanwhile.
const RENAME_PAUSES: &[u64] = if cfg!(windows) { &[10, 20, 50, 100, 200, 400] } else { &[] };

/// Writes files atomically, synced and private to the system user.
#[derive(Clone, Default)]
pub struct Disk {
    faults: Option<Arc<Faults>>,
}

/// Asked before each step whether it shall fail.
type Faults = dyn Fn(Step, &Path) -> io::Result<()> + Send + Sync;

/// One operation on the file system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Making the folder that will hold the file.
    CreateFolder,
    /// Making the temporary file.
    CreateFile,
    /// Filling it.
    Write,
    /// Waiting until its contents are on the disk.
    SyncFile,
    /// Giving it the real name.
    Rename,
    /// Waiting until the new name is on the disk.
    SyncFolder,
    /// Moving a whole file, as when a bad one is set aside.
    Move,
    /// Removing a file or a folder.
    Remove,
}

/// A locked file. The system lets go when the process ends, however it ends, so it is never stale.
struct LockedFile(File);

impl Disk {
    /// A disk for tests, on which a step fails whenever `faults` returns an error for it.
    pub fn with_faults(
        faults: impl Fn(Step, &Path) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { faults: Some(Arc::new(faults)) }
    }

    fn step<T>(
        &self,
        step: Step,
        path: &Path,
        operation: impl FnOnce() -> io::Result<T>,
    ) -> Result<T, DiskError> {
        let allowed = self.faults.as_ref().map_or(Ok(()), |faults| faults(step, path));
        allowed.and_then(|()| operation()).map_err(|error| DiskError::new(path, &error))
    }
}

impl Storage for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
        let unreadable = |error: io::Error| match error.kind() {
            ErrorKind::NotFound => ReadError::Missing,
            _ => ReadError::Unreadable(DiskError::new(path, &error)),
        };
        // Opening a named pipe would wait for a writer for ever.
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(unreadable(io::Error::other("not an ordinary file")));
        }
        if metadata.len() > limit {
            return Err(ReadError::TooLarge { limit });
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)
            .and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
        let folder = folder_of(path);
        self.step(Step::CreateFolder, path, || create_private_folder(folder))?;
        let mut temporary = self.step(Step::CreateFile, path, || {
            tempfile::Builder::new().prefix(".").suffix(TEMPORARY).tempfile_in(folder)
        })?;
        self.step(Step::Write, path, || temporary.as_file_mut().write_all(bytes))?;
        self.step(Step::SyncFile, path, || sync(temporary.as_file()))?;
        self.step(Step::Rename, path, || {
            let mut temporary = Some(temporary.into_temp_path());
            with_retries(RENAME_PAUSES, || {
                let outcome = temporary.take().map_or(Ok(()), |file| file.persist(path));
                outcome.map_err(|refused| {
                    temporary = Some(refused.path);
                    refused.error
                })
            })
        })?;
        self.step(Step::SyncFolder, path, || sync_folder(folder))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), DiskError> {
        self.step(Step::Move, from, || with_retries(RENAME_PAUSES, || fs::rename(from, to)))
    }

    fn remove(&self, path: &Path) -> Result<(), DiskError> {
        match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Ok(found) if found.is_dir() => {
                self.step(Step::Remove, path, || fs::remove_dir_all(path))
            }
            _ => self.step(Step::Remove, path, || fs::remove_file(path)),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths: Vec<_> = entries(folder).filter(|path| !is_temporary(path)).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|about| about.modified()).ok());
        paths
    }

    /// A folder that cannot be locked at all, such as a read-only one, does not keep its owner
    /// out: writes are atomic with or without the lock.
    fn lock(&self, folder: &Path) -> Option<Lock> {
        let path = folder.join("lock");
        let opened = private().create(true).truncate(false).open(&path);
        let Ok(file) = opened.or_else(|_| File::open(&path)) else {
            return Some(Lock(Box::new(())));
        };
        match file.try_lock() {
            Ok(()) => Some(Lock(Box::new(LockedFile(file)))),
            Err(TryLockError::WouldBlock) => None,
            Err(TryLockError::Error(_)) => Some(Lock(Box::new(()))),
        }
    }

    fn create_folder(&self, folder: &Path) -> Result<(), DiskError> {
        self.step(Step::CreateFolder, folder, || create_private_folder(folder))
    }

    fn sweep(&self, folder: &Path) {
        for path in entries(folder).filter(|path| is_temporary(path)) {
            // A leftover that stays does no harm, and the next sweep tries again.
            let _ = fs::remove_file(path);
        }
    }

    fn system_file(&self, path: &Path) -> Option<Result<PathBuf, DiskError>> {
        // A library would make the file readable by everyone.
        let made = create_private_folder(folder_of(path)).and_then(|()| {
            match private().create_new(true).open(path) {
                Err(error) if !path.exists() => Err(error),
                _ => std::path::absolute(path),
            }
        });
        Some(made.map_err(|error| DiskError::new(path, &error)))
    }
}

impl fmt::Debug for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Disk").field("has_faults", &self.faults.is_some()).finish()
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Closing is not enough: a child process that is starting shares the open file.
        let _ = self.0.unlock();
    }
}

/// Tries `operation` again after each of `pauses`, for as long as it is denied.
fn with_retries(pauses: &[u64], mut operation: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    for &pause in pauses {
        match operation() {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    operation()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_temporary(path: &Path) -> bool {
    path.as_os_str().to_string_lossy().ends_with(TEMPORARY)
}

/// Options for writing a file that only the system user can read.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn sync(file: &File) -> io::Result<()> {
    let outcome = file.sync_all();
    // There `sync_all` asks for the drive's cache to be emptied too, which network shares refuse.
    #[cfg(target_vendor = "apple")]
    let outcome = outcome.or_else(|_| Ok(rustix::fs::fsync(file)?));
    outcome
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = folder_of(folder);
    if parent != folder {
        create_private_folder(parent)?;
    }
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    sync_folder(parent)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file, and journals the rename itself.
    if cfg!(windows) {
        return Ok(());
    }
    match sync(&File::open(folder)?) {
        // Some network file systems have no such operation.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tries(failures: &[ErrorKind]) -> (bool, usize) {
        let mut count = 0;
        let outcome = with_retries(&[0, 0], || {
            count += 1;
            failures.get(count - 1).map_or(Ok(()), |&kind| Err(kind.into()))
        });
        (outcome.is_ok(), count)
    }

    #[test]
    fn only_a_denied_rename_is_tried_again_and_not_for_ever() {
        assert_eq!(tries(&[ErrorKind::PermissionDenied; 2]), (true, 3));
        assert_eq!(tries(&[ErrorKind::PermissionDenied; 3]), (false, 3));
        assert_eq!(tries(&[ErrorKind::StorageFull]), (false, 1));
    }
}
