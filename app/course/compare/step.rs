//! Compares what follows one typed line.

use std::ops::Range;

use super::finding::{Finding, Severity, expected_but_got, quote};
use super::grids;
use super::items::{self, Item};
use super::vocabulary::Vocabulary;
use crate::course::case::{Case, Part};

/// Of what a solution printed in one step, the rest is not looked at.
const MAX_ITEMS: usize = 60;

pub struct Step<'a> {
    case: &'a Case,
    vocabulary: &'a Vocabulary<'a>,
    number: usize,
    expected: Vec<Item<'a>>,
    got: Vec<Item<'a>>,
}

impl<'a> Step<'a> {
    pub fn new(case: &'a Case, vocabulary: &'a Vocabulary, number: usize, got: &'a str) -> Self {
        let expected = items::parse(&case.steps[number], &[]);
        let mut got = items::parse(got, &expected);
        if got.len() > MAX_ITEMS {
            got.drain(MAX_ITEMS - 1..got.len() - 1);
        }
        Self { case, vocabulary, number, expected, got }
    }

    /// For a step that is to end in a question, and does.
    pub fn compare_up_to_prompt(&self) -> Vec<Finding> {
        let Some((prompt, body)) = self.expected.split_last() else { return self.compare_all() };
        let is_prompt = |last: &&Item| {
            body.iter().all(|it| it.squeezed != last.squeezed)
                && (!last.is_grid || last.lines.len() == 1)
        };
        let asked = self.got.last().filter(is_prompt);
        let mut findings = self.compare(body.len(), self.got.len() - usize::from(asked.is_some()));
        match asked {
            None => findings.extend(self.gap(body.len()..self.expected.len(), &[])),
            Some(asked)
                if asked.squeezed != prompt.squeezed
                    && self.vocabulary.is_another_question(
                        self.number,
                        &prompt.text(),
                        &asked.text(),
                    ) =>
            {
                return self.make_fatal(findings, &quote(&asked.text()));
            }
            Some(asked) => findings.extend(self.pair(body.len(), asked)),
        }
        findings
    }

    pub fn compare_all(&self) -> Vec<Finding> {
        self.compare(self.expected.len(), self.got.len())
    }

    /// For a step that is to end in a question, where the program ended instead.
    pub fn compare_to_early_end(&self) -> Vec<Finding> {
        let last = self
            .got
            .last()
            .filter(|it| !it.is_grid)
            .map(|it| format!("{}, and then ", quote(&it.text())));
        let findings = self.compare(
            self.expected.len().saturating_sub(1),
            self.got.len() - usize::from(last.is_some()),
        );
        self.make_fatal(findings, &format!("{}the end of the program", last.unwrap_or_default()))
    }

    /// What was due next when the program stopped, and its part.
    pub fn first_unprinted(&self) -> (String, Part) {
        let pairs = items::align(&self.expected, &self.got);
        let next = pairs.last().map_or(0, |&(at, _)| at + 1);
        let due = self
            .expected
            .get(next)
            .map_or("the end of the program".to_owned(), |it| self.describe(it));
        (due, self.part(next))
    }

    /// A wrong message explains a wrong question, and that explains the boards.
    fn make_fatal(&self, mut findings: Vec<Finding>, got: &str) -> Vec<Finding> {
        findings.retain(|it| it.part == Part::Message);
        if let ([_, _, ..], [_], Part::Message) = (&self.expected[..], &self.got[..], self.part(0))
        {
            findings = Vec::from_iter(
                self.gap(0..1, &self.got).map(|it| Finding { severity: Severity::Content, ..it }),
            );
        }
        let cause = findings.iter().position(|it| it.severity == Severity::Content);
        let cause = cause
            .map(|at| findings.remove(at))
            .or_else(|| self.wrongful_refusal().inspect(|_| findings.clear()));
        let cause = cause.unwrap_or_else(|| {
            let prompt = self.expected.last().map(Item::text).unwrap_or_default();
            let key = format!("not asked: {}", self.template(&prompt));
            Finding::new(Part::Prompt, Severity::Fatal, key, expected_but_got(&quote(&prompt), got))
        });
        findings.retain(|it| it.severity < Severity::Content);
        findings.push(Finding { severity: Severity::Fatal, ..cause });
        findings
    }

    /// A line was to be taken, and the program gave only a message.
    fn wrongful_refusal(&self) -> Option<Finding> {
        let has_grid = |items: &[Item]| items.iter().any(|it| it.is_grid);
        let is_to_be_taken = self.expected.len() == 1 || has_grid(&self.expected);
        let (due, [message, _, ..]) = (self.expected.first()?, &self.got[..]) else { return None };
        (is_to_be_taken && !has_grid(&self.got) && message.squeezed != due.squeezed).then(|| {
            let key = format!("refused with {}", self.template(&message.text()));
            let sentence = expected_but_got(&self.describe(due), &self.describe(message));
            Finding::new(Part::Message, Severity::Fatal, key, sentence)
        })
    }

    /// Compares so many items of each.
    fn compare(&self, expected: usize, got: usize) -> Vec<Finding> {
        let (mut findings, mut next) = (Vec::new(), (0, 0));
        // After the title of the other player's board, the grid is sure to differ too.
        let mut is_others_board = false;
        for (one, other) in items::align(&self.expected[..expected], &self.got[..got]) {
            findings.extend(self.gap(next.0..one, &self.got[next.1..other]));
            let (wanted, item) = (&self.expected[one], &self.got[other]);
            if !(is_others_board && wanted.is_grid) {
                findings.extend(self.pair(one, item));
            }
            is_others_board =
                !wanted.is_grid && self.vocabulary.names_another(&wanted.text(), &item.text());
            next = (one + 1, other + 1);
        }
        findings.extend(self.gap(next.0..expected, &self.got[next.1..got]));
        findings
    }

    fn pair(&self, at: usize, got: &Item) -> Vec<Finding> {
        let (expected, part) = (&self.expected[at], self.part(at));
        if expected.squeezed == got.squeezed {
            let key =
                if expected.is_grid { "grid".to_owned() } else { self.template(&expected.text()) };
            return Vec::from_iter(Finding::white_space(part, key, &expected.lines, &got.lines));
        }
        if expected.is_grid {
            let title = at.checked_sub(1).map(|at| self.expected[at].text()).unwrap_or_default();
            let initials = Vec::from_iter(self.case.config.ships().iter().map(|it| it.initial()));
            return grids::compare(&title, &self.template(&title), &initials, expected, got);
        }
        let (expected, got) = (expected.text(), got.text());
        let key = self.vocabulary.misspelling(self.number, &expected, &got);
        vec![Finding::new(
            part,
            Severity::Wording,
            key,
            expected_but_got(&quote(&expected), &quote(&got)),
        )]
    }

    /// One finding for the `missing` items and the `extra` ones in their place.
    fn gap(&self, missing: Range<usize>, extra: &[Item]) -> Option<Finding> {
        let is_known =
            |item: &Item| !item.is_grid && self.vocabulary.is_known(self.number, &item.text());
        let (got, has_board) =
            (extra.first(), extra.iter().any(|it| it.is_grid && it.lines.len() > 1));
        let is_of_the_game = has_board || extra.iter().any(is_known);
        let Some(first) = self.expected[missing.clone()].first() else {
            let got = extra.iter().find(|it| is_known(it)).or(got)?;
            let part = match missing.start == self.expected.len() {
                true => Part::Prompt,
                false if has_board && !self.is_message(got) => Part::Board,
                false => Part::Message,
            };
            let (severity, key) = match is_of_the_game {
                true if part == Part::Message => (Severity::Content, self.template(&got.text())),
                true => (Severity::Wording, self.template(&got.text())),
                // The rest of a line for debugging may differ each time.
                false => {
                    (Severity::Wording, self.template(&got.text()).split(' ').take(1).collect())
                }
            };
            let sentence = format!("got {}, which should not be there", self.describe(got));
            return Some(Finding::new(part, severity, format!("extra {key}"), sentence));
        };
        let part = self.part(missing.start);
        let has_grid = self.expected[missing].iter().any(|it| it.is_grid);
        let is_reworded = !has_grid && !is_of_the_game && (got.is_some() || part == Part::Board);
        let sentence = match got {
            Some(got) => expected_but_got(&self.describe(first), &self.describe(got)),
            None if has_grid && !first.is_grid => {
                format!("expected {} and its grid, but they are missing", self.describe(first))
            }
            None => format!("expected {}, but it is missing", self.describe(first)),
        };
        let severity = match part {
            _ if is_reworded => Severity::Wording,
            Part::Board if self.got.iter().any(|it| it.is_grid) => Severity::Partial,
            _ => Severity::Content,
        };
        let key = format!("missing {}", self.template(&first.text()));
        let changes_the_game = part == Part::Message && is_of_the_game;
        Some(Finding { changes_the_game, ..Finding::new(part, severity, key, sentence) })
    }

    /// Whether an item that was printed is a sentence, and no board's title.
    fn is_message(&self, item: &Item) -> bool {
        let mut from = self.got.iter().skip_while(|it| !std::ptr::eq(*it, item));
        from.by_ref().take(2).all(|it| !it.is_grid)
    }

    fn part(&self, at: usize) -> Part {
        match self.expected.get(at..).unwrap_or_default() {
            [] | [_] => Part::Prompt,
            [item, next, ..] if item.is_grid || next.is_grid => Part::Board,
            _ => Part::Message,
        }
    }

    fn describe(&self, item: &Item) -> String {
        if item.is_grid && item.lines.len() > 1 { "a grid".to_owned() } else { quote(&item.text()) }
    }

    fn template(&self, sentence: &str) -> String {
        self.vocabulary.template(self.number, sentence)
    }
}
