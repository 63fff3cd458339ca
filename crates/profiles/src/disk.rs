//! Writing that a crash or a full disk cannot leave half done.

use std::fmt;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How temporary files end, which tells a killed writer's leavings from anything else.
const TEMPORARY: &str = ".writing";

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
    /// Moving a bad file out of the way.
    SetAside,
}

/// A file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {detail}", path.display())]
pub struct DiskError {
    /// The file concerned.
    pub path: PathBuf,
    /// What a player could do something about.
    pub cause: DiskCause,
    /// The operating system's own words.
    pub detail: String,
}

/// The kinds of [`DiskError`] that call for different advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskCause {
    /// The disk or the user's quota is full.
    Full,
    /// The folder is read-only, or belongs to someone else.
    Denied,
    /// Anything else.
    Other,
}

impl DiskError {
    /// Describes what went wrong with `path`.
    pub fn new(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => DiskCause::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => DiskCause::Denied,
            _ => DiskCause::Other,
        };
        Self { path: path.to_owned(), cause, detail: error.to_string() }
    }
}

impl Disk {
    /// A disk for tests, on which a step fails whenever `faults` returns an error for it.
    pub fn with_faults(
        faults: impl Fn(Step, &Path) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { faults: Some(Arc::new(faults)) }
    }

    /// Replaces the file at `path`. Whatever happens, it holds the old bytes or the new ones.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
        let folder = folder_of(path);
        self.step(Step::CreateFolder, path, || create_private_folder(folder))?;
        let mut temporary = self.step(Step::CreateFile, path, || {
            tempfile::Builder::new().prefix(".").suffix(TEMPORARY).tempfile_in(folder)
        })?;
        self.step(Step::Write, path, || temporary.as_file_mut().write_all(bytes))?;
        self.step(Step::SyncFile, path, || temporary.as_file().sync_all())?;
        self.step(Step::Rename, path, || Ok(temporary.persist(path)?))?;
        self.step(Step::SyncFolder, path, || sync_folder(folder))
    }

    /// Makes a private folder, with any that lead to it.
    pub fn create_folder(&self, folder: &Path) -> Result<(), DiskError> {
        self.step(Step::CreateFolder, folder, || create_private_folder(folder))
    }

    /// Renames a bad file to `NAME.REASON-N`, with the first free `N`, and returns that path.
    pub fn set_aside(&self, path: &Path, reason: &str) -> Result<PathBuf, DiskError> {
        let mut number = 1_u32;
        let aside = loop {
            let candidate = path.with_added_extension(format!("{reason}-{number}"));
            if fs::symlink_metadata(&candidate).is_err() {
                break candidate;
            }
            number += 1;
        };
        self.step(Step::SetAside, path, || fs::rename(path, &aside))?;
        Ok(aside)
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

impl fmt::Debug for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Disk").field("has_faults", &self.faults.is_some()).finish()
    }
}

/// Removes what killed writers left in `folder`. The caller must be its only writer.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().ends_with(TEMPORARY) {
            // A leftover that stays does no harm, and the next sweep tries again.
            let _ = fs::remove_file(entry.path());
        }
    }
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
    match fs::File::open(folder)?.sync_all() {
        // Some network file systems have no such operation.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}
