//! How a solution's run of a case differs from the expected one, in the game's terms.

mod finding;
mod grids;
mod items;
mod step;
mod vocabulary;

use super::case::{Case, Part};
use super::runner::{Ending, Run};
use crate::terminal::columns::clipped;
pub use finding::{Finding, Severity};
use items::{lines, squeeze};
use step::Step;
use vocabulary::Vocabulary;

const TRACEBACK_LINES: usize = 7;
const MAX_TRACEBACK_WIDTH: usize = 200;

/// In the order in which they show, up to a fatal one.
pub fn findings(case: &Case, run: &Run) -> Vec<Finding> {
    let mut got = run.steps();
    let last = case.steps.len() - 1;
    // A case whose input ends early is over once its last question is asked.
    let has_stopped = run.ending != Ending::Normal && (case.is_finished || got.len() <= last);
    if !case.is_finished {
        got.truncate(last + 2);
    }
    let (expected, whole) = (
        case.steps.concat(),
        got[..if case.is_finished { got.len() } else { got.len().min(last + 1) }].concat(),
    );
    if whole == expected && !has_stopped {
        return Vec::new();
    }
    let (vocabulary, mut findings) = (Vocabulary::new(case), Vec::new());
    for (number, printed) in got.iter().enumerate().take(last + 1) {
        let (asks, is_to_ask) = (number + 1 < got.len(), number < last || !case.is_finished);
        if *printed == case.steps[number] && asks == is_to_ask && (asks || !has_stopped) {
            continue;
        }
        let step = Step::new(case, &vocabulary, number, printed);
        let mut found = match (asks, is_to_ask) {
            (true, true) => step.compare_up_to_prompt(),
            (false, _) if run.ending != Ending::Normal => vec![stop(run, &step)],
            (false, true) => step.compare_to_early_end(),
            (_, false) => step.compare_all(),
        };
        if asks
            && !is_to_ask
            && found.iter().all(|it| it.part != Part::Prompt || it.severity == Severity::WhiteSpace)
        {
            let sentence = "the game is over, but the program asks for more input".to_owned();
            found.push(Finding::new(Part::Prompt, Severity::Fatal, sentence.clone(), sentence));
        } else if asks == is_to_ask && (asks || !has_stopped) {
            keep_white_space_apart(&mut found, &case.steps[number], printed);
        }
        findings.extend(found.into_iter().map(|it| Finding { step: number, ..it }));
        if findings.last().is_some_and(|it| it.severity == Severity::Fatal) {
            break;
        }
    }
    if !has_stopped && squeeze(&whole) == squeeze(&expected) {
        keep_white_space_apart(&mut findings, &expected, &whole);
    }
    findings
}

/// However lines are broken, text that is right gives no other finding. Where a whole line is
/// missing or added, the white space round it is no mistake of its own.
fn keep_white_space_apart(findings: &mut Vec<Finding>, expected: &str, got: &str) {
    let is_white_space = |it: &Finding| it.severity == Severity::WhiteSpace;
    if squeeze(expected) == squeeze(got) {
        findings.retain(is_white_space);
        if findings.is_empty() {
            findings.extend(Finding::white_space(
                Part::Message,
                String::new(),
                &lines(expected),
                &lines(got),
            ));
        }
    } else if lines(expected).len() != lines(got).len() {
        findings.retain(|it| !is_white_space(it));
    }
}

/// The program crashed, or was stopped.
fn stop(run: &Run, step: &Step) -> Finding {
    let ((due, part), errors) = (step.first_unprinted(), Vec::from_iter(run.errors.lines()));
    let (what, key) = match (run.ending, errors.last()) {
        (Ending::Hang, _) => {
            (format!("the program was still running after {:.1} s", run.seconds), "hang".to_owned())
        }
        (Ending::Flood, _) => {
            ("the program kept printing, and was stopped".to_owned(), "flood".to_owned())
        }
        (_, None) => (
            format!("the program ended with status {}", run.status),
            format!("status {}", run.status),
        ),
        (_, Some(error)) => {
            let place = errors.iter().rfind(|line| line.trim_start().starts_with("File "));
            let kind = error.split(':').next().unwrap_or_default();
            ("the program crashed:".to_owned(), format!("{kind} in {}", place.unwrap_or(&"")))
        }
    };
    // A traceback ends where it crashed, but begins where it hung.
    let shown = match run.ending {
        Ending::Crash => &errors[errors.len().saturating_sub(TRACEBACK_LINES)..],
        Ending::Hang => {
            errors.rsplit(|line| line.ends_with("call first):")).next().unwrap_or_default()
        }
        _ => &[],
    };
    let details = shown.iter().take(TRACEBACK_LINES).map(|it| clipped(it, MAX_TRACEBACK_WIDTH));
    let sentence = format!("expected {due}, but {what}");
    Finding { details: details.collect(), ..Finding::new(part, Severity::Fatal, key, sentence) }
}
