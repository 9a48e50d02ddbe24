//! `battleship course`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use battleship::notation::words;
use clap::{ArgGroup, Args, Subcommand, ValueHint};

use crate::course::{Grader, Suite, gradescope, report};
use crate::terminal::output::{self, AlreadyReported};
use crate::{report_files, submissions};

#[derive(Subcommand)]
pub enum CourseAction {
    /// Write test cases as files that you can edit, or as an autograder for Gradescope
    Cases(CasesArgs),
    /// Test one solution, and say what is wrong with it
    Check {
        /// The folder BattleShip, or its zip. It runs with your own rights
        submission: PathBuf,
        /// Use these cases [default: the built-in ones]
        #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
        cases: Option<PathBuf>,
        /// Print JSON, as Gradescope reads it
        #[arg(long)]
        json: bool,
    },
    /// Grade a class's solutions, each confined
    Grade(GradeArgs),
}

#[derive(Args)]
#[command(group = ArgGroup::new("destination").required(true))]
pub struct CasesArgs {
    /// The boards and fleets: files, or built-in names [default: several small ones]
    #[arg(value_name = "CONFIG", value_hint = ValueHint::FilePath)]
    configs: Vec<PathBuf>,
    /// Use other names, places and shots than the built-in cases
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a folder for each case here. If it has cases, only add the outputs that they lack
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, group = "destination")]
    out: Option<PathBuf>,
    /// Write an autograder for Gradescope
    #[arg(long, value_name = "FILE.zip", group = "destination")]
    gradescope: Option<PathBuf>,
    /// With --gradescope: use these cases, which you have edited
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, conflicts_with_all = ["configs", "seed", "out"])]
    cases: Option<PathBuf>,
    /// With --gradescope: battleship for Linux on x86-64 [default: this program]
    #[arg(long, value_name = "FILE", conflicts_with = "out")]
    program: Option<PathBuf>,
}

#[derive(Args)]
pub struct GradeArgs {
    /// It holds a zip or a folder for each student
    #[arg(value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// Use these cases [default: the built-in ones]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    cases: Option<PathBuf>,
    /// Also write the scores for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a page with each student's feedback, and the commonest mistakes
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Let the solutions do all that you can, where they cannot be confined
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(action: CourseAction) -> Result<()> {
    match action {
        CourseAction::Cases(args) => cases(args),
        CourseAction::Check { submission, cases, json } => {
            check(&submission, cases.as_deref(), json)
        }
        CourseAction::Grade(args) => grade(&args),
    }
}

fn cases(CasesArgs { configs, seed, out, gradescope, cases, program }: CasesArgs) -> Result<()> {
    if let Some(folder) =
        out.as_deref().filter(|it| it.read_dir().is_ok_and(|mut it| it.next().is_some()))
    {
        let name = folder.display();
        ensure!(configs.is_empty() && seed.is_none(), "{name} is not empty. Name a new folder");
        let added = words::count(Suite::read(folder)?.write(folder)?, "file");
        return output::print_lines(&[format!("Added {added} to the cases in {name}.")]);
    }
    let suite = match cases {
        Some(folder) => Suite::read(&folder)?,
        None => Suite::generate(&configs, seed.unwrap_or_default())?,
    };
    out.iter().try_for_each(|folder| suite.write(folder).map(drop))?;
    gradescope.iter().try_for_each(|zip| gradescope::write(zip, &suite, program.as_deref()))?;
    let (cases, destination) = (words::count(suite.cases.len(), "case"), out.or(gradescope));
    let (name, points) = (destination.unwrap_or_default(), suite.max_score());
    output::print_lines(&[format!("Wrote {cases} to {}. Full marks are {points}.", name.display())])
}

fn suite(folder: Option<&Path>) -> Result<Suite> {
    folder.map_or_else(|| Suite::generate(&[], 0), Suite::read)
}

fn check(submission: &Path, cases: Option<&Path>, json: bool) -> Result<()> {
    let name = submission.display();
    ensure!(submission.exists(), "there is no {name}. Name the folder BattleShip, or its zip");
    // The main file alone would lack the others beside it.
    let is_main_file = submission.is_file() && submission.ends_with("main.py");
    let submission = std::path::absolute(submission)?;
    let folder = submission.parent().filter(|_| is_main_file).unwrap_or(&submission);
    let marks = Grader::new(suite(cases)?, false)?.mark(folder)?;
    match json {
        true => output::print_json(&marks),
        false => output::print_lines(&report::feedback(&marks)),
    }?;
    if marks.score < marks.max_score { Err(AlreadyReported.into()) } else { Ok(()) }
}

fn grade(args: &GradeArgs) -> Result<()> {
    let (csv, html) = (args.csv.as_deref(), args.html.as_deref());
    report_files::check(csv, "csv").and(report_files::check(html, "html"))?;
    let entries = submissions::list(&args.folder, false)?;
    let class = Grader::new(suite(args.cases.as_deref())?, !args.no_sandbox)?.mark_all(entries)?;
    let written = report_files::write(csv, || report::spreadsheet(&class))
        .and(report_files::write(html, || report::page(&class)));
    written.and(match args.json {
        true => output::print_json(&class),
        false => output::print_lines(&report::table(&class)),
    })
}
