//! Results as files to hand out: a page, or a table for a spreadsheet.

pub mod csv;
pub mod html;

use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Checks a path before the long work, and refuses to overwrite a file of another kind.
pub fn check(path: Option<&Path>, extension: &str) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let name = path.display();
    ensure!(!path.is_dir(), "{name} is a folder. Give the name of a file");
    let is_of_that_kind = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    ensure!(
        is_of_that_kind || !path.metadata().is_ok_and(|file| file.len() > 0),
        "{name} exists, and would be overwritten. Give a name that ends in .{extension}"
    );
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    tempfile::tempfile_in(folder.unwrap_or(Path::new(".")))
        .map(drop)
        .with_context(|| cannot_write(path))
}

/// Makes the content only if there is a path.
pub fn write(path: Option<&Path>, content: impl FnOnce() -> Vec<u8>) -> Result<()> {
    path.map_or(Ok(()), |path| std::fs::write(path, content()).with_context(|| cannot_write(path)))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}. Name another file", path.display())
}
