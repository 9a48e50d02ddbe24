//! Which cases a solution loses, and under which of them each mistake is reported.
//!
//! A case is lost if what it checks is wrong, or is never reached. A mistake elsewhere in its game is
//! left to the case that checks that. If none does, the first case that shows it pays, so none is free.

use std::collections::HashMap;

use super::case::{Case, Focus, Part};
use super::compare::{Finding, Severity};

#[derive(Default)]
pub struct Verdict<'a> {
    /// The mistakes that are reported here.
    pub own: Vec<&'a Finding>,
    /// Or the one that costs this case too, with the case that reports it.
    pub shared: Option<(&'a Finding, usize)>,
}

impl Verdict<'_> {
    pub fn is_lost(&self) -> bool {
        !self.own.is_empty() || self.shared.is_some()
    }
}

struct Blame<'a> {
    cases: &'a [Case],
    verdicts: Vec<Verdict<'a>>,
    /// For each mistake's key, the case that reports it.
    reporters: HashMap<&'a str, usize>,
}

/// `findings` has those of each case.
pub fn verdicts<'a>(cases: &'a [Case], findings: &'a [Vec<Finding>]) -> Vec<Verdict<'a>> {
    let real = |all: &'a Vec<Finding>| {
        Vec::from_iter(all.iter().filter(|it| it.severity > Severity::WhiteSpace))
    };
    let findings = Vec::from_iter(findings.iter().map(real));
    let mut blame = Blame {
        cases,
        verdicts: findings.iter().map(|_| Verdict::default()).collect(),
        reporters: HashMap::new(),
    };
    let all = || cases.iter().zip(&findings).enumerate();
    let focused = || all().filter_map(|(case, (it, findings))| Some((case, it.focus?, findings)));

    for (case, focus, findings) in focused() {
        for (at, finding) in findings.iter().enumerate() {
            if blame.spoils(focus, finding, &findings[..at]) {
                blame.charge(case, cause(&findings[..=at]));
            }
        }
    }
    for (case, focus, findings) in focused() {
        if findings.last().is_some_and(|it| it.severity == Severity::Fatal && it.step < focus.step)
        {
            blame.charge(case, cause(findings));
        }
    }
    for (case, _, findings) in focused() {
        let new =
            up_to_a_change(findings).iter().find(|it| !blame.reporters.contains_key(&*it.key));
        let new = new.filter(|it| blame.same_move(case, it).is_none());
        if let Some(finding) = new.filter(|_| !blame.verdicts[case].is_lost()) {
            blame.charge(case, finding);
        }
    }
    let checked_elsewhere = blame.reporters.clone();
    for (case, (_, findings)) in all().filter(|(_, (case, _))| case.focus.is_none()) {
        let is_costly = |it: &&&Finding| {
            it.severity == Severity::Fatal || !checked_elsewhere.contains_key(&*it.key)
        };
        up_to_a_change(findings).iter().filter(is_costly).for_each(|it| blame.charge(case, it));
        if findings.last().is_some_and(|it| it.severity == Severity::Fatal) {
            blame.charge(case, cause(findings));
        }
    }
    blame.verdicts
}

/// Less those that may only follow from an earlier one.
fn up_to_a_change<'a, 'b>(findings: &'b [&'a Finding]) -> &'b [&'a Finding] {
    findings.split_inclusive(|it| it.changes_the_game).next().unwrap_or_default()
}

/// The last finding, or the earlier one that it may follow from.
fn cause<'a>(findings: &[&'a Finding]) -> &'a Finding {
    up_to_a_change(findings).last().expect("there is a finding")
}

impl<'a> Blame<'a> {
    /// Whether a finding shows that the rule in focus is broken, or keeps it from being seen.
    fn spoils(&self, focus: Focus, finding: &Finding, earlier: &[&Finding]) -> bool {
        let is_new = !self.reporters.contains_key(&*finding.key);
        finding.step == focus.step
            && match finding.severity {
                Severity::Fatal => focus.part != Part::Message || finding.part == Part::Message,
                _ if finding.part != focus.part => false,
                Severity::Content => true,
                Severity::Partial => is_new || earlier.iter().all(|it| it.key != finding.key),
                Severity::Wording | Severity::WhiteSpace => is_new,
            }
    }

    /// The case that reports moves of this kind to land in the wrong cells. Much else then looks wrong.
    fn same_move(&self, case: usize, finding: &Finding) -> Option<usize> {
        let made = Move::before(&self.cases[case], finding.step)?;
        (0..self.verdicts.len()).filter(|&other| other != case).find(|&other| {
            let own = self.verdicts[other].own.iter();
            let mut misplaced =
                own.filter(|it| it.changes_the_game && it.severity < Severity::Fatal);
            misplaced.any(|it| {
                Move::before(&self.cases[other], it.step).is_some_and(|it| made.is_like(it))
            })
        })
    }

    fn charge(&mut self, case: usize, finding: &'a Finding) {
        let reporter = self.reporters.get(&*finding.key).copied();
        let (reporter, verdict) =
            (reporter.or_else(|| self.same_move(case, finding)), &mut self.verdicts[case]);
        match reporter {
            Some(other) if other != case => {
                verdict.shared = verdict.shared.or(Some((finding, other)))
            }
            Some(_) => {}
            None => {
                self.reporters.insert(&finding.key, case);
                verdict.own.push(finding);
            }
        }
    }
}

/// A typed cell, by what could make a solution misread it.
#[derive(Clone, Copy)]
struct Move {
    is_shot: bool,
    is_vertical: bool,
    /// Its row and column differ.
    is_off_diagonal: bool,
}

impl Move {
    fn before(case: &Case, step: usize) -> Option<Self> {
        let [.., before, line] = case.input.get(..step)? else { return None };
        let (row, col) = line.split_once(',')?;
        let is_shot = before.contains(',');
        let is_vertical = !is_shot && before.trim_start().starts_with(['v', 'V']);
        Some(Self { is_shot, is_vertical, is_off_diagonal: row.trim() != col.trim() })
    }

    /// Whether it has all that is special in `other`.
    fn is_like(self, other: Self) -> bool {
        let special = [other.is_vertical, other.is_off_diagonal];
        self.is_shot == other.is_shot
            && special.contains(&true)
            && self.is_vertical >= other.is_vertical
            && self.is_off_diagonal >= other.is_off_diagonal
    }
}
