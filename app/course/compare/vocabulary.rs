//! Tells a case's sentences apart by their fixed words, so that no wording is built in.

use std::collections::HashSet;

use super::items::{likeness, lines};
use crate::course::case::Case;

/// A prompt is taken for another one from this likeness on.
const MIN_PROMPT_LIKENESS: f64 = 0.7;

pub struct Vocabulary<'a> {
    case: &'a Case,
    /// The words of the players' names and the ships'.
    names: HashSet<&'a str>,
    prompts: HashSet<&'a str>,
    templates: HashSet<String>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty())
}

impl<'a> Vocabulary<'a> {
    pub fn new(case: &'a Case) -> Self {
        let prompts =
            Vec::from_iter(case.steps.iter().map(|it| lines(it).pop().unwrap_or_default()));
        let players = prompts.iter().zip(&case.input).filter(|(prompt, _)| prompt.contains("name"));
        let ships = case.config.ships().iter().map(|ship| ship.name());
        let names = players.map(|(_, name)| name.as_str()).chain(ships).flat_map(words).collect();
        let prompts =
            prompts.into_iter().take(case.steps.len() - usize::from(case.is_finished)).collect();
        let mut vocabulary = Self { case, names, prompts, templates: HashSet::new() };
        let all = case
            .steps
            .iter()
            .enumerate()
            .flat_map(|(step, text)| text.lines().map(move |it| (step, it)));
        let sentences = all.filter(|(_, line)| line.contains(char::is_lowercase));
        vocabulary.templates =
            sentences.map(|(step, line)| vocabulary.template(step, line)).collect();
        vocabulary.templates.remove("");
        vocabulary
    }

    /// A sentence less all that depends on the game: names, numbers, and what was just typed.
    pub fn template(&self, step: usize, sentence: &str) -> String {
        let typed = step.checked_sub(1).and_then(|at| self.case.input.get(at));
        let typed = typed.into_iter().flat_map(|line| words(line));
        let varying =
            Vec::from_iter(typed.chain(self.names.iter().copied()).map(str::to_lowercase));
        let is_fixed = |word: &String| {
            word.chars().count() > 1
                && word.chars().all(char::is_alphabetic)
                && !["horizontal", "vertical"].iter().any(|it| word.starts_with(it))
                && !varying.contains(word)
        };
        Vec::from_iter(words(sentence).map(str::to_lowercase).filter(is_fixed)).join(" ")
    }

    /// Whether the game says this somewhere in the case.
    pub fn is_known(&self, step: usize, sentence: &str) -> bool {
        self.templates.contains(&self.template(step, sentence))
    }

    pub fn names_another(&self, expected: &str, got: &str) -> bool {
        words(got).any(|word| self.names.contains(word) && words(expected).all(|it| it != word))
    }

    /// Whether `got` asks something else, and is not just spelt differently.
    pub fn is_another_question(&self, step: usize, expected: &str, got: &str) -> bool {
        let template = self.template(step, expected);
        if self.template(step, got) == template {
            return self.names_another(expected, got);
        }
        let least = likeness(expected, got).max(MIN_PROMPT_LIKENESS);
        let is_closer =
            |other: &&str| self.template(step, other) != template && likeness(other, got) > least;
        self.names_another(expected, got) || self.prompts.iter().any(is_closer)
    }

    /// The same for each place where a sentence is misspelt in the same way.
    pub fn misspelling(&self, step: usize, expected: &str, got: &str) -> String {
        let differing = expected
            .split_whitespace()
            .zip(got.split_whitespace())
            .find(|(one, other)| one != other);
        let is_plain =
            |word: &str| word.chars().all(char::is_alphabetic) && !self.names.contains(word);
        if let Some((one, other)) =
            differing.filter(|&(one, other)| is_plain(one) && is_plain(other))
        {
            return format!("{other} for {one}");
        }
        let mut others = got.split_whitespace();
        let same = expected.split_whitespace().take_while(|&word| others.next() == Some(word));
        let start = self.template(step, &Vec::from_iter(same).join(" "));
        format!("{} differs after {start}", self.template(step, expected))
    }
}
