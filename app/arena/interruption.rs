//! Ctrl-C and other termination signals. They stop the games, so that the results so far can be
//! printed.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// The signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn is_requested() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// A second signal ends the program at once.
#[cfg(unix)]
pub fn listen() -> io::Result<()> {
    use crate::terminal::signals;
    signals::on_termination(|signal| {
        let earlier = SIGNAL.swap(signal as usize, Ordering::SeqCst);
        crate::process::kill_all();
        if earlier != 0 {
            signals::exit_by_signal(signal);
        }
    })
}

/// Without process groups to kill, each bot is stopped after its current move.
#[cfg(not(unix))]
pub fn listen() -> io::Result<()> {
    use signal_hook::consts::SIGINT;
    let was_received = Arc::default();
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&was_received))?;
    signal_hook::flag::register(SIGINT, was_received)?;
    signal_hook::flag::register_usize(SIGINT, Arc::clone(&SIGNAL), SIGINT as usize).map(drop)
}

/// If a signal came, ends the program as if it had never been caught.
pub fn exit_if_requested() {
    if is_requested() {
        let _ =
            signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst) as i32);
    }
}
