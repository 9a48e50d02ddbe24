//! A lock that stops a save from being opened twice. It is an OS lock, so it ends with the process.
//! It is held on a separate file, since each write replaces the save.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::durable::{hidden_beside, is_unsupported};

/// An attempt fails only if the lock file is removed during it, so retries are rare.
const MAX_ATTEMPTS: usize = 10;

pub struct Lock {
    path: PathBuf,
    file: File,
    /// False on a file system without locks.
    is_enforced: bool,
}

impl Lock {
    pub fn take(save: &Path) -> Result<Self, TryLockError> {
        let path = path_for(save);
        for _ in 0..MAX_ATTEMPTS {
            // Windows cannot lock a file opened only to append, nor NFS one opened only to read.
            let mut options = File::options();
            options.read(true).write(true).create(true).truncate(false);
            let file = options.open(&path).map_err(TryLockError::Error)?;
            match file.try_lock() {
                Err(TryLockError::Error(error)) if is_unsupported(&error) => {
                    return Ok(Self { path, file, is_enforced: false });
                }
                locked => locked?,
            }
            if is_still_at(&file, &path) {
                return Ok(Self { path, file, is_enforced: true });
            }
        }
        Err(TryLockError::Error(std::io::ErrorKind::ResourceBusy.into()))
    }

    /// Whether a running game holds the lock. Creates no file.
    pub fn is_taken(save: &Path) -> bool {
        File::open(path_for(save))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Whether the lock has kept other games out ever since it was taken.
    pub fn has_held(&self) -> bool {
        self.is_enforced && is_still_at(&self.file, &self.path)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Only Unix can tell that a locked file was removed, so elsewhere the file must stay.
        if cfg!(unix) && is_still_at(&self.file, &self.path) {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

fn path_for(save: &Path) -> PathBuf {
    hidden_beside(save, ".lock")
}

/// Whether `file` is still the one at `path`. The previous holder or the user may have removed it.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|ours| path.metadata().is_ok_and(|found| found.ino() == ours.ino()))
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
