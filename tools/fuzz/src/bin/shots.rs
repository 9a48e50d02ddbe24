//! A file of shots is refused in one line or, written out plainly, gives the same view again.

#![no_main]

use std::sync::LazyLock;

use battleship::notation::shots;
use battleship::{Config, Size};
use fuzz::check_message;

/// Its names are shared, differ only in case, hold spaces and marks, or are numbers.
static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    let names = [
        "Carrier",
        "Cruiser",
        "Oiler",
        "Oiler",
        "Sub",
        "sub",
        "Patrol Boat",
        "Élan",
        "747",
        "#2",
        "🚢Ferry",
    ];
    Config::with_any_names(Size::new(10, 12), names.map(|name| (name, 2))).expect("the fleet fits")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (view, line_numbers) = match shots::read(text, &CONFIG, &mut Vec::new()) {
        Ok(read) => read,
        Err(refusal) => return check_message(refusal),
    };
    assert_eq!(line_numbers.len(), view.shots().len());
    let plain = shots::spell_all(&view);
    let again = shots::read_in_order(&plain, &CONFIG);
    assert_eq!(again, Ok(view), "{plain}");
});
