//! A network that a test can break: it passes bytes between its own port and a server's.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

pub struct Relay {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    target: Option<u16>,
    /// Each with whether it has gone dead.
    connections: Vec<([TcpStream; 2], Arc<AtomicBool>)>,
    made: usize,
}

impl Relay {
    pub fn to(port: u16) -> Self {
        Self::closing_idle(port, None)
    }

    /// As a proxy does, when nothing has passed in one direction for so long.
    pub fn closing_idle(port: u16, after: Option<Duration>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State { target: Some(port), ..State::default() }));
        let relay = Self { port: listener.local_addr().unwrap().port(), state: state.clone() };
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                let far = state.target.map(|port| TcpStream::connect(("127.0.0.1", port)));
                let (Some(Ok(far)), is_dropping) = (far, Arc::default()) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let _ = (from.set_read_timeout(after), from.set_nodelay(true));
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let is_dropping = Arc::clone(&is_dropping);
                    thread::spawn(move || pass(from, to, &is_dropping));
                }
                state.connections.push(([near, far], is_dropping));
                state.made += 1;
            }
        });
        relay
    }

    /// With `None`, new connections are turned away.
    pub fn redirect_to(&self, port: Option<u16>) {
        self.state.lock().unwrap().target = port;
    }

    pub fn close_all(&self) {
        for (ends, _) in self.state.lock().unwrap().connections.drain(..) {
            ends.iter().for_each(|end| drop(end.shutdown(Shutdown::Both)));
        }
    }

    /// The connections stay open, and nothing passes through them any more.
    pub fn drop_traffic(&self) {
        let state = self.state.lock().unwrap();
        state
            .connections
            .iter()
            .for_each(|(_, is_dropping)| is_dropping.store(true, Ordering::SeqCst));
    }

    pub fn connections_made(&self) -> usize {
        self.state.lock().unwrap().made
    }
}

fn pass(mut from: TcpStream, mut to: TcpStream, is_dropping: &AtomicBool) {
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut chunk) {
        if !is_dropping.load(Ordering::SeqCst) && to.write_all(&chunk[..length]).is_err() {
            break;
        }
    }
    if !is_dropping.load(Ordering::SeqCst) {
        let _ = to.shutdown(Shutdown::Both);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.redirect_to(None);
        self.close_all();
    }
}
