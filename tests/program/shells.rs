//! Job control, signals and completion, under real shells.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::run::{Home, PROGRAM};
use crate::terminal::{self, Terminal};

const PROMPT: &str = "ready>";

/// A shell with job control, in which `battleship` is the program.
fn shell(home: &Home, words: &[&str]) -> Terminal {
    let mut command = terminal::command(home, &[]);
    *command.get_argv_mut() = words.iter().map(Into::into).collect();
    let folder = std::path::Path::new(PROGRAM).parent().unwrap().display();
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    command.env("HOME", home.path());
    command.env("PS1", PROMPT);
    Terminal::running(command, 80, 24)
}

fn bash(home: &Home) -> Terminal {
    let mut bash = shell(home, &["bash", "--norc", "-i"]);
    bash.wait_for(PROMPT);
    bash
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg_and_a_stopped_game_can_be_killed() {
    for (game, private) in [
        ("play", "place your fleet"),
        ("play --text --vs human --name Ada --name Bo", "Placement Board"),
    ] {
        let home = Home::new();
        let mut bash = bash(&home);
        for start in [&format!("battleship {game}\r"), "fg\r"] {
            bash.press(start);
            bash.wait_for(private);
            bash.press("\x1a");
            bash.wait_until("the shell", |bash| {
                let screen = bash.screen();
                !screen.contains(private) && screen.trim_end().ends_with(PROMPT)
            });
            assert!(bash.screen().contains("Stopped"));
        }
        bash.press("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done; echo en''ded\r");
        bash.wait_for("ended");
    }
}

#[test]
fn ctrl_z_without_job_control_does_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play"]);
    terminal.wait_for("place your fleet");
    terminal.press("\x1a\r");
    terminal.wait_for("take your shot");
}

#[test]
fn the_full_screen_leaves_an_ignored_signal_ignored() {
    let home = Home::new();
    let mut terminal = shell(&home, &["sh", "-c", "trap '' HUP; exec battleship play"]);
    terminal.wait_for("place your fleet");
    terminal.signal(Signal::HUP);
    terminal.press("\r");
    terminal.wait_for("take your shot");
    terminal.press("\r");
    terminal.wait_for("fired at");
}

/// Has `disturb` act on an arena of one game, while its bot holds its first answer back.
fn forfeits_after(prelude: &str, move_time: &str, disturb: impl FnOnce(Pid)) -> serde_json::Value {
    let home = Home::with_config("1 1 Raft 1");
    home.write(
        "bot.sh",
        "echo ready x; while read word rest && [ $word != fire ]; do :; done
         echo asked >&2; read go <gate; echo shot 0,0",
    );
    let script = format!(
        "{prelude} mkfifo gate; exec \"$0\" arena game.txt --bot 'cmd:sh bot.sh' --games 1 --json \
         --move-time {move_time}"
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, PROGRAM]).current_dir(home.path());
    let mut arena = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stderr = BufReader::new(arena.stderr.take().unwrap());
    stderr.read_line(&mut String::new()).unwrap();
    let mut gate = std::fs::File::create(home.path().join("gate")).unwrap();
    disturb(Pid::from_child(&arena));
    writeln!(gate).unwrap();
    let report = arena.wait_with_output().unwrap().stdout;
    serde_json::from_slice::<serde_json::Value>(&report).unwrap()["bots"][0]["forfeits"].take()
}

#[test]
fn an_arena_under_nohup_outlives_a_hang_up() {
    let hang_up = |arena| kill_process(arena, Signal::HUP).unwrap();
    assert_eq!(forfeits_after("trap '' HUP;", "60000", hang_up), 0);
}

#[test]
fn no_bot_forfeits_for_a_pause_of_the_arena() {
    let pause_for_longer_than_a_move = |arena| {
        kill_process(arena, Signal::STOP).unwrap();
        waitpid(Some(arena), WaitOptions::UNTRACED).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(4));
        kill_process(arena, Signal::CONT).unwrap();
    };
    assert_eq!(forfeits_after("", "3000", pause_for_longer_than_a_move), 0);
}

#[test]
fn bash_and_zsh_complete_commands_flags_and_files() {
    for (words, setup) in [
        (&["bash", "--norc", "-i"][..], "eval \"$(battleship completions bash)\""),
        (&["zsh", "-f"], "autoload compinit; compinit -uD; source <(battleship completions zsh)"),
    ] {
        if Command::new(words[0]).arg("--version").output().is_err() {
            eprintln!("skipped: {} is not installed", words[0]);
            continue;
        }
        let home = Home::with_config("");
        let mut shell = shell(&home, words);
        shell.press(&format!("{setup}; echo lo''aded\r"));
        shell.wait_for("loaded");
        for (typed, whole) in [
            ("play --v", "play --vs"),
            ("play quick --vs ha", "play quick --vs hard"),
            ("are", "arena"),
            ("game.", "game.txt"),
        ] {
            shell.press(&format!("\x15battleship {typed}\t"));
            shell.wait_for(&format!("battleship {whole}"));
        }
    }
}
