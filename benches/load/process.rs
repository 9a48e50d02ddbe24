//! A server or a relay in a process of its own, and what Linux says that it has used.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    child: Child,
    pub port: u16,
}

impl Process {
    /// With its usual limits, but for the count of sockets. Each client claims its own address.
    pub fn server(data: &Path) -> Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
        command.args(["serve", "--listen=127.0.0.1:0", "--behind-proxy", "--max-sockets=1000000"]);
        Self::start(
            command.arg("--data").arg(data).stderr(std::fs::File::create(data.join("log"))?),
        )
    }

    pub fn relay() -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).arg("--be-the-relay"))
    }

    /// This program again, to play a part of the games. Once they are set up, it prints lists of
    /// their moves' delays, in microseconds.
    pub fn clients(port: u16, part: usize) -> Result<(Self, Lines<BufReader<ChildStdout>>)> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(std::env::args().skip(1))
            .args([format!("--part={part}"), format!("--port={port}")]);
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().context("no output")?).lines();
        Ok((Self { child, port }, lines))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let (mut child, mut address) = (command.stdout(Stdio::piped()).spawn()?, String::new());
        BufReader::new(child.stdout.take().context("no output")?).read_line(&mut address)?;
        let port = address.trim_end_matches(['/', '\n']).rsplit(':').next().unwrap_or_default();
        Ok(Self { port: port.parse().context("it printed no address")?, child })
    }

    /// Of all its threads, in the kernel too.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = self.read("stat")?;
        let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        Ok(TICK * times.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn peak_mebibytes(&self) -> Result<u64> {
        let status = self.read("status")?;
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(peak.context("no peak of memory")?.parse::<u64>()? / 1024)
    }

    pub fn stored_games(&self) -> Result<usize> {
        let health: serde_json::Value =
            serde_json::from_str(&request(self.port, "GET /health", "", "")?.1)?;
        Ok(serde_json::from_value(health["stored_games"].clone())?)
    }

    fn read(&self, file: &str) -> Result<String> {
        let path = format!("/proc/{}/{file}", self.child.id());
        std::fs::read_to_string(path).context("this benchmark needs Linux's /proc")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Returns whether it was granted, and the body.
pub fn request(port: u16, line: &str, from: &str, body: &str) -> Result<(bool, String)> {
    let (mut stream, mut response) =
        (std::net::TcpStream::connect(("127.0.0.1", port))?, String::new());
    let headers =
        format!("Host: localhost\r\nX-Forwarded-For: {from}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{line} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes())?;
    stream.read_to_string(&mut response)?;
    let (head, body) = response.split_once("\r\n\r\n").context("no response")?;
    Ok((head.contains(" 200 "), body.to_owned()))
}

pub fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}
