//! The boards and fleets that the transcript asks about.

use battleship::{Config, Rule, Size};

const CLASSIC_FLEET: [usize; 5] = [2, 3, 3, 4, 5];
/// Where a run of over a thousand letters starts, so that each ship has an initial of its own.
const FIRST_INITIAL: char = '\u{4e00}';

/// The classic game under each house rule, and under several at once.
pub fn classic_variants() -> Vec<Config> {
    use Rule::{HitAgain, NoTouch, QuietHits, Salvo};
    let rule_sets: [&[Rule]; 6] =
        [&[], &[Salvo], &[HitAgain], &[NoTouch], &[QuietHits], &[Salvo, NoTouch, QuietHits]];
    rule_sets.map(|rules| under(rules, square(10, CLASSIC_FLEET))).into()
}

/// Small boards whose fleets are too many to count, or too tight to draw by chance.
pub fn crowded() -> Vec<Config> {
    vec![
        under(&[Rule::NoTouch], square(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1])),
        under(&[Rule::QuietHits], square(14, [2, 2, 3, 3, 4, 5, 6])),
        square(10, [5; 20]),
    ]
}

/// Boards on which counts of steps come near 2³², or pass it.
pub fn large() -> Vec<Config> {
    vec![
        square(40, [2, 4, 6]),
        square(100, [2, 5]),
        square(100, [2, 3, 5]),
        square(100, [2, 3, 4, 5]),
        square(100, CLASSIC_FLEET),
        under(&[Rule::NoTouch, Rule::QuietHits], square(100, [20, 30, 40, 50])),
        square(100, CLASSIC_FLEET.repeat(4)),
        square(100, CLASSIC_FLEET.repeat(60)),
    ]
}

/// The largest board: with few ships, with very long ones, and with as many as there may be.
pub fn largest() -> Vec<Config> {
    [vec![3], CLASSIC_FLEET.into(), (495..505).collect(), vec![2; Config::MAX_SHIPS]]
        .map(|lengths| square(Config::MAX_SIDE, lengths))
        .into()
}

fn square(side: usize, lengths: impl IntoIterator<Item = usize>) -> Config {
    Config::new(Size::new(side, side), (FIRST_INITIAL..).zip(lengths)).expect("the fleet fits")
}

fn under(rules: &[Rule], config: Config) -> Config {
    config.with_rules(rules).expect("the rules go together")
}
