//! A save is refused in one line, or opens in a room and survives being written and read again.

#![no_main]

use battleship::Side;
use battleship::room::{Overview, Room, SavedGame, Viewer};
use fuzz::check_message;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let saved = match SavedGame::parse(bytes) {
        Ok(saved) => saved,
        Err(refusal) => return check_message(refusal),
    };
    let written = saved.to_json();
    let again = SavedGame::parse(&written).expect("what was written can be read");
    assert_eq!(again.to_json(), written);
    let [game, game_again] = [&saved, &again].map(|saved| saved.finished().map(|end| end.game));
    assert_eq!(game, game_again);
    check_message(saved.overview().in_words());

    let (room, _) = Room::open(saved);
    for seat in Side::BOTH {
        let blank =
            Overview::new(room.saved().config(), room.saved().occupants(), Default::default());
        Viewer::new(Some(seat), blank, room.history(Some(seat)))
            .expect("a seat can follow its history");
    }
});
