//! `battleship course`: test cases for the course's assignment, and the marking of its solutions.
//!
//! A `script` plays each of the `scenarios` to make a `case`. The `runner` gives every case to a
//! solution, `compare` finds how its output differs, and `blame` decides which case pays for what.

mod blame;
mod case;
mod compare;
pub mod gradescope;
mod marks;
pub mod report;
mod runner;
mod scenarios;
mod script;
mod structure;
mod suite;

use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use crate::process::{Python, Sandbox};
use crate::submissions::{MainFile, Submission};
use crate::terminal::output;
use marks::{Class, Marks, NamedMarks};
pub use suite::Suite;

const MAIN_FILE: MainFile = MainFile { names: &["main.py"], may_be_any: false };

pub struct Grader {
    suite: Suite,
    python: Python,
    sandbox: Option<Sandbox>,
}

impl Grader {
    pub fn new(suite: Suite, is_confined: bool) -> Result<Self> {
        let python = Python::find()?;
        let sandbox = is_confined.then(|| Sandbox::new(&python)).transpose()?;
        Ok(Self { suite, python, sandbox })
    }

    /// Fails only for a fault of this machine. Whatever is wrong with the submission is in its marks.
    pub fn mark(&self, path: &Path) -> Result<Marks> {
        let submission = match Submission::read(path, &MAIN_FILE) {
            Ok(submission) => submission,
            Err(error) => return Ok(Marks::none(&self.suite, &format!("{error:#}"))),
        };
        let cases = &self.suite.cases;
        Ok(match runner::run(&submission, cases, &self.python, self.sandbox.as_ref())? {
            Ok(results) => Marks::new(&self.suite, &submission, &results),
            Err(cause) => Marks::none(&self.suite, &cause),
        })
    }

    pub fn mark_all(&self, entries: Vec<(String, PathBuf)>) -> Result<Class> {
        let progress = output::progress_bar(entries.len() as u64, "submissions");
        let mark = |(name, path): (String, PathBuf)| {
            self.mark(&path).map(|marks| NamedMarks { name, marks }).inspect(|_| progress.inc(1))
        };
        let submissions = entries.into_par_iter().with_max_len(1).map(mark).collect::<Result<_>>();
        progress.finish_and_clear();
        Ok(Class { submissions: submissions? })
    }
}
