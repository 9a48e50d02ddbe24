//! Colours, characters and widths, on terminals of many kinds.

use crate::run::{Home, assert_has};
use crate::terminal::{self, Terminal};

fn open(home: &Home, arguments: &[&str], settings: &[(&str, &str)]) -> Terminal {
    let mut command = terminal::command(home, arguments);
    settings.iter().for_each(|(name, value)| command.env(name, value));
    Terminal::running(command, 80, 24)
}

/// Whether the screen has colour, and whether any code for 256 colours was sent.
fn colours(terminal: &Terminal) -> (bool, bool) {
    let screen = terminal.parser.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    let sent = String::from_utf8_lossy(&terminal.received);
    (
        cells.any(|cell| cell.bgcolor() != vt100::Color::Default),
        ["[38;5;", "[48;5;", ";48;5;"].iter().any(|code| sent.contains(code)),
    )
}

#[test]
fn the_full_screen_and_the_odds_agree_on_colours() {
    for (setting, expected) in [
        (("TERM", "vte-256color"), (true, true)),
        (("TERM", "xterm-kitty"), (true, true)),
        (("TERM", "xterm-16color"), (true, false)),
        (("TERM", "linux"), (true, false)),
        (("TERM", "vt100"), (true, false)),
        (("CLICOLOR", "0"), (false, false)),
        (("NO_COLOR", "1"), (false, false)),
    ] {
        let home = Home::new();
        for (command, end) in [("play", "q quit"), ("odds", "likeliest")] {
            let mut terminal = open(&home, &[command, "quick"], &[setting]);
            terminal.wait_for(end);
            assert_eq!(colours(&terminal), expected, "{command} {setting:?}");
        }
    }
}

#[test]
fn symbols_and_names_follow_the_locale_unless_ascii_is_asked_for() {
    for (setting, name, has_symbols) in [
        (("LANG", "en_IN.utf8"), "José", true),
        (("LANG", "ja_JP.eucJP"), "Jos?", false),
        (("LANG", "C"), "Jos?", false),
        (("BATTLESHIP_ASCII", "1"), "José", false),
        (("BATTLESHIP_ASCII", "0"), "José", true),
    ] {
        let home = Home::new();
        let mut terminal = open(&home, &["play", "--name", "José"], &[setting]);
        terminal.wait_for("q quit");
        assert_has(&terminal.screen(), name);
        assert_eq!(!terminal.screen().replace('é', "").is_ascii(), has_symbols, "{setting:?}");
    }
}

#[test]
fn a_wide_map_comes_in_bands_on_a_terminal_and_whole_in_a_pipe() {
    let home = Home::with_config("2 20 Tug 2");
    let mut terminal = Terminal::of_size(&home, &["odds", "game.txt"], 40, 24);
    assert_eq!(terminal.finish(), 0);
    let screen = terminal.screen();
    let headers: Vec<Vec<&str>> =
        screen.lines().step_by(4).take(3).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(headers.concat(), (0..20).map(|col| col.to_string()).collect::<Vec<_>>());
    assert!((0..11).all(|row| !terminal.parser.screen().row_wrapped(row)));
    let piped = home.run(&["odds", "game.txt"], "").stdout;
    assert_eq!(piped.lines().next().unwrap().split_whitespace().count(), 20);
}
