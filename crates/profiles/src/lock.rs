//! One window per user.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;

use crate::AccountError;

/// Holds a user's folder for this process. The system lets go when the process ends, however it
/// ends, so a lock is never stale.
#[derive(Debug)]
pub(crate) struct FolderLock(Option<File>);

impl FolderLock {
    /// Takes the lock, unless another window has it.
    ///
    /// A folder that cannot be locked at all, such as a read-only one, does not keep its owner
    /// out: writes are atomic with or without the lock.
    pub(crate) fn take(folder: &Path) -> Result<Self, AccountError> {
        let path = folder.join("lock");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let opened = options.write(true).create(true).truncate(false).open(&path);
        let Ok(file) = opened.or_else(|_| File::open(&path)) else { return Ok(Self(None)) };
        match file.try_lock() {
            Ok(()) => Ok(Self(Some(file))),
            Err(TryLockError::WouldBlock) => Err(AccountError::InUse),
            Err(TryLockError::Error(_)) => Ok(Self(None)),
        }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // Closing is not enough: a child process that is starting shares the open file.
        if let Some(file) = &self.0 {
            let _ = file.unlock();
        }
    }
}
