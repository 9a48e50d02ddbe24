//! What students hand in: a folder or a zip, however it is wrapped.

mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use battleship::notation::words;

use crate::store::file::MEBIBYTE;
use crate::terminal::output;
use source::Source;
pub use source::is_clutter;

const MAX_FILES: usize = 2_000;
const MAX_BYTES: u64 = 64 * MEBIBYTE;
/// A learning platform's folder may hold a zip, and that another.
const MAX_NESTED_ZIPS: usize = 2;
/// These were meant as submissions, though they cannot be read.
const OTHER_ARCHIVES: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];

/// The folder that holds a program's main file, in memory.
pub struct Submission {
    /// Each has a path within that folder, with slashes.
    pub files: Vec<(String, Vec<u8>)>,
    pub main: String,
    /// Where the main file was found.
    pub found_at: String,
    pub was_zipped: bool,
}

/// A folder's submissions, each with its name: its own, less `.zip`.
pub fn list(folder: &Path, takes_programs: bool) -> Result<Vec<(String, PathBuf)>> {
    let name = folder.display();
    ensure!(!folder.is_file(), "{name} is a file. Unpack it, and name the folder of submissions");
    let mut submissions = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {name}"))? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let is_submission = path.is_dir()
            || ["zip", "py"]
                .iter()
                .chain(&OTHER_ARCHIVES)
                .any(|it| source::has_extension(&name, it))
            || (takes_programs && is_executable(&path));
        if is_clutter(&name) {
            continue;
        } else if entry.file_type()?.is_symlink() || !is_submission {
            output::note(format_args!("{name} is passed over: it is no folder, zip or program."));
        } else {
            let is_zip = source::has_extension(&name, "zip") && path.is_file();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            submissions.push((if is_zip { stem } else { name }, path));
        }
    }
    ensure!(
        !submissions.is_empty(),
        "{name} holds no submission. Put a folder or a zip in it for each"
    );
    submissions
        .sort_by_cached_key(|(name, path): &(String, _)| (name.to_lowercase(), path.clone()));
    for same in submissions.chunk_by(|one, other| one.0 == other.0).filter(|it| it.len() > 1) {
        output::note(format_args!(
            "{} is there as a folder and as a zip, in that order.",
            same[0].0
        ));
    }
    Ok(submissions)
}

pub fn is_executable(_path: &Path) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // Some file systems mark every file so.
        let has_other_use = _path.extension().is_some_and(|it| it != "sh" && it != "bin");
        !has_other_use && _path.metadata().is_ok_and(|it| it.permissions().mode() & 0o100 != 0)
    }
    #[cfg(not(unix))]
    _path.extension().is_some_and(|it| it == "exe")
}

/// What the main file is called.
pub struct MainFile {
    /// In lower case, which is how they are compared.
    pub names: &'static [&'static str],
    /// Whether the only Python file will do, whatever its name.
    pub may_be_any: bool,
}

impl Submission {
    pub fn read(path: &Path, main_file: &MainFile) -> Result<Self> {
        let mut source = Source::open(path)?;
        for _ in 0..=MAX_NESTED_ZIPS {
            if let Some(main) = main_file.find(&source.paths())? {
                return Self::from_source(source, main);
            }
            match Vec::from_iter(
                source.paths().into_iter().filter(|it| source::has_extension(it, "zip")),
            )[..]
            {
                [] => break,
                [ref zip] => source = Source::from_zip(source.read(zip, source::MAX_ZIP_BYTES)?)?,
                ref zips => {
                    bail!("it holds {}. Hand in only one", words::listed(zips.iter().take(2)))
                }
            }
        }
        let is_archive =
            |path: &String| OTHER_ARCHIVES.iter().any(|it| source::has_extension(path, it));
        if let Some(archive) = source.paths().into_iter().find(is_archive) {
            bail!("{archive} is no zip. Unpack it, or hand in a zip");
        }
        bail!(
            "it has no {}. Add that file, and hand it in as a folder or a zip",
            main_file.names.join(" or ")
        )
    }

    fn from_source(mut source: Source, found_at: String) -> Result<Self> {
        let (folder, main) = found_at.split_at(found_at.rfind('/').map_or(0, |at| at + 1));
        let (mut files, mut bytes_left) = (Vec::new(), MAX_BYTES);
        for path in source.paths() {
            let Some(inside) = path.strip_prefix(folder) else { continue };
            let bytes = source.read(&path, bytes_left + 1)?;
            ensure!(
                bytes.len() as u64 <= bytes_left && files.len() < MAX_FILES,
                "it is larger than the limit of {} MiB in {MAX_FILES} files. Hand in only the program",
                MAX_BYTES / MEBIBYTE
            );
            bytes_left -= bytes.len() as u64;
            files.push((inside.to_owned(), bytes));
        }
        Ok(Self {
            files,
            main: main.to_owned(),
            found_at,
            was_zipped: matches!(source, Source::Zip(..)),
        })
    }

    /// Makes a folder that any user can read, since a sandbox may run as another.
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("{name} cannot be unpacked"))?;
            #[cfg(unix)]
            for path in path.ancestors().take_while(|it| it.starts_with(folder)) {
                fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(())
    }
}

impl MainFile {
    /// One in a folder named `BattleShip` goes first, and then the least deep.
    fn find(&self, paths: &[String]) -> Result<Option<String>> {
        let rank = |path: &String| {
            let lower = path.to_lowercase();
            let mut parts = lower.rsplit('/');
            let name =
                parts.next().and_then(|file| self.names.iter().position(|&it| it == file))?;
            Some((parts.next() != Some("battleship"), path.matches('/').count(), name))
        };
        let best = paths.iter().filter_map(rank).min();
        let is_wanted = |path: &&String| match best {
            Some(_) => rank(path) == best,
            None => self.may_be_any && (source::has_extension(path, "py") || paths.len() == 1),
        };
        match Vec::from_iter(paths.iter().filter(is_wanted))[..] {
            [only] if !source::has_extension(only, "zip") => Ok(Some(only.clone())),
            [one, two, ..] if best.is_some() => {
                bail!("it has both {one} and {two}. Hand in only one")
            }
            _ => Ok(None),
        }
    }
}
