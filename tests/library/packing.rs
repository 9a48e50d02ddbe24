use battleship::*;
use proptest::prelude::*;

use crate::model::{self, config};
use crate::seeded::seeded;

#[test]
fn tight_fleets_are_accepted() {
    assert!(config(10, 10, &[10; 10]).is_ok());
    assert!(config(10, 10, &[5; 20]).is_ok());
    assert!(config(10, 10, &[4; 24]).is_ok());
    assert!(config(1000, 1000, &[1000; 1000]).is_ok());
}

#[test]
fn fleets_with_room_but_no_layout_are_refused() {
    assert_eq!(config(2, 5, &[3; 3]), Err(ConfigError::NoLayout));
    assert_eq!(config(10, 10, &[4; 25]), Err(ConfigError::NoLayout));
    assert_eq!(config(3, 1000, &[501; 4]), Err(ConfigError::NoLayout));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_small_fleet_is_accepted_exactly_when_it_has_a_layout(
        (size, islands) in model::sea(4, 5),
        lengths in prop::collection::vec(2..=4usize, 1..=5),
        rules in prop::sample::select(model::rule_sets()),
    ) {
        let bodies = |&length| model::bodies(size, &islands, length);
        let choices: Vec<_> = lengths.iter().map(bodies).collect();
        let fits = model::any_layout(&choices, &rules, &mut Vec::new(), &mut |_| true);
        let plain = config(size.rows, size.cols, &lengths);
        prop_assert_eq!(plain.and_then(|it| it.with_islands(&islands)?.with_rules(&rules)).is_ok(), fits);
    }
}
