//! A config is refused in one line or, written out plainly, gives the same game again.

#![no_main]

use battleship::notation::config::{parse, parse_classic};
use battleship::{ShipClass, Size};
use fuzz::check_message;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut notes = Vec::new();
    let read = parse(text, &mut notes);
    match parse_classic(text, &mut Vec::new()) {
        Ok(classic) => assert_eq!(read, Ok(classic), "every command reads the same game"),
        Err(refusal) => check_message(refusal),
    }
    let config = match read {
        Ok(config) => config,
        Err(refusal) => return check_message(refusal),
    };
    notes.iter().for_each(check_message);
    let Size { rows, cols } = config.size();
    let line =
        |ship: &ShipClass| format!("\"{}\",{}\n", ship.name().replace('"', "\"\""), ship.length());
    let mut plain = format!("{rows},{cols}\n");
    plain.extend(config.ships().iter().map(line));
    plain.extend(config.rules().iter().map(|rule| format!("rules: {}\n", rule.name())));
    plain.extend(config.islands().iter().map(|it| format!("islands: {},{}\n", it.row, it.col)));
    assert_eq!(parse(&plain, &mut notes), Ok(config), "{plain}");
});
