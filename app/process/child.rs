//! A bot's process. Threads do its I/O, so that no bot can block the referee. Dropping it kills the
//! process and its children.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStderr, ChildStdout, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::groups;
use super::launch::Launch;
use super::running_bot::Forfeit;
use super::transcript::Transcript;
use crate::terminal::stream::{Received, read_line};

/// How many requests a bot may leave unread, beyond what its pipe holds.
const BACKLOG: usize = 64;

/// A timeout is waited out in slices, so that suspending the arena costs a bot at most one slice.
const TIMEOUT_SLICES: u32 = 20;

/// A killed bot's standard error stays open if a process that it started has survived.
const STDERR_TIMEOUT: Duration = Duration::from_millis(500);

/// Where a bot's standard error goes.
#[derive(Clone, Copy, PartialEq)]
pub enum ErrorOutput {
    Inherit,
    /// The last lines are kept, and shown with a fault.
    Capture,
}

/// The system lacked the processes, files or memory to start a bot. The bot is not to blame.
#[derive(Debug, thiserror::Error)]
#[error(
    "the system has no room for another bot. Close other programs, raise `ulimit`, or set RAYON_NUM_THREADS lower"
)]
pub struct OutOfResources;

impl OutOfResources {
    pub(super) fn is_cause_of(error: &io::Error) -> bool {
        #[cfg(unix)]
        if let Some(rustix::io::Errno::MFILE | rustix::io::Errno::NFILE) =
            rustix::io::Errno::from_io_error(error)
        {
            return true;
        }
        matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
    }
}

pub struct Process {
    child: Child,
    input: Option<SyncSender<String>>,
    output: Receiver<Received>,
    stderr_tail: Receiver<Transcript>,
}

impl Process {
    pub fn start(launch: &Launch, error_output: ErrorOutput) -> io::Result<Self> {
        let errors =
            if error_output == ErrorOutput::Capture { Stdio::piped() } else { Stdio::inherit() };
        let mut child = groups::start(
            launch.command().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors),
        )?;
        let (stderr_sender, stderr_tail) = sync_channel(1);
        let stderr = child.stderr.take();
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (input, requests) = sync_channel::<String>(BACKLOG);
        let (answers, output) = sync_channel(1);
        // Made before the threads, so that the child is killed if one cannot be spawned.
        let process = Self { child, input: Some(input), output, stderr_tail };
        if let Some(stderr) = stderr {
            thread::Builder::new().spawn(move || stderr_sender.send(read_tail(stderr)))?;
        }
        thread::Builder::new()
            .spawn(move || requests.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || forward_answers(stdout, &answers))?;
        Ok(process)
    }

    /// Sends `text` and waits for one line.
    pub fn exchange(&mut self, text: String, timeout: Duration) -> Result<String, Forfeit> {
        if let Some(Err(TrySendError::Full(_))) =
            self.input.as_ref().map(|input| input.try_send(text))
        {
            return Err("it has stopped reading its input".to_owned());
        }
        let answer = (0..TIMEOUT_SLICES)
            .map(|_| self.output.recv_timeout(timeout / TIMEOUT_SLICES))
            .find(|wait| !matches!(wait, Err(RecvTimeoutError::Timeout)));
        match answer.unwrap_or(Err(RecvTimeoutError::Timeout)) {
            Ok(Received::Line(line)) => Ok(line),
            Ok(Received::TooLong) => Err("it sent a line of over 64 KiB".to_owned()),
            Ok(Received::End) | Err(RecvTimeoutError::Disconnected) => {
                Err("it ended without an answer".to_owned())
            }
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "it gave no answer in {} ms. It must be in time, and flush each line.",
                timeout.as_millis()
            )),
        }
    }

    /// Kills the process, and returns the last lines of its standard error.
    pub fn into_stderr_tail(mut self) -> Transcript {
        let receiver = std::mem::replace(&mut self.stderr_tail, sync_channel(0).1);
        drop(self);
        receiver.recv_timeout(STDERR_TIMEOUT).unwrap_or_default()
    }

    /// Sends `text`, closes the input, and gives the bot some time to end by itself.
    pub fn shut_down(mut self, text: String, timeout: Duration) {
        let _ = self.input.take().map(|input| input.try_send(text));
        let started = Instant::now();
        while started.elapsed() < timeout && groups::is_running(&mut self.child) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        groups::kill(&mut self.child);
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

fn read_tail(stderr: ChildStderr) -> Transcript {
    let (mut stderr, mut tail) = (BufReader::new(stderr), Transcript::default());
    loop {
        match read_line(&mut stderr, "") {
            Ok(Received::Line(line)) => tail.push("stderr", line),
            Ok(Received::TooLong) => {}
            Ok(Received::End) | Err(_) => return tail,
        }
    }
}
