//! One running game's claim on a save. It is an OS lock, so it ends with the process however that
//! ends, and it is on a file beside the save, since each write replaces the save itself.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::durable::{hidden_beside, is_unsupported};

/// A try is lost only if the file is removed during it, so one or two will do on a sound disk.
const MOST_TRIES: usize = 10;

pub struct Lock {
    path: PathBuf,
    file: File,
    /// False on a file system without locks.
    is_enforced: bool,
}

impl Lock {
    pub fn take(save: &Path) -> Result<Self, TryLockError> {
        let path = path_for(save);
        for _ in 0..MOST_TRIES {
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

    /// Whether a running game holds it. Asking makes no file.
    pub fn is_taken(save: &Path) -> bool {
        File::open(path_for(save))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Whether other games have been kept out ever since it was taken.
    pub fn has_held(&self) -> bool {
        self.is_enforced && is_still_at(&self.file, &self.path)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Elsewhere it stays, since there is no telling whether a locked file was just removed.
        if cfg!(unix) && is_still_at(&self.file, &self.path) {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

fn path_for(save: &Path) -> PathBuf {
    hidden_beside(save, ".lock")
}

/// The last holder may remove the file between our opening and locking it, and the user at any time.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|ours| path.metadata().is_ok_and(|found| found.ino() == ours.ino()))
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
