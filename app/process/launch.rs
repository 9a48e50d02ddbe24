//! How another program is started.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::groups;

#[derive(Clone)]
pub struct Launch {
    /// The program, and its arguments.
    pub words: Vec<OsString>,
    /// To run in, if not ours.
    pub folder: Option<PathBuf>,
    /// If so, it gets only our `PATH`.
    pub hides_variables: bool,
}

impl Launch {
    pub fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            folder: None,
            hides_variables: false,
        }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if self.hides_variables {
            command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        }
        command
    }

    /// Gives it `input`, and returns its output. It is killed, with its children, at either limit.
    pub fn output(&self, input: &[u8], max_bytes: u64, timeout: Duration) -> io::Result<Vec<u8>> {
        let mut command = self.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = groups::start(&mut command)?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (mut output, (reading, has_read)) = (Vec::new(), mpsc::channel::<()>());
        thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            scope.spawn(move || {
                let _ = has_read.recv_timeout(timeout);
                groups::kill(&mut child);
            });
            let read = stdout.take(max_bytes).read_to_end(&mut output);
            drop(reading);
            read
        })?;
        Ok(output)
    }
}
