//! What a game is called: the name that people know it by, or else its board and rules in words.

use std::sync::LazyLock;

use super::presets::PRESETS;
use super::{parse, shipped};
use crate::notation::words;
use crate::{Config, Rule, Size};

/// The presets, and then the shipped boards that no preset uses.
pub static NAMED_GAMES: LazyLock<Vec<(String, Config)>> = LazyLock::new(|| {
    let presets = PRESETS.iter().filter_map(|it| Some((it.name.to_owned(), it.config()?)));
    let boards =
        shipped::CONFIGS.iter().filter(|(name, _)| PRESETS.iter().all(|it| it.board != *name));
    let boards = boards.filter_map(|(name, text)| {
        Some((name[..1].to_uppercase() + &name[1..], parse(text, &mut Vec::new()).ok()?))
    });
    presets.chain(boards).collect()
});

/// Such as `Sea Battle`, `Classic, ships never touch` or `7 x 7, 4 ships`.
pub fn of(config: &Config) -> String {
    let named = NAMED_GAMES.iter().find(|(_, named)| named == config);
    let unnamed = || of_lengths(config.size(), config.lengths().collect(), config.rules());
    named.map_or_else(unnamed, |(name, _)| name.clone())
}

/// The same, where the ships' names are not known.
pub fn of_lengths(size: Size, mut lengths: Vec<usize>, rules: &[Rule]) -> String {
    lengths.sort();
    let is_played_on = |(_, named): &&(String, Config)| {
        let mut named_lengths = Vec::from_iter(named.lengths());
        named_lengths.sort();
        (named.size(), &named_lengths) == (size, &lengths)
            && named.rules().iter().all(|rule| rules.contains(rule))
    };
    let closest =
        NAMED_GAMES.iter().rev().filter(is_played_on).max_by_key(|(_, named)| named.rules().len());
    let board =
        || format!("{} x {}, {}", size.rows, size.cols, words::count(lengths.len(), "ship"));
    let others = rules.iter().filter(|&&rule| closest.is_none_or(|(_, named)| !named.has(rule)));
    let title = closest.map_or_else(board, |(name, _)| name.clone());
    others.fold(title, |title, &rule| format!("{title}, {}", rule_in_brief(rule)))
}

pub fn rule_in_brief(rule: Rule) -> &'static str {
    match rule {
        Rule::Salvo => "a shot for each ship",
        Rule::HitAgain => "fire again after a hit",
        Rule::NoTouch => "ships never touch",
        Rule::QuietHits => "hits name no ship",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_goes_by_its_name_and_other_rules_are_put_in_words() {
        assert!(NAMED_GAMES.iter().all(|(name, config)| of(config) == *name));
        let apart = Config::classic().with_rules(&[Rule::NoTouch]).unwrap();
        assert_eq!(of(&apart), "Classic, ships never touch");
        let own = of_lengths(Size::new(7, 9), vec![3, 2], &[Rule::HitAgain]);
        assert_eq!(own, "7 x 9, 2 ships, fire again after a hit");
    }
}
