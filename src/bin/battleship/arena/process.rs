//! A bot's process. Threads do the reading and writing, so that no bot can block the referee, and
//! the process ends, with any that it started, when this is dropped or the arena is interrupted.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::contestant::Forfeit;
use crate::terminal::stream::{Received, read_line};

/// Questions that a bot may leave unread, beyond what its pipe holds.
const BACKLOG: usize = 64;

/// A wait is counted in so many slices, and a pause of the arena costs a bot at most one of them.
const PATIENCE_SLICES: u32 = 20;

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub struct Process {
    child: Child,
    input: Option<SyncSender<String>>,
    output: Receiver<Received>,
}

impl Process {
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = {
            let mut running = running();
            command.spawn().inspect(|child| running.push(child.id()))?
        };
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (input, questions) = sync_channel::<String>(BACKLOG);
        let (answers, output) = sync_channel(1);
        thread::spawn(move || {
            questions.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || forward_answers(stdout, &answers));
        Ok(Self { child, input: Some(input), output })
    }

    /// Sends `text` and waits for one line.
    pub fn exchange(&mut self, text: String, patience: Duration) -> Result<String, Forfeit> {
        if let Some(Err(TrySendError::Full(_))) =
            self.input.as_ref().map(|input| input.try_send(text))
        {
            return Err("it has stopped reading its input".to_owned());
        }
        let mut waits =
            (0..PATIENCE_SLICES).map(|_| self.output.recv_timeout(patience / PATIENCE_SLICES));
        let answer = waits.find(|wait| !matches!(wait, Err(RecvTimeoutError::Timeout)));
        match answer.unwrap_or(Err(RecvTimeoutError::Timeout)) {
            Ok(Received::Line(line)) => Ok(line),
            Ok(Received::TooLong) => Err("it sent a line of over 64 KiB".to_owned()),
            Ok(Received::End) | Err(RecvTimeoutError::Disconnected) => {
                Err("it ended without an answer".to_owned())
            }
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "it gave no answer in {} ms. It must be in time, and flush each line.",
                patience.as_millis()
            )),
        }
    }

    /// Sends `text`, closes the input, and gives the bot some time to end by itself.
    pub fn dismiss(mut self, text: String, patience: Duration) {
        let _ = self.input.take().map(|input| input.try_send(text));
        let dismissed = Instant::now();
        while dismissed.elapsed() < patience && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        #[cfg(unix)]
        kill_group(self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
        running.retain(|&id| id != self.child.id());
    }
}

fn forward_answers(stdout: ChildStdout, answers: &SyncSender<Received>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        match read_line(&mut stdout, "\u{feff}") {
            Ok(Received::Line(line)) if line.starts_with('#') => {}
            Ok(Received::End) | Err(_) => return,
            Ok(received) => {
                if answers.send(received).is_err() {
                    return;
                }
            }
        }
    }
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

/// On Unix each bot has a process group of its own, which Ctrl-C does not reach.
pub fn end_all_on_signal() -> io::Result<()> {
    #[cfg(unix)]
    crate::terminal::signals::on_ending(|signal| {
        // The lock is held to the end, so that no bot is started afresh.
        let running = running();
        running.iter().copied().for_each(kill_group);
        crate::terminal::signals::end_by(signal);
    })?;
    Ok(())
}
