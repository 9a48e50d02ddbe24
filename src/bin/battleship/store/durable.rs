//! Writing a file so that a crash leaves either the old one or the new.

use std::fs::DirBuilder;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes a file that only its owner can read. `path` must not be a link.
pub fn write(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // One name for each file's draft, so that a kill leaves at most one, which the next write removes.
    let name = hidden_beside(path, ".tmp");
    let _ = std::fs::remove_file(&name);
    let name = name.file_name().unwrap_or_default();
    let mut draft = tempfile::Builder::new().prefix(name).rand_bytes(0).tempfile_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if may_replace { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// A write's rename is not durable until this is done. Windows has no such step.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => std::fs::File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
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
