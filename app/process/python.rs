//! The Python that runs students' programs.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde::Deserialize;

/// Windows has the last two, and a `python3` that only advertises its store.
const NAMES: [&str; 3] = ["python3", "python", "py"];
const QUESTION: &str = "import json, sys; assert sys.version_info >= (3, 8); \
    print(json.dumps({'program': sys.executable, 'prefixes': [sys.prefix, sys.base_prefix]}))";

#[derive(Deserialize)]
pub struct Python {
    /// By which the `PATH` finds it.
    #[serde(skip)]
    pub name: &'static str,
    /// The interpreter itself, without any launcher such as pyenv's.
    pub program: PathBuf,
    /// Where it is installed, and its virtual environment.
    pub prefixes: Vec<PathBuf>,
}

impl Python {
    pub fn find() -> Result<Self> {
        let ask = |name| {
            let answer = Command::new(name).args(["-Ic", QUESTION]).stdin(Stdio::null()).output();
            Some(Self { name, ..serde_json::from_slice(&answer.ok()?.stdout).ok()? })
        };
        let missing = "there is no Python 3.8 or later on the PATH. Install it, and try again";
        NAMES.into_iter().find_map(ask).context(missing)
    }
}
