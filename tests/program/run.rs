//! Running the program through pipes, in a folder of its own.

use std::path::Path;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship");

pub struct Home(TempDir);

pub struct RunResult {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `config` as `game.txt`.
    pub fn with_config(config: &str) -> Self {
        let home = Self::new();
        home.write("game.txt", config);
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), content).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(PROGRAM);
        command.args(arguments).current_dir(self.path()).env("XDG_STATE_HOME", self.path());
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> RunResult {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        RunResult {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Whether a program that a test needs can be run. On CI a missing one fails the test instead.
#[track_caller]
pub fn is_installed(program: &str) -> bool {
    let probe = std::process::Command::new(program).arg("--version").output();
    let is_found = probe.is_ok_and(|output| output.status.success());
    if !is_found {
        assert!(std::env::var_os("CI").is_none(), "`{program}` is not installed, and CI needs it");
        eprintln!("skipped: `{program}` is not installed");
    }
    is_found
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

impl RunResult {
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// A shot at each cell of a board, one a line.
pub fn sweep(rows: usize, cols: usize) -> String {
    (0..rows * cols).map(|cell| format!("{},{}\n", cell / cols, cell % cols)).collect()
}

/// A finished game in save format 1. It must open, unchanged, in every release.
pub const FORMAT_1: &str = include_str!("../samples/format-1.json");
