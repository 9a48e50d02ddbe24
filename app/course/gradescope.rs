//! An autograder for Gradescope: a zip with `setup.sh`, `run_autograder`, this program and the cases.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::suite::Suite;
use crate::report_files;
use crate::terminal::output;

const SETUP: &str = r#"#!/usr/bin/env bash
set -eu
[ -x /usr/bin/python3 ] || { apt-get update && apt-get install --yes python3; }
chmod +x /autograder/source/battleship /autograder/source/bin/python3
# It is better to fail now than at the first submission.
/autograder/source/battleship --version
"#;

const RUN: &str = r#"#!/usr/bin/env bash
set -eu
cd /autograder
# The solution runs as another user, who can neither read the cases nor write the results.
chmod 700 source results
[ "$(id -u)" != 0 ] || PATH=$PWD/source/bin:$PATH
source/battleship course check submission --cases source/cases --json >results/results.json ||
  [ -s results/results.json ]
"#;

const PYTHON: &str = r#"#!/usr/bin/env bash
exec setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs /usr/bin/python3 "$@"
"#;

/// Where an ELF file names its processor, and the code of x86-64.
const PROCESSOR_AT: usize = 18;
const X86_64: u8 = 0x3e;

/// `program` is for Gradescope's machines. Without one, it is the one that is running.
pub fn write(path: &Path, suite: &Suite, program: Option<&Path>) -> Result<()> {
    report_files::check(Some(path), "zip")?;
    let source = program.map_or_else(std::env::current_exe, |it| Ok(it.to_owned()))?;
    let bytes =
        std::fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?;
    ensure!(
        bytes.starts_with(b"\x7fELF") && bytes.get(PROCESSOR_AT) == Some(&X86_64),
        "Gradescope runs Linux on x86-64, and {} is not for that. Unpack the linux-amd64 download, \
         and name its battleship with --program",
        source.display()
    );
    if program.is_none() && !cfg!(target_feature = "crt-static") {
        output::note(
            "this program needs a C library as new as this machine's. If Gradescope's is older, \
             name the linux-amd64 download's battleship with --program.",
        );
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode: u32, content: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        anyhow::Ok(zip.write_all(content)?)
    };
    for (name, script) in [("setup.sh", SETUP), ("run_autograder", RUN), ("bin/python3", PYTHON)] {
        add(name, 0o755, script.as_bytes())?;
    }
    add("battleship", 0o755, &bytes)?;
    suite
        .files()
        .try_for_each(|(name, text)| add(&format!("cases/{name}"), 0o644, text.as_bytes()))?;
    let bytes = zip.finish()?.into_inner();
    report_files::write(Some(path), || bytes)
}
