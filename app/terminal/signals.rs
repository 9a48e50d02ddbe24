//! Handlers for the signals that terminate or continue the program. Each runs on its own thread.

use std::io::{self, IsTerminal};
use std::thread;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

pub fn on_termination(handler: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    // Catching SIGHUP would undo `nohup`, which always redirects output away from the terminal.
    let hang_up = (io::stdout().is_terminal() || io::stderr().is_terminal()).then_some(SIGHUP);
    listen([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up), handler)
}

pub fn on_continue(mut handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    listen([SIGCONT], move |_| handler())
}

/// Ends the program as if `signal` had never been caught.
pub fn exit_by_signal(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

fn listen(
    signals: impl IntoIterator<Item = i32>,
    handler: impl FnMut(i32) + Send + 'static,
) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || signals.forever().for_each(handler));
    Ok(())
}
