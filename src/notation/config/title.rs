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
    let unnamed =
        || of_lengths(config.size(), config.map_id(), config.lengths().collect(), config.rules());
    named.map_or_else(unnamed, |(name, _)| name.clone())
}

/// The same, where the ships' names and the islands' cells are not known.
pub fn of_lengths(size: Size, map_id: u32, mut lengths: Vec<usize>, rules: &[Rule]) -> String {
    lengths.sort();
    let is_played_on = |(_, named): &&(String, Config)| {
        let mut named_lengths = Vec::from_iter(named.lengths());
        named_lengths.sort();
        (named.size(), named.map_id(), &named_lengths) == (size, map_id, &lengths)
            && named.rules().iter().all(|rule| rules.contains(rule))
    };
    let closest =
        NAMED_GAMES.iter().rev().filter(is_played_on).max_by_key(|(_, named)| named.rules().len());
    let (ships, islands) =
        (words::count(lengths.len(), "ship"), if map_id == 0 { "" } else { ", islands" });
    let board = || format!("{} x {}, {ships}{islands}", size.rows, size.cols);
    let others = rules.iter().filter(|&&rule| closest.is_none_or(|(_, named)| !named.has(rule)));
    let title = closest.map_or_else(board, |(name, _)| name.clone());
    others.fold(title, |title, &rule| format!("{title}, {}", words::rule(rule).brief))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_goes_by_its_name_and_other_rules_are_put_in_words() {
        assert!(NAMED_GAMES.iter().all(|(name, config)| of(config) == *name));
        let apart = Config::classic().with_rules(&[Rule::NoTouch]).unwrap();
        assert_eq!(of(&apart), "Classic, ships never touch");
        let own = of_lengths(Size::new(7, 9), 0, vec![3, 2], &[Rule::HitAgain]);
        assert_eq!(own, "7 x 9, 2 ships, fire again after a hit");
    }
}
