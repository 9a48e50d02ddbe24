//! Has `runner.py` run a solution. One sandbox for all its cases costs far less than one for each.

use std::ffi::OsStr;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::json;

use super::case::{Case, split_after_prompts};
use super::structure::Outline;
use crate::process::{Launch, Python, Sandbox};
use crate::store::file::MEBIBYTE;
use crate::submissions::Submission;

/// A case gets a second more for each mebibyte that it is to print.
const SECONDS_PER_CASE: u64 = 5;
/// Beyond the cases' own. It ends only a runner that was sabotaged.
const SPARE_TIME: Duration = Duration::from_secs(30);
/// Beyond four times what is expected.
const SPARE_OUTPUT_BYTES: usize = 64 * 1024;
/// As `marked_input.py` writes it.
const MARK: char = '\x1e';

/// What a solution did in one case.
#[derive(Deserialize)]
pub struct Run {
    output: String,
    /// The end of its standard error.
    pub errors: String,
    pub ending: Ending,
    pub status: i64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Normal,
    Crash,
    Hang,
    Flood,
}

impl Run {
    /// What it printed at the start, and after each line that it read.
    pub fn steps(&self) -> Vec<String> {
        let output = self.output.replace("\r\n", "\n");
        // It may have read all its input at once, or have started another program.
        match output.trim_start_matches(MARK) {
            rest if !rest.contains(MARK) && rest.matches(':').count() > 1 => {
                split_after_prompts(rest)
            }
            _ => output.split(MARK).map(String::from).collect(),
        }
    }
}

pub struct Results {
    pub outlines: Vec<Outline>,
    /// There may be fewer than there are cases.
    pub runs: Vec<Run>,
}

/// The inner error says why the submission's files could not be unpacked.
pub fn run(
    submission: &Submission,
    cases: &[Case],
    python: &Python,
    sandbox: Option<&Sandbox>,
) -> Result<Result<Results, String>> {
    let length = |case: &Case| case.steps.iter().map(String::len).sum::<usize>();
    let seconds = |case: &Case| SECONDS_PER_CASE + length(case) as u64 / MEBIBYTE;
    let max_bytes = |case: &Case| 4 * length(case) + SPARE_OUTPUT_BYTES;
    let job = json!({
        "main": submission.main,
        "files": Vec::from_iter(submission.files.iter().map(|(name, bytes)| (name, bytes.len()))),
        "marked_input": include_str!("marked_input.py"),
        "cases": Vec::from_iter(cases.iter().map(|case| json!({
            "config": case.config_text(),
            "input": case.input_text(),
            "seconds": seconds(case),
            "max_bytes": max_bytes(case),
        }))),
    });
    let mut input = format!("{job}\n").into_bytes();
    submission.files.iter().for_each(|(_, bytes)| input.extend(bytes));

    let script =
        |python: &OsStr| Launch::new([python, "-Ic".as_ref(), include_str!("runner.py").as_ref()]);
    let launch = match sandbox {
        Some(sandbox) => sandbox.confine(script(python.program.as_ref())),
        // By its name, since on Gradescope that is a script which gives up root first.
        None => script(python.name.as_ref()),
    };
    let timeout =
        SPARE_TIME + Duration::from_secs(cases.iter().map(seconds).map(|it| it + 1).sum());
    // JSON spells a byte in up to six.
    let max_bytes = 6 * cases.iter().map(max_bytes).sum::<usize>() as u64 + 16 * MEBIBYTE;
    let output = launch.output(&input, max_bytes, timeout).context("cannot start Python")?;

    let mut lines = output.split(|&byte| byte == b'\n');
    let start = lines.next().and_then(|line| serde_json::from_slice(line).ok());
    let outlines =
        start.unwrap_or_else(|| Err("Python ended before it had read the files".to_owned()));
    let runs = lines.map_while(|line| serde_json::from_slice(line).ok()).collect();
    Ok(outlines.map(|outlines| Results { outlines, runs }))
}
