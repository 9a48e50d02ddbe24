use crate::run::{Home, assert_has};

#[test]
fn help_version_and_completions_go_to_standard_output() {
    for (arguments, expected) in [
        (&["--help"][..], "Examples:"),
        (&["--version"], env!("CARGO_PKG_VERSION")),
        (&["completions", "zsh"], "#compdef battleship"),
    ] {
        let result = Home::new().run(arguments, "");
        assert_eq!((result.status, result.stderr.as_str()), (0, ""));
        assert_has(&result.stdout, expected);
    }
}

#[test]
fn bad_usage_exits_with_2_and_sends_no_control_characters() {
    for arguments in [&[][..], &["--no\x07pe"], &["classic", "ex\x1b]0;tra"]] {
        let result = Home::new().run(arguments, "");
        assert_eq!((result.status, result.stdout.as_str()), (2, ""));
        assert!(!result.stderr.contains(['\x07', '\x1b']));
    }
}

#[test]
fn a_bad_value_is_told_with_the_good_ones() {
    assert_has(
        &Home::new().run(&["play", "--vs", "hrad"], "").stderr,
        "human, gentle, easy, medium, hard",
    );
}

#[test]
fn a_refused_config_is_named_before_any_prompt() {
    let home = Home::with_config("5 5\nCarrier 5\nCruiser 3");
    home.write("big.txt", vec![b' '; (1 << 20) + 1]);
    for (config, expected) in [
        ("game.txt", "game.txt, line 3: `Cruiser` has the same initial as `Carrier` on line 2"),
        ("./classic", "./classic: there is no such file"),
        ("completion", "Did you mean `battleship completions`?"),
        (".", "this is a folder"),
        ("big.txt", "limit of 1 MiB"),
    ] {
        let result = home.run(&[config], "");
        assert_eq!((result.status, result.stdout.as_str()), (1, ""));
        assert_has(&result.stderr, expected);
    }
}

#[test]
fn a_file_wins_over_the_shipped_config_of_its_name() {
    let home = Home::new();
    assert_has(&home.run(&["classic"], "Ada\n").stdout, "orientation of Patrol");
    home.write("classic", b"3 3 \xc9lan 2");
    let result = home.run(&["classic"], "Ada\n");
    assert_has(&result.stdout, "orientation of Élan");
    assert_has(&result.stderr, "note: classic: the file is not UTF-8");
}
