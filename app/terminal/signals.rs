//! The signals that end, stop and continue the program.

use std::io;
use std::process::{Command, Stdio};
use std::thread;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// Those that ask the program to end, by the names that a shell knows.
const ENDINGS: [(i32, &str); 4] =
    [(SIGHUP, "HUP"), (SIGINT, "INT"), (SIGQUIT, "QUIT"), (SIGTERM, "TERM")];

/// Has a thread answer each signal to end. One that was ignored, as by `nohup`, stays ignored.
pub fn on_ending(answer: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let ignored = ignored_endings();
    listen(ENDINGS.iter().map(|&(signal, _)| signal).filter(|it| !ignored.contains(it)), answer)
}

/// A continued process runs on whether or not it ignores the signal.
pub fn on_continuing(mut answer: impl FnMut() + Send + 'static) -> io::Result<()> {
    listen([signal_hook::consts::SIGCONT], move |_| answer())
}

/// Ends the program as if `signal` had never been caught.
pub fn end_by(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

fn listen(
    signals: impl IntoIterator<Item = i32>,
    answer: impl FnMut(i32) + Send + 'static,
) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || signals.forever().for_each(answer));
    Ok(())
}

/// Safe Rust cannot ask `sigaction`, and only Linux has `/proc`. But a child inherits what is
/// ignored, and POSIX forbids a shell to trap that. So a shell signals itself, and tells what came.
fn ignored_endings() -> Vec<i32> {
    let script = ENDINGS.map(|(_, name)| format!("trap 'echo {name}' {name}; kill -s {name} $$; "));
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &(script.concat() + ":")]).env_clear().stdin(Stdio::null());
    let Some(told) = shell.output().ok().filter(|told| told.status.success()) else {
        return Vec::new();
    };
    let trapped = String::from_utf8_lossy(&told.stdout);
    let ignored = ENDINGS.iter().filter(|(_, name)| !trapped.contains(name));
    ignored.map(|&(signal, _)| signal).collect()
}
