//! Raw mode, in which keys arrive one by one, and Ctrl-C and Ctrl-Z are keys like any other.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal;

/// The longest wait for a key. A hang-up is checked for then, since SIGHUP does not reach every process.
const MAX_WAIT: Duration = Duration::from_millis(80);
const PANIC_STATUS: i32 = 101;

/// Set whenever a wait for a key has ended.
static IS_READING: AtomicBool = AtomicBool::new(false);

pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Enables raw mode, even if a shell has reset the terminal since the last call.
pub fn enter() -> io::Result<()> {
    const FOREGROUND_CHECK: Duration = Duration::from_millis(50);
    // Changing the mode from the background would stop the program, and `kill` could not end it.
    while is_in_background() {
        std::thread::sleep(FOREGROUND_CHECK);
    }
    // Leaving raw mode even for a moment would let a Ctrl-Z stop the program with its screen up.
    if terminal::is_raw_mode_enabled()? && is_really_raw() {
        return Ok(());
    }
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()
}

pub fn leave() {
    let _ = terminal::disable_raw_mode();
}

/// After a panic on any thread, calls `restore`, prints the message and exits.
pub fn on_panic(restore: fn()) {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
        // The other threads would go on drawing on the shell's screen.
        std::process::exit(PANIC_STATUS);
    }));
}

/// Handles termination signals. A background job just exits, since the shell owns the terminal.
#[cfg(unix)]
pub fn on_termination(mut handler: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    use super::signals;
    signals::on_termination(move |signal| match is_in_background() {
        true => signals::exit_by_signal(signal),
        false => handler(signal),
    })
}

/// Suspends the program as Ctrl-Z would. Without job control the system drops the signal, but only
/// if SIGTSTP has no handler, so never install one.
#[cfg(unix)]
pub fn stop_job() -> io::Result<()> {
    // Under a launcher the shell waits for the whole group, not just for us.
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
}

/// Crossterm waits for ever for the end of a paste, and takes Ctrl-C for part of it. While it is
/// stuck so, this has the terminal send Ctrl-C as a signal.
#[cfg(unix)]
pub fn watch_for_an_endless_paste() {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};
    const NO_KEY: u8 = if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xff };
    let send_signal = |is_on: bool| {
        let Ok(mut modes) = tcgetattr(io::stdin()) else { return };
        if !modes.local_modes.contains(LocalModes::ICANON) && !is_in_background() {
            modes.local_modes.set(LocalModes::ISIG, is_on);
            modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
            modes.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        }
    };
    std::thread::spawn(move || {
        // One quiet spell may only mean that the program was stopped.
        let (mut was_quiet, mut was_stuck) = (false, false);
        loop {
            std::thread::sleep(MAX_WAIT + MAX_WAIT / 4);
            let is_quiet = !IS_READING.swap(false, Ordering::Relaxed);
            let is_stuck = std::mem::replace(&mut was_quiet, is_quiet) && is_quiet;
            if std::mem::replace(&mut was_stuck, is_stuck) != is_stuck {
                send_signal(is_stuck);
            }
        }
    });
}

/// Waits for the next event. Fails once the terminal has gone.
pub fn next_event() -> io::Result<Event> {
    loop {
        if let Some(event) = event_within(MAX_WAIT)? {
            return Ok(event);
        } else if !io::stdin().is_terminal() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
}

/// Skips key releases, which Windows reports.
pub fn event_within(timeout: Duration) -> io::Result<Option<Event>> {
    while event::poll(timeout).inspect(|_| IS_READING.store(true, Ordering::Relaxed))? {
        match event::read()? {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            // Some terminals send Backspace as 0x08.
            Event::Key(key) if control_letter(key) == Some('h') => {
                return Ok(Some(Event::Key(KeyCode::Backspace.into())));
            }
            event => return Ok(Some(event)),
        }
    }
    Ok(None)
}

/// The `c` of Ctrl-C.
pub fn control_letter(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers == KeyModifiers::CONTROL)
}

pub fn is_unmodified(key: KeyEvent) -> bool {
    // AltGr, which some keyboards need for plain characters, arrives as both modifiers.
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    modifiers.is_empty() || modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT
}

/// The character that a key types, with `\n` for Enter.
pub fn character(key: KeyEvent) -> Option<char> {
    match key.code {
        _ if control_letter(key) == Some('j') => Some('\n'),
        _ if !is_unmodified(key) => None,
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(unix)]
fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != rustix::process::getpgrp())
}

#[cfg(not(unix))]
fn is_in_background() -> bool {
    false
}

/// A shell may have changed the mode behind crossterm's back.
#[cfg(unix)]
fn is_really_raw() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};
    tcgetattr(io::stdin()).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ISIG))
}

#[cfg(not(unix))]
fn is_really_raw() -> bool {
    true
}
