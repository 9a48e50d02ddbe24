//! The files of a folder or a zip. No link is followed, and no path leads outside.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::store::file::{self, MEBIBYTE};

/// Students zip their whole project, with its virtual environment.
pub const MAX_ZIP_BYTES: u64 = 256 * MEBIBYTE;
const MAX_ENTRIES: usize = 100_000;
/// What systems and editors add, beside hidden files.
const CLUTTER: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"];
/// The folders of a virtual environment.
const INSTALLED: [&str; 5] = ["bin", "include", "lib", "Lib", "Scripts"];

/// Its files, by their paths.
pub enum Source {
    Folder(BTreeMap<String, PathBuf>),
    Zip(BTreeMap<String, usize>, ZipArchive<Cursor<Vec<u8>>>),
}

pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}

pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, it)| it.eq_ignore_ascii_case(extension))
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            Self::from_folder(path)
        } else if has_extension(&name, "zip") {
            Self::from_zip(file::read(path, MAX_ZIP_BYTES).map_err(anyhow::Error::msg)?)
        } else {
            Ok(Self::Folder([(name, path.to_owned())].into()))
        }
    }

    fn from_folder(folder: &Path) -> Result<Self> {
        let entries = WalkDir::new(folder).into_iter();
        let entries = entries
            .filter_entry(|it| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy()));
        let mut files = BTreeMap::new();
        for (count, entry) in entries.enumerate() {
            ensure!(count < MAX_ENTRIES, too_many_files());
            let entry = entry.context("it cannot be read")?;
            if entry.file_type().is_file() {
                let parts =
                    entry.path().strip_prefix(folder)?.iter().map(|it| it.to_string_lossy());
                files.insert(Vec::from_iter(parts).join("/"), entry.into_path());
            }
        }
        Ok(Self::Folder(files))
    }

    pub fn from_zip(bytes: Vec<u8>) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        ensure!(zip.len() <= MAX_ENTRIES, too_many_files());
        let mut files = BTreeMap::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            // Some tools on Windows write backslashes.
            let name = entry.name().map_err(damaged)?.replace('\\', "/");
            let parts = Vec::from_iter(name.split('/').filter(|it| !["", "."].contains(it)));
            let is_drive = |part: &str| part.as_bytes().get(1) == Some(&b':');
            let is_absolute = parts.first().is_some_and(|it| name.starts_with('/') || is_drive(it));
            ensure!(
                !is_absolute && !parts.contains(&".."),
                "its path {name} leaves the folder. Zip the program's own folder again"
            );
            let is_left_out = parts.iter().any(|it| is_clutter(it) || is_drive(it));
            if entry.is_file() && !name.ends_with('/') && !is_left_out {
                files.insert(parts.join("/"), index);
            }
        }
        Ok(Self::Zip(files, zip))
    }

    /// Less those of a virtual environment, whatever its name.
    pub fn paths(&self) -> Vec<String> {
        let mut paths: Vec<String> = match self {
            Self::Folder(files) => files.keys().cloned().collect(),
            Self::Zip(files, _) => files.keys().cloned().collect(),
        };
        let environments = paths.iter().filter_map(|path| path.strip_suffix("pyvenv.cfg"));
        let installed: HashSet<String> = environments
            .flat_map(|folder| INSTALLED.map(|name| format!("{folder}{name}")))
            .collect();
        paths
            .retain(|path| path.match_indices('/').all(|(at, _)| !installed.contains(&path[..at])));
        paths
    }

    /// At most `limit` bytes of a file, whatever size it claims.
    pub fn read(&mut self, path: &str, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Folder(files) => File::open(&files[path])
                .and_then(|file| file.take(limit).read_to_end(&mut bytes))
                .with_context(|| format!("{path} cannot be read"))?,
            Self::Zip(files, zip) => {
                let file = zip.by_index(files[path]).map_err(damaged)?;
                file.take(limit).read_to_end(&mut bytes).map_err(damaged)?
            }
        };
        Ok(bytes)
    }
}

fn too_many_files() -> String {
    format!("it has over {MAX_ENTRIES} files. Hand in only the program")
}

fn damaged(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the zip cannot be read ({error}). Zip the folder again, without a password")
}
