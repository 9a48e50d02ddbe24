//! Every command and flag, with each value that it takes and its default. Each is really run.

use serde_json::Value;

use crate::run::{FORMAT_1, Home, PROGRAM, RunResult, assert_has};

const COMMANDS: [&str; 8] =
    ["play", "resume", "review", "stats", "odds", "arena", "bot", "completions"];
const CONFIGS: [&str; 5] = ["classic", "sea-battle", "quick", "armada", "anaconda"];
const RULES: [&str; 4] = ["salvo", "hit-again", "no-touch", "quiet-hits"];
const BOTS: [&str; 5] = ["random", "density", "easy", "medium", "hard"];

#[track_caller]
fn accepted(home: &Home, line: &str, input: &str) -> RunResult {
    let words = shlex::split(line).unwrap();
    let result = home.run(&words.iter().map(String::as_str).collect::<Vec<_>>(), input);
    assert_eq!(result.status, 0, "`battleship {line}`: {}", result.stderr);
    result
}

/// The save of a game that is started with these arguments, and left at once.
fn game_started_with(arguments: &str) -> Value {
    let home = Home::with_config("2 3 Tug 2");
    accepted(
        &home,
        &format!("play --text --save new.json --name Ada {arguments}"),
        "random\nquit\n",
    );
    serde_json::from_slice(&std::fs::read(home.path().join("new.json")).unwrap()).unwrap()
}

#[test]
fn every_command_has_help_and_the_program_a_version() {
    let home = Home::new();
    for flag in ["--help", "-h", "help"] {
        let help = accepted(&home, flag, "").stdout;
        COMMANDS.iter().for_each(|command| assert_has(&help, &format!("\n  {command} ")));
    }
    for command in COMMANDS {
        for line in
            [format!("{command} --help"), format!("{command} -h"), format!("help {command}")]
        {
            assert_has(&accepted(&home, &line, "").stdout, &format!("Usage: battleship {command}"));
        }
    }
    for flag in ["--version", "-V"] {
        let version = concat!("battleship ", env!("CARGO_PKG_VERSION"), "\n");
        assert_eq!(accepted(&home, flag, "").stdout, version);
    }
}

#[test]
fn a_config_alone_starts_the_classic_dialogue() {
    for config in CONFIGS.iter().chain(&["game.txt"]) {
        let result = Home::with_config("2 3 Tug 2").run(&[config], "Ada\n");
        assert_has(&result.stdout, "orientation of ");
    }
}

#[test]
fn play_takes_its_flags() {
    let plain = game_started_with("");
    assert_eq!(plain["config"], game_started_with("classic")["config"]);
    assert_eq!(plain["seats"][0]["name"], "Ada");
    assert_eq!(plain["seats"][1]["kind"], "medium");
    assert_eq!(game_started_with("game.txt")["config"]["cols"], 3);
    for opponent in ["human", "easy", "medium", "hard"] {
        let game = game_started_with(&format!("--vs {opponent} --name Bo"));
        assert_eq!(game["seats"][1]["kind"], opponent);
        assert_eq!(game["seats"][1]["name"], "Bo");
    }
    for rule in RULES {
        assert_eq!(game_started_with(&format!("--rule {rule}"))["rules"][0], rule);
    }
    assert_eq!(game_started_with("--rule salvo --rule no-touch")["rules"][1], "no-touch");
    let seeded = || game_started_with(&format!("--seed {}", u64::MAX))["seats"].take();
    assert_eq!(seeded(), seeded());
}

#[test]
fn resume_takes_a_file_or_the_latest_game() {
    let home = Home::new();
    home.write("game.json", FORMAT_1.replace(", {\"resign\": 1}", ""));
    assert_has(&accepted(&home, "resume game.json --text", "quit\n").stdout, "Ada");
    accepted(&home, "play --text --name Bo", "random\nquit\n");
    assert_has(&accepted(&home, "resume --text", "quit\n").stdout, "Bo");
}

#[test]
fn review_and_stats_take_their_flags() {
    let home = Home::new();
    home.write("game.json", FORMAT_1);
    accepted(&home, "play quick --text --name Bo", "random\nresign\n");
    for flag in ["", "--text", "--json"] {
        assert_has(&accepted(&home, &format!("review game.json {flag}"), "").stdout, "Ada");
        assert_has(&accepted(&home, &format!("review {flag}"), "").stdout, "Bo");
    }
    assert_has(&accepted(&home, "stats", "").stdout, "1 finished game");
    assert_eq!(accepted(&home, "stats --json", "").json()["games"], 1);
}

#[test]
fn odds_takes_its_flags() {
    let home = Home::with_config("1 4 Raft 1 Tug 2");
    home.write("shots.txt", "0,0 miss\n");
    for (arguments, input, layouts) in [
        ("", "", "30093975536"),
        ("game.txt", "", "6"),
        ("game.txt --shots shots.txt", "", "2"),
        ("game.txt --shots -", "0,0 hit\n", "2"),
        ("game.txt --shots -", "0,1 hit Tug\n0,2 sunk Tug\n", "2"),
        ("game.txt --rule no-touch --rule salvo", "", "2"),
        ("game.txt --rule hit-again --rule quiet-hits", "", "6"),
    ] {
        let odds = accepted(&home, &format!("odds {arguments} --json"), input).json();
        assert_eq!(odds["layouts"], layouts, "{arguments}");
    }
    assert_has(&accepted(&home, "odds quick", "").stdout, "The likeliest cell is ");
}

#[test]
fn arena_takes_its_flags() {
    let home = Home::with_config("4 4 Tug 2");
    let arena = |flags: &str| accepted(&home, &format!("arena game.txt --json {flags}"), "").json();
    for bot in BOTS {
        assert_eq!(arena(&format!("--bot {bot} --games 2"))["bots"][0]["name"], bot);
    }
    let rules = RULES.map(|rule| format!("--rule {rule}"));
    let kinds = ["uniform", "edges", "apart"].map(|kind| format!("--layouts {kind}"));
    for flag in rules.iter().chain(&kinds) {
        assert_eq!(arena(&format!("--bot easy --games 2 {flag}"))["bots"][0]["finished"], 2);
    }
    let plain = arena("--bot easy --seed 7");
    let uniform = arena("--bot easy --seed 7 --layouts uniform");
    assert_eq!((&plain["games"], &plain["seed"]), (&1000.into(), &7.into()));
    assert_eq!(plain["bots"][0]["mean_shots"], uniform["bots"][0]["mean_shots"]);

    let program = shlex::try_join([PROGRAM, "bot", "easy"]).unwrap();
    let program = shlex::try_quote(&format!("cmd:{program}")).unwrap().into_owned();
    let duel = arena(&format!("--bot easy --bot {program} --games 2 --move-time 60000"));
    assert_eq!(duel["bots"][1]["forfeits"], 0);
    assert_has(&accepted(&home, "arena --bot easy --games 2", "").stdout, "2 games");
    assert_has(&accepted(&home, "arena --help", "").stdout, "a move [default: 1000]");
}

#[test]
fn each_bot_speaks_the_protocol() {
    let referee = "battleship 1\ngame 1 1 1\nship 1 Raft\nrule salvo\nplace\nfire 1\n\
                   result 0,0 sunk Raft\nincoming 0,0\nover won\nquit\n";
    for bot in BOTS {
        let answers = accepted(&Home::new(), &format!("bot {bot}"), referee).stdout;
        assert_eq!(answers, format!("ready {bot}\nlayout h 0,0\nshot 0,0\n"));
    }
}

#[test]
fn each_shell_has_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert_has(&accepted(&Home::new(), &format!("completions {shell}"), "").stdout, "arena");
    }
}
