//! `battleship arena` with three bots or more, and a bot as a person's opponent.

use std::fs;

use battleship::room::{GameSummary, SavedGame};
use serde_json::{Value, json};

use crate::arena::command;
use crate::run::{Home, PROGRAM, RunResult, assert_has, sweep};

fn arguments<'a>(bots: &[&'a str], flags: &[&'a str]) -> Vec<&'a str> {
    let bots = bots.iter().flat_map(|bot| ["--bot", bot]);
    ["arena", "quick", "--seed=1", "--move-time=60000"]
        .into_iter()
        .chain(bots)
        .chain(flags.iter().copied())
        .collect()
}

fn tournament(home: &Home, bots: &[&str], flags: &[&str]) -> RunResult {
    home.run(&arguments(bots, flags), "")
}

fn each(report: &Value, key: &str) -> Value {
    report["bots"].as_array().unwrap().iter().map(|bot| bot[key].clone()).collect()
}

fn files(home: &Home, ending: &str) -> Vec<String> {
    let names =
        fs::read_dir(home.path().join("games")).unwrap().map(|file| file.unwrap().file_name());
    names
        .map(|name| format!("games/{}", name.to_str().unwrap()))
        .filter(|name| name.ends_with(ending))
        .collect()
}

#[test]
fn every_pairing_is_played_and_equals_are_not_told_apart() {
    let (home, twin) = (Home::new(), command(&[PROGRAM, "bot", "medium"]));
    let bots = ["random", &twin, "medium"];
    let report = tournament(&home, &bots, &["--games=60", "--json"]).json();
    assert_eq!(each(&report, "name"), json!(bots));
    assert_eq!(each(&report, "label"), json!(["random", "medium (2)", "medium"]));
    assert_eq!(
        report["pairs"].as_array().unwrap().iter().map(|pair| &pair["games"]).collect::<Vec<_>>(),
        [60; 3]
    );
    assert_eq!(
        (&report["bots"][0]["rank"], report["too_close"].as_array().unwrap().len()),
        (&json!(3), 1)
    );
    let text = tournament(&home, &bots, &["--games=60"]).stdout;
    assert_has(&text, "cannot be told apart.");
    assert_has(&text, "3  random ");
}

#[test]
fn a_few_games_of_each_kind_are_kept_for_review_and_never_overwritten() {
    let home = Home::new();
    assert_eq!(tournament(&home, &["medium", "hard"], &["--games=40", "--save=games"]).status, 0);
    let lost = files(&home, "2_hard-won.json");
    assert_eq!((lost.len(), files(&home, "").len()), (3, 6));
    let review = home.run(&["review", "--json", &lost[0]], "").json();
    let kept = SavedGame::parse(&fs::read(home.path().join(&lost[0])).unwrap()).unwrap();
    assert!(GameSummary::of(&kept).played.is_none() && GameSummary::of(&kept).lessons.is_empty());
    assert_eq!((&review["winner"], &review["players"][0]["name"]), (&json!(2), &json!("medium")));
    assert_has(&tournament(&home, &["medium", "hard"], &["--save=games"]).stderr, "an earlier run");
}

#[test]
fn mistakes_on_the_command_line_are_explained_and_overwrite_no_file() {
    let home = Home::new();
    fs::write(home.path().join("mybot.py"), "import sys").unwrap();
    for (line, remedy) in [
        ("arena --bot cmd:python3 mybot.py", "quote all of that"),
        ("play --text --vs cmd:python3 mybot.py", "quote all of that"),
        ("play --text --vs mybot.py", "cmd:python3 mybot.py"),
        ("arena --bot easy medium", "give --bot before it"),
        ("arena --bot easy --html a.html", "Usage: battleship arena"),
        ("arena --bot easy --bot easy --bot easy --html mybot.py", "would be overwritten"),
    ] {
        assert_has(&home.run(&Vec::from_iter(line.split(' ')), "").stderr, remedy);
    }
    assert_eq!(fs::read_to_string(home.path().join("mybot.py")).unwrap(), "import sys");
}

#[test]
fn a_person_plays_a_bot_and_must_name_it_again_to_resume() {
    let (home, bot) = (Home::new(), command(&[PROGRAM, "bot", "medium"]));
    let begun = home.run(
        &["play", "--brief", "--name=Ada", "--save=game.json", "--vs", &bot],
        "random\n0,0\nquit\n",
    );
    assert_has(&begun.stdout, "medium fires at");
    let save = fs::read_to_string(home.path().join("game.json")).unwrap();
    assert!(
        save.contains(r#""kind":"bot""#) && !save.contains("cmd:") && !save.contains("battleship")
    );
    assert_has(&home.run(&["resume", "--brief", "game.json"], "").stderr, "--vs cmd:COMMAND");
    let ended = home.run(&["resume", "--brief", "game.json", "--vs", &bot], sweep(10, 10));
    assert_has(&ended.stdout, " won the game!");
    assert_eq!(
        home.run(&["review", "--json", "game.json"], "").json()["players"][1]["name"],
        "medium"
    );
}

#[cfg(unix)]
mod broken_bots {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Child, Stdio};

    use crate::arena::figures;
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::arena::example_bot;
    use crate::terminal::Terminal;

    fn script(text: &str) -> String {
        command(&["sh", "-c", text])
    }

    /// A bot that exits after it has read this many lines.
    fn exiting_after(lines: usize) -> String {
        script(&format!(
            r#"n=0; while [ $((n+=1)) -le {lines} ] && read -r line; do echo "$line"; done | '{PROGRAM}' bot medium"#
        ))
    }

    fn off_the_board() -> String {
        script(&format!(
            r"'{PROGRAM}' bot easy | while read -r word rest; do [ $word = shot ] && rest=9,9; echo $word $rest; done"
        ))
    }

    #[test]
    fn they_lose_by_walkover_with_their_first_faults_and_the_others_finish() {
        let (home, mute, wild) = (Home::new(), script("echo no module >&2"), off_the_board());
        let bots = ["cmd:./missing", &mute, &wild, "easy", "medium"];
        let report = tournament(&home, &bots, &["--games=30", "--json", "--save=games"]).json();
        assert_eq!(each(&report, "walkover"), json!([true, true, true, false, false]));
        assert_eq!(report["pairs"][9]["games"], 30);
        assert_eq!(
            report["bots"][3]["wins"].as_u64().unwrap()
                + report["bots"][4]["wins"].as_u64().unwrap(),
            7 * 30
        );
        let rating = |bot: usize| report["bots"][bot]["rating"].as_f64().unwrap();
        assert!((rating(3) + rating(4) - 3000.0).abs() < 0.1 && rating(0) < rating(3));
        let wins = report["pairs"][9]["wins"].clone();
        let odds = (wins[1].as_f64().unwrap() + 0.5) / (wins[0].as_f64().unwrap() + 0.5);
        assert!(
            (rating(4) - rating(3) - 400.0 * odds.log10()).abs() < 0.1,
            "walkovers say nothing"
        );

        let text = tournament(&home, &bots, &["--games=2"]).stdout;
        for part in [
            "cannot run `./missing`",
            "stderr: no module",
            "easy (2) loses by walkover",
            "bot: shot 9,9",
        ] {
            assert_has(&text, part);
        }
        let note = fs::read_to_string(home.path().join(&files(&home, "forfeited.txt")[0])).unwrap();
        assert_has(&note, "referee: fire 1\n      bot: shot 9,9");
        assert_eq!(
            home.run(&["review", "--json", &files(&home, "forfeited.json")[0]], "").json()["winner"],
            2
        );
    }

    #[test]
    fn forfeits_and_walkovers_are_the_same_on_any_number_of_threads() {
        let (exiting_after, wild) = (exiting_after(400), off_the_board());
        for (bots, games) in [
            (&[&exiting_after, "easy", &wild, "medium"][..], "--games=20"),
            (&[&exiting_after, "easy"], "--games=110"),
        ] {
            let on = |threads| {
                let output = Home::new()
                    .command(&arguments(bots, &[games, "--json"]))
                    .env("RAYON_NUM_THREADS", threads)
                    .output()
                    .unwrap();
                figures(serde_json::from_slice(&output.stdout).unwrap())
            };
            let report = on("1");
            assert!(report["bots"][0]["forfeits"].as_u64() > Some(0));
            assert_eq!(report, on("5"));
        }
    }

    #[test]
    fn a_name_is_text_on_the_terminal_on_the_page_and_in_a_folder() {
        let (home, bot) = (
            Home::new(),
            script(r"printf 'ready <b>../\033[2J&\n'; while read -r _; do echo '<i>'; done"),
        );
        let result = tournament(
            &home,
            &[&bot, "easy", "medium"],
            &["--games=2", "--html=page.html", "--save=games"],
        );
        assert_has(&result.stdout, r"<b>../\u{1b}[2J&");
        let page = fs::read_to_string(home.path().join("page.html")).unwrap();
        assert_has(&page, r"<th>&lt;b&gt;../\u{1b}[2J&amp;</th>");
        assert!(!page.contains("<b>") && !page.contains("<i>") && !page.contains("printf"));
        assert_eq!(files(&home, "1_b_u_1b_2J-forfeited.txt").len(), 4);
    }

    #[test]
    fn namesakes_show_their_files_and_a_missing_script_goes_by_its_own() {
        let home = Home::new();
        for file in ["ada.sh", "bo.sh"] {
            fs::write(home.path().join(file), format!("exec '{PROGRAM}' bot easy")).unwrap();
        }
        let bots = ["cmd:sh ada.sh", "cmd:sh bo.sh", "cmd:sh bo.sh", "easy", "cmd:sh gone.sh"];
        assert_eq!(
            each(&tournament(&home, &bots, &["--games=2", "--json"]).json(), "label"),
            json!(["easy (ada.sh)", "easy (bo.sh)", "easy (bo.sh) (2)", "easy", "gone.sh"])
        );
    }

    #[test]
    fn a_fault_ends_the_full_screen_and_stays_in_the_terminal() {
        let home = Home::new();
        let mut terminal =
            Terminal::open(&home, &["play", "quick", "--name=Ada", "--vs", &off_the_board()]);
        terminal.wait_for("place your fleet");
        terminal.press("\r\r");
        assert_eq!(terminal.finish(), 1);
        assert_has(&terminal.screen(), "bot: shot 9,9\nThe game is saved.");
    }

    #[test]
    fn a_duel_that_is_stopped_prints_what_was_measured() {
        let result = tournament(&Home::new(), &[&off_the_board(), "easy"], &["--json"]);
        let report: Value = serde_json::from_str(&result.stdout).unwrap();
        assert_eq!(
            (result.status, &report["games"], each(&report, "wins")),
            (1, &json!(10), json!([0, 10]))
        );
    }

    /// Starts a tournament, and waits until its last bot hangs. That bot and its child hold the
    /// returned pipe open.
    fn hanging(home: &Home) -> (Child, impl Read + Send + use<>) {
        assert!(
            std::process::Command::new("mkfifo")
                .arg(home.path().join("pipe"))
                .status()
                .unwrap()
                .success()
        );
        let bot = script(
            "echo ready stuck; read -r _; read -r line; [ $line = quit ] && exit; exec 3>pipe; sleep 600 & echo >&3; wait",
        );
        let mut command =
            home.command(&arguments(&["easy", "medium", &bot], &["--games=50", "--json"]));
        let arena = command.env("RAYON_NUM_THREADS", "1").stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = BufReader::new(fs::File::open(home.path().join("pipe")).unwrap());
        pipe.read_line(&mut String::new()).unwrap();
        (arena, pipe)
    }

    #[test]
    fn a_signal_prints_the_table_so_far_and_not_even_sigkill_leaves_a_bot_behind() {
        for signal in [Signal::TERM, Signal::KILL] {
            let home = Home::new();
            let (arena, mut pipe) = hanging(&home);
            kill_process(Pid::from_child(&arena), signal).unwrap();
            let (closed, has_closed) = std::sync::mpsc::channel();
            std::thread::spawn(move || closed.send(pipe.read_to_end(&mut Vec::new()).is_ok()));
            assert_eq!(has_closed.recv_timeout(std::time::Duration::from_secs(50)), Ok(true));
            let output = arena.wait_with_output().unwrap();
            assert_eq!(output.status.code(), None);
            if signal == Signal::TERM {
                let report: Value = serde_json::from_slice(&output.stdout).unwrap();
                assert_eq!(
                    (&report["complete"], &report["pairs"][0]["games"]),
                    (&json!(false), &json!(50))
                );
                assert_eq!(each(&report, "forfeits"), json!([0, 0, 0]));
            }
        }
    }

    #[test]
    fn no_bot_is_blamed_when_the_system_has_no_room() {
        let bot = command(&[PROGRAM, "bot", "easy"]);
        let result = std::process::Command::new("sh")
            .args(["-c", r#"ulimit -n 14; exec "$0" "$@""#, PROGRAM])
            .args(arguments(&[&bot, &bot, &bot], &["--json"]))
            .env("RAYON_NUM_THREADS", "1")
            .output()
            .unwrap();
        assert_has(&String::from_utf8_lossy(&result.stderr), "no room for another bot");
        let report: Value = serde_json::from_slice(&result.stdout).unwrap();
        assert_eq!(
            (result.status.code(), each(&report, "walkover")),
            (Some(1), json!([false, false, false]))
        );
    }

    #[test]
    fn the_example_goes_on_with_its_own_game_though_a_later_one_is_unfinished() {
        let (home, Some(bot)) = (Home::new(), example_bot()) else { return };
        let moves = "random\n0,0\n0,1\n0,2\n0,3\n0,4\n0,5\nquit\n";
        home.run(&["play", "quick", "--brief", "--name=Ada", "--vs", &bot], moves);
        assert_has(&home.run(&["resume", "--brief"], "").stderr, "needs --vs cmd:COMMAND");
        home.run(&["play", "quick", "--brief", "--name=Ada", "--vs=easy"], moves);
        let ended = home.run(&["resume", "--brief", "--vs", &bot], sweep(6, 6));
        assert_has(&ended.stdout, " won the game!");
    }

    #[test]
    fn a_fault_against_a_person_leaves_the_game_to_be_resumed() {
        let home = Home::new();
        let result = home.run(
            &["play", "quick", "--brief", "--name=Ada", "--vs", &off_the_board()],
            "random\n0,0\n0,1\n",
        );
        assert_eq!(result.status, 1);
        assert_has(&result.stderr, "bot: shot 9,9\nThe game is saved.");
        let mended = command(&[PROGRAM, "bot", "easy"]);
        assert_has(
            &home.run(&["resume", "--brief", "--vs", &mended], sweep(6, 6)).stdout,
            " won the game!",
        );
        assert_eq!(
            home.run(&["stats", "--json"], "").json()["boards"][0]["opponents"][0]["opponent"],
            "bot"
        );
    }
}

#[test]
fn a_field_too_large_for_all_to_meet_is_sampled_and_still_ranked_rightly() {
    let broken = command(&[PROGRAM, "--version"]);
    let bots = [&["random"; 34][..], &["medium"; 34], &[broken.as_str()]].concat();
    let report = tournament(&Home::new(), &bots, &["--games=4", "--json"]).json();
    assert_eq!(
        (report["pairs"].as_array().unwrap().len(), &report["complete"]),
        (690, &json!(true))
    );
    let ranks = each(&report, "rank");
    assert!((0..68).all(|bot| (ranks[bot].as_u64() > Some(34)) == (bot < 34)) && ranks[68] == 69);
    let text = tournament(&Home::new(), &bots, &["--games=1"]).stdout;
    assert_has(&text, "69 bots, each against 20 that were drawn by lot");
    assert!(text.lines().count() < 100, "{text}");
}
