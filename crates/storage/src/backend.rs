//! What every place that keeps files can do.

use std::any::Any;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::{DiskError, ReadError};

/// Told whether all that was written before it will outlast the program.
pub type WhenDurable = Box<dyn FnOnce(Result<(), DiskError>) + Send>;

/// Holds a folder for one window until it is dropped.
#[derive(Debug)]
pub struct Lock(
    #[expect(dead_code, reason = "it is held to be dropped")] pub(crate) Box<dyn Any + Send + Sync>,
);

/// Files by their paths. Folders come to be as files are written in them.
pub trait Storage: fmt::Debug + Send + Sync {
    /// The file at `path`. One of more than `limit` bytes is refused unread.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, ReadError>;

    /// Replaces the file at `path`. Whatever happens, it holds the old bytes or the new ones.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), DiskError>;

    /// Moves a file into a folder that exists, in place of any that is there.
    fn rename(&self, from: &Path, to: &Path) -> Result<(), DiskError>;

    /// Removes a file, or a folder with all that it holds. It is no fault if there is none.
    fn remove(&self, path: &Path) -> Result<(), DiskError>;

    /// Whether there is a file or a folder at `path`.
    fn exists(&self, path: &Path) -> bool;

    /// The files and folders in `folder`, the one last written last.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Takes `folder` for this window, unless another has it.
    fn lock(&self, folder: &Path) -> Option<Lock>;

    /// Makes a folder before it has a file, where folders are things of their own.
    fn create_folder(&self, _folder: &Path) -> Result<(), DiskError> {
        Ok(())
    }

    /// Removes what killed writers left in `folder`. A write that is under way there may fail.
    fn sweep(&self, _folder: &Path) {}

    /// Where a library that does its own writing can open `path`, which is made if need be. Only a
    /// real disk has such a place.
    fn system_file(&self, _path: &Path) -> Option<Result<PathBuf, DiskError>> {
        None
    }

    /// Calls `done` once all that has been written would outlast the program.
    fn when_durable(&self, done: WhenDurable) {
        done(Ok(()));
    }

    /// Renames a bad file to `NAME.REASON-N`, with the first free `N`, and returns that path.
    fn set_aside(&self, path: &Path, reason: &str) -> Result<PathBuf, DiskError> {
        let mut number = 1_u32;
        loop {
            let aside = path.with_added_extension(format!("{reason}-{number}"));
            if !self.exists(&aside) {
                return self.rename(path, &aside).map(|()| aside);
            }
            number += 1;
        }
    }

    /// Writes `STEM.EXTENSION` in `folder`, or `STEM-2.EXTENSION` and so on if other bytes have that
    /// name, and returns the path.
    fn write_new(
        &self,
        folder: &Path,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, DiskError> {
        let (mut path, mut number) = (folder.join(stem).with_added_extension(extension), 1);
        while self.exists(&path) {
            if self.read(&path, bytes.len() as u64).is_ok_and(|found| found == bytes) {
                return Ok(path);
            }
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        self.write(&path, bytes).map(|()| path)
    }
}
