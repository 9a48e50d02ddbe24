//! Job control, signals and completion, under real shells.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::run::{Home, PROGRAM, is_installed};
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
    if !is_installed("bash") {
        return;
    }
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

/// An arena of one game, whose bot waits before its first shot until a line is written to `gate`.
const GATED_ARENA: &str = "arena game.txt --bot 'cmd:sh bot.sh' --games 1 --json";

fn home_with_gated_bot() -> Home {
    let home = Home::with_config("1 1 Raft 1");
    home.write(
        "bot.sh",
        "echo ready x
         while read word rest; do case $word in
             place) echo layout h 0,0;;
             fire) read go <gate; echo shot 0,0;;
         esac; done",
    );
    assert!(Command::new("mkfifo").arg(home.path().join("gate")).status().unwrap().success());
    home
}

/// Blocks until the bot has been asked to fire.
fn open_gate(home: &Home) -> File {
    File::create(home.path().join("gate")).unwrap()
}

fn forfeits(report: &[u8]) -> serde_json::Value {
    serde_json::from_slice::<serde_json::Value>(report).unwrap()["bots"][0]["forfeits"].take()
}

#[test]
fn an_arena_under_nohup_outlives_a_hang_up() {
    let home = home_with_gated_bot();
    let line = format!("exec nohup battleship {GATED_ARENA} --move-time 60000 >report.json 2>log");
    let mut terminal = shell(&home, &["sh", "-c", &line]);
    let mut gate = open_gate(&home);
    terminal.signal(Signal::HUP);
    writeln!(gate).unwrap();
    assert!(terminal.child.wait().unwrap().success());
    assert_eq!(forfeits(&std::fs::read(home.path().join("report.json")).unwrap()), 0);
}

#[test]
fn an_arena_on_a_terminal_prints_its_results_after_a_hang_up() {
    let home = home_with_gated_bot();
    let line = format!("exec battleship {GATED_ARENA} --bot easy --bot easy --move-time 60000");
    let mut terminal = shell(&home, &["sh", "-c", &line]);
    let _gate = open_gate(&home);
    terminal.signal(Signal::HUP);
    terminal.wait_for(r#""complete":false"#);
}

#[test]
fn no_bot_forfeits_for_a_pause_of_the_arena() {
    let home = home_with_gated_bot();
    let start = |arguments: &str| {
        let line = format!("exec \"$0\" {arguments} --move-time 2000");
        let mut shell = Command::new("sh");
        shell.args(["-c", &line, PROGRAM]).current_dir(home.path());
        shell.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    };
    let arena = start(GATED_ARENA);
    let (mut gate, pid) = (open_gate(&home), Pid::from_child(&arena));
    kill_process(pid, Signal::STOP).unwrap();
    waitpid(Some(pid), WaitOptions::UNTRACED).unwrap();
    // The pause lasts until a second arena, with the same move time, has timed its bot out.
    let control = start(&GATED_ARENA.replace("sh bot.sh", "sh -c \"echo ready x; sleep 600\""));
    assert_eq!(forfeits(&control.wait_with_output().unwrap().stdout), 1);
    kill_process(pid, Signal::CONT).unwrap();
    writeln!(gate).unwrap();
    assert_eq!(forfeits(&arena.wait_with_output().unwrap().stdout), 0);
}

#[test]
fn bash_and_zsh_complete_commands_flags_and_files() {
    for (words, setup) in [
        (&["bash", "--norc", "-i"][..], "eval \"$(battleship completions bash)\""),
        (&["zsh", "-f"], "autoload compinit; compinit -uD; source <(battleship completions zsh)"),
    ] {
        if !is_installed(words[0]) {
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
