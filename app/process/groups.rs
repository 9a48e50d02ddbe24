//! Makes sure that no bot outlives this program.
//!
//! On Unix each bot leads a process group. A watchdog shell is sent the list of groups whenever it
//! changes, and kills them when its input closes, which happens even if we get SIGKILL.

use std::io::{self, Write};
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
struct Registry {
    groups: Vec<u32>,
    watchdog: Option<Child>,
    is_closed: bool,
}

static REGISTRY: LazyLock<Mutex<Registry>> =
    LazyLock::new(|| Mutex::new(Registry { watchdog: spawn_watchdog(), ..Registry::default() }));

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    set_new_group(command);
    let mut registry = lock_registry();
    if registry.is_closed {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let child = command.spawn()?;
    registry.groups.push(child.id());
    registry.update_watchdog();
    Ok(child)
}

/// Does not reap the child on Unix, so that its ID cannot be reused before [`kill`].
pub(super) fn is_running(child: &mut Child) -> bool {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(waitid(WaitId::Pid(Pid::from_child(child)), peek), Ok(None))
    }
    #[cfg(not(unix))]
    matches!(child.try_wait(), Ok(None))
}

/// Kills the child and its process group.
pub(super) fn kill(child: &mut Child) {
    kill_group(child.id());
    let _ = child.kill();
    // Unregister before reaping, which frees the ID for another process.
    {
        let mut registry = lock_registry();
        registry.groups.retain(|&group| group != child.id());
        registry.update_watchdog();
    }
    let _ = child.wait();
}

/// Kills every bot, and lets no other start.
#[cfg(unix)]
pub fn kill_all() {
    let mut registry = lock_registry();
    registry.is_closed = true;
    registry.groups.iter().copied().for_each(kill_group);
}

fn lock_registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Registry {
    fn update_watchdog(&mut self) {
        let line: String =
            self.groups.iter().map(|group| format!("-{group} ")).chain(["\n".to_owned()]).collect();
        if let Some(input) = self.watchdog.as_mut().and_then(|watchdog| watchdog.stdin.as_mut()) {
            let _ = input.write_all(line.as_bytes());
        }
    }
}

/// Without a watchdog, a bot has to notice the end of its input.
fn spawn_watchdog() -> Option<Child> {
    use std::process::Stdio;
    const SCRIPT: &str =
        "trap '' HUP INT TERM; while read -r line; do groups=$line; done; kill -s KILL -- $groups";
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", SCRIPT])
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    set_new_group(&mut shell);
    cfg!(unix).then(|| shell.spawn().ok()).flatten()
}

/// Gives the process its own group, so that Ctrl-C does not reach it.
fn set_new_group(_command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(_command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(_command, CREATE_NEW_PROCESS_GROUP);
    }
}

fn kill_group(_leader: u32) {
    #[cfg(unix)]
    if let Some(group) = i32::try_from(_leader).ok().and_then(rustix::process::Pid::from_raw) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
}
