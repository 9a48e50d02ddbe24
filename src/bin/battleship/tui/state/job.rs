//! Slow work, the disk included, runs on threads of its own and answers with a reply.

use std::path::PathBuf;

use anyhow::Result;
use battleship::analysis::review::Analysis;
use battleship::odds::Odds;

use crate::link::local::Unfinished;
use crate::link::{Delivery, Link};

pub type Job = Box<dyn FnOnce() -> Reply + Send>;

/// Tells a job's reply from those of jobs that no longer matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

pub enum Reply {
    Opened {
        link: Result<Box<Link>>,
        hides_fleets: bool,
    },
    Delivered(Ticket, Option<Delivery>),
    Analysis(Ticket, Analysis),
    Odds(Ticket, Odds),
    Stats(Vec<String>),
    /// The latest game to resume, and any saves that are still to be searched for one.
    Unfinished(Ticket, Option<Unfinished>, Vec<PathBuf>),
    GameInWords(Ticket, String),
    Nothing,
}

impl Ticket {
    pub fn new() -> Self {
        Self(rand::random())
    }
}
