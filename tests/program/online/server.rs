//! `battleship serve`, as a process.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::run::{Home, RunResult};

pub const SERVE: [&str; 3] = ["serve", "--listen=127.0.0.1:0", "--data=data"];

pub struct Server {
    pub home: Home,
    pub port: u16,
    /// Its first line of output.
    pub address: String,
    flags: Vec<String>,
    process: Child,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::in_home(Home::new(), flags)
    }

    pub fn in_home(home: Home, flags: &[&str]) -> Self {
        let mut flags: Vec<String> = flags.iter().map(|&flag| flag.into()).collect();
        // A test's client answers pings only while it is read.
        if !flags.iter().any(|flag| flag.starts_with("--heartbeat")) {
            flags.push("--heartbeat=60000".into());
        }
        let (process, address, port) = launch(&home, &flags);
        Self { home, port, address, flags, process }
    }

    pub fn kill(&mut self) {
        self.stop(Signal::KILL);
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        self.process.wait().unwrap()
    }

    /// On another port. A relay keeps the old one.
    pub fn start_again(&mut self) {
        (self.process, self.address, self.port) = launch(&self.home, &self.flags);
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn database(&self) -> PathBuf {
        self.home.path().join("data/games.sqlite")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    /// The whole response. Each header ends its own line.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let host = if headers.contains("Host:") { "" } else { "Host: localhost\r\n" };
        let request = format!("GET {path} HTTP/1.1\r\n{host}{headers}Connection: close\r\n\r\n");
        let mut response = Vec::new();
        // A refused request is cut off.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into_owned()
    }

    pub fn admin(&self, arguments: &[&str]) -> RunResult {
        self.home.run(&[&["admin", "--data=data"], arguments].concat(), "")
    }

    pub fn health(&self) -> Value {
        serde_json::from_str(self.get("/health", "").split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

fn launch(home: &Home, flags: &[String]) -> (Child, String, u16) {
    let log = home.path().join("log");
    let mut command = home.command(&SERVE);
    command.args(flags).stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
    let (mut process, mut address) = (command.spawn().unwrap(), String::new());
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    let log = std::fs::read_to_string(log).unwrap();
    let (_, after) = log.split_once("address=127.0.0.1:").expect(&log);
    (process, address.trim_end().to_owned(), after.split(' ').next().unwrap().parse().unwrap())
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
