//! Slow work, the disk included, runs on threads of its own and answers with a reply.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use battleship::analysis::adviser::{Assessment, Contradiction, Position};
use battleship::analysis::review::Analysis;
use battleship::analysis::{Finished, Highlights};
use battleship::odds::Odds;

use crate::client::{Delivery, Link};
use crate::store::listing::Listing;
use crate::unfinished::Unfinished;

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
    Highlights(Ticket, Highlights),
    Why(Ticket, String),
    Stats(Vec<String>),
    /// With any trouble in changing or reading the list.
    Listed(Listing, Option<String>),
    Reviewable(Result<Arc<Finished>>),
    /// What the menu can offer to resume, and any `older` saves that are still to be searched.
    Unfinished {
        search: Ticket,
        game: Option<Unfinished>,
        older: Vec<PathBuf>,
        position: Option<Box<Position>>,
    },
    GameInWords(Ticket, String),
    Forgotten(Result<String>),
    Consulted(Result<Box<Position>>),
    Assessed(Box<Position>, Box<Result<Assessment, Contradiction>>),
    Exported(Result<String, String>),
    Nothing,
}

impl Ticket {
    pub fn new() -> Self {
        Self(rand::random())
    }
}
