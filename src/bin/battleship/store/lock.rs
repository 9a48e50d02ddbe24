//! One running game's claim on a save. It is an OS lock, so it ends with the process however that
//! ends, and it is on a file beside the save, since each write replaces the save itself.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

pub struct Lock {
    path: PathBuf,
    _held: File,
}

impl Lock {
    pub fn take(save: &Path) -> Result<Self, TryLockError> {
        let path = super::durable::hidden_beside(save, ".lock");
        loop {
            let file = File::options()
                .create(true)
                .append(true)
                .open(&path)
                .map_err(TryLockError::Error)?;
            file.try_lock()?;
            if is_still_at(&file, &path).map_err(TryLockError::Error)? {
                return Ok(Self { path, _held: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Elsewhere it stays, since there is no telling whether a locked file was just removed.
        if cfg!(unix) {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

/// The last holder may have removed the file between our opening and locking it.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> std::io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    let inode = file.metadata()?.ino();
    Ok(path.metadata().is_ok_and(|found| found.ino() == inode))
}

#[cfg(not(unix))]
fn is_still_at(_: &File, _: &Path) -> std::io::Result<bool> {
    Ok(true)
}
