//! Writing a file so that a crash leaves either the old one or the new, as far as the file system
//! allows.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::unsupported::is_unsupported;

/// Writes a file that only its owner can read. `path` must not be a link.
pub fn write(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    // One name for each file's draft, so that a kill leaves at most one, which the next write removes.
    let name = hidden_beside(path, ".tmp");
    let _ = std::fs::remove_file(&name);
    let name = name.file_name().unwrap_or_default();
    let mut draft = tempfile::Builder::new().prefix(name).rand_bytes(0).tempfile_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    let draft = draft.into_temp_path();
    let moved = if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) };
    moved.or_else(|failed| move_plainly(failed.path, path, bytes, may_replace))
}

/// Finishes an overwrite that was cut short, from its draft. Returns the bytes if there was one.
pub fn mend(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Ok(draft) = std::fs::read(hidden_beside(path, ".tmp")) else { return Ok(None) };
    let is_torn =
        std::fs::read(path).is_ok_and(|part| part.len() < draft.len() && draft.starts_with(&part));
    is_torn.then(|| overwrite(path, &draft).map(|()| draft)).transpose()
}

/// For where the safest rename is missing, or Windows refuses it because `path` is being read.
fn move_plainly(draft: TempPath, path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    if !may_replace && path.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let cannot_replace =
        |error: &io::Error| may_replace && error.kind() == ErrorKind::AlreadyExists;
    match std::fs::rename(&draft, path) {
        Err(error) if is_unsupported(&error) || cannot_replace(&error) => {
            // If this is cut short, the draft is the only whole copy.
            overwrite(path, bytes).inspect_err(|_| drop(draft.keep()))
        }
        renamed => renamed,
    }
}

fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    file.write_all(bytes)?;
    sync(&file)
}

/// A write's rename is not durable until this is done. Windows has no such step.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|_| cfg!(unix)) else { return Ok(()) };
    match File::open(folder) {
        // A drop box may be written to, but not opened.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(()),
        folder => sync(&folder?),
    }
}

fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // There it asks for a full sync, which fewer file systems have than the plain one.
    #[cfg(target_vendor = "apple")]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// A limit on a file's size must fail the write, not end the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The path of a hidden file that belongs with `path`.
pub fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = std::ffi::OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_torn_file_is_mended_from_its_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        std::fs::write(hidden_beside(&path, ".tmp"), "[1,2]").unwrap();
        for (found, left) in [("[1]", "[1]"), ("[1,", "[1,2]")] {
            std::fs::write(&path, found).unwrap();
            mend(&path).unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), left);
        }
    }
}
