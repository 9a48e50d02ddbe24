//! `--bots`: a class's bots, each unpacked into a folder of its own.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::process::{BotSpec, Launch, Python, Sandbox};
use crate::submissions::{self, MainFile, Submission};

const MAIN_FILE: MainFile = MainFile { names: &["bot.py", "main.py"], may_be_any: true };

/// The bots last as long as the returned folder. One that cannot be read fails when it is started.
pub fn unpack(
    entries: Vec<(String, PathBuf)>,
    is_confined: bool,
) -> Result<(Vec<BotSpec>, TempDir)> {
    let (python, unpacked) = (Python::find()?, TempDir::new()?);
    let sandbox = is_confined.then(|| Sandbox::new(&python)).transpose()?;
    let launch = |path: &Path, folder: PathBuf| -> Result<Launch> {
        let submission = Submission::read(path, &MAIN_FILE)?;
        submission.write_to(&folder)?;
        let main = if is_confined { Path::new(".") } else { &folder }.join(&submission.main);
        let is_python = submission.main.to_lowercase().ends_with(".py");
        ensure!(
            is_python || submissions::is_executable(path) && path.is_file(),
            "{} is no Python program. Hand in a .py file, or a folder or a zip with a bot.py",
            submission.main
        );
        let words = is_python.then(|| python.program.clone()).into_iter().chain([main]);
        let launch = Launch { folder: Some(folder), ..Launch::new(words) };
        Ok(sandbox.iter().fold(launch, |launch, sandbox| sandbox.confine(launch)))
    };
    let bots = entries.into_iter().enumerate().map(|(index, (name, path))| {
        let launch = launch(&path, unpacked.path().join(index.to_string()));
        BotSpec::handed_in(name, launch.map_err(|error| format!("{error:#}")))
    });
    Ok((bots.collect(), unpacked))
}
