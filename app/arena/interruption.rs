//! Ctrl-C and other termination signals. They stop the games, so that the results so far can be
//! printed.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// The signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn is_asked() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// A second signal ends the program at once.
#[cfg(unix)]
pub fn listen() -> io::Result<()> {
    use crate::terminal::signals;
    signals::on_ending(|signal| {
        let earlier = SIGNAL.swap(signal as usize, Ordering::SeqCst);
        crate::process::end_all();
        if earlier != 0 {
            signals::end_by(signal);
        }
    })
}

/// Without process groups to kill, each bot is stopped after its current move.
#[cfg(not(unix))]
pub fn listen() -> io::Result<()> {
    use signal_hook::consts::SIGINT;
    let has_come = Arc::default();
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&has_come))?;
    signal_hook::flag::register(SIGINT, has_come)?;
    signal_hook::flag::register_usize(SIGINT, Arc::clone(&SIGNAL), SIGINT as usize).map(drop)
}

/// If a signal came, ends the program as if it had never been caught.
pub fn end_if_asked() {
    if is_asked() {
        let _ =
            signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst) as i32);
    }
}
