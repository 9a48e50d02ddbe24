//! Running the program in a pseudo-terminal, and reading its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::run::{Home, PROGRAM};

/// Only a broken program makes a test wait this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// Every byte that the program has sent.
    pub received: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// An 80×24 terminal that runs the program.
    pub fn open(home: &Home, arguments: &[&str]) -> Self {
        Self::of_size(home, arguments, 80, 24)
    }

    pub fn of_size(home: &Home, arguments: &[&str], cols: u16, rows: u16) -> Self {
        Self::running(command(home, arguments), cols, rows)
    }

    pub fn running(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 1000);
        Self { child, master: pair.master, parser, received: Vec::new(), keyboard, output }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn paste(&mut self, text: &str) {
        assert!(self.parser.screen().bracketed_paste());
        self.press(&format!("\x1b[200~{text}\x1b[201~"));
    }

    pub fn signal(&self, signal: Signal) {
        let process = Pid::from_raw(self.child.process_id().unwrap().try_into().unwrap());
        kill_process(process.unwrap(), signal).unwrap();
    }

    /// Waits for `text`, and clicks so many columns and rows from where it starts.
    #[track_caller]
    pub fn click(&mut self, text: &str, right: usize, down: usize) {
        self.wait_for(text);
        let mut rows = self.parser.screen().rows(0, u16::MAX).enumerate();
        let (x, y) =
            rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y))).unwrap();
        drop(rows);
        let at = format!("{};{}", x + right + 1, y + down + 1);
        self.press(&format!("\x1b[<0;{at}M\x1b[<0;{at}m"));
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.screen().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        while !condition(self) {
            assert!(self.receive(TIMEOUT), "no {what:?} on the screen:\n{}", self.screen());
        }
    }

    /// Waits for the program to end, and gives its exit status.
    pub fn finish(&mut self) -> u32 {
        while self.receive(TIMEOUT) {}
        let has_ended = self.output.try_recv() == Err(mpsc::TryRecvError::Disconnected);
        assert!(has_ended, "the program is still running:\n{}", self.screen());
        self.child.wait().unwrap().exit_code()
    }

    /// Whether more output came in time.
    pub fn receive(&mut self, timeout: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(timeout) else { return false };
        self.parser.process(&chunk);
        self.received.extend(chunk);
        true
    }
}

pub fn command(home: &Home, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments);
    command.cwd(home.path());
    command.env_clear();
    command.env("XDG_STATE_HOME", home.path());
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
