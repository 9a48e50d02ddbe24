//! The voyage's chart, on which a mission is chosen.

use battleship::analysis::Voyage;
use battleship::analysis::mission::{MISSIONS, Mission};

use super::command::Command;
use super::job::{Job, Reply};
use super::opening;
use super::request::Request;
use crate::client::local;
use crate::store::summaries;

/// So many fit the narrowest window.
pub const MISSIONS_PER_ROW: usize = 6;

#[derive(Default)]
pub struct Chart {
    /// `None` while the saved games are being read.
    pub voyage: Option<Voyage>,
    /// An index of `MISSIONS`.
    pub focus: usize,
    pub problem: Option<String>,
    pub jobs: Vec<Job>,
}

impl Chart {
    pub fn open() -> Box<Self> {
        let read: Job = Box::new(|| Reply::Voyage(summaries::voyage()));
        Box::new(Self { jobs: vec![read], ..Self::default() })
    }

    pub fn mission(&self) -> &'static Mission {
        &MISSIONS[self.focus]
    }

    pub fn receive(&mut self, reply: Reply) {
        if let Reply::Voyage(voyage) = reply {
            (self.focus, self.voyage) = (voyage.next() - 1, Some(voyage));
        }
    }

    pub fn handle(&mut self, command: Command) -> Option<Request> {
        self.problem = None;
        match command {
            Command::Back => return Some(Request::Menu),
            Command::Quit => return Some(Request::Quit),
            Command::Move(down, right) => {
                let step = down * MISSIONS_PER_ROW as isize + right;
                self.focus = self.focus.saturating_add_signed(step).min(MISSIONS.len() - 1);
            }
            Command::Pick(index) if index != self.focus => self.focus = index,
            Command::Pick(_) | Command::Confirm => {
                let mission = self.mission();
                return Some(opening::request(move || local::mission(mission), false));
            }
            _ => {}
        }
        None
    }
}
