//! Getting a game ready for the screen, which is slow work.

use anyhow::{Result, ensure};
use battleship::room::{Action, Duty};

use super::job::Reply;
use super::request::Request;
use crate::link::Link;
use crate::store::names;

pub const NO_DRAFT: &str = "no layout was found for this fleet. Use --text to place it by hand";

pub fn request(
    open: impl FnOnce() -> Result<Link> + Send + 'static,
    hides_fleets: bool,
) -> Request {
    Request::Open(Box::new(move || Reply::Opened {
        link: open().and_then(prepare).map(Box::new),
        hides_fleets,
    }))
}

/// The screen asks for no names, and begins placing from a whole fleet.
pub fn prepare(mut link: Link) -> Result<Link> {
    for seat in link.keyboard.seats() {
        if link.overview().duty(seat) == Duty::Name {
            let remembered = names::recall();
            for name in [&remembered[seat], &remembered[seat.other()], "Friend"] {
                if link.settle(seat, Action::Name(name.to_owned()))?.is_ok() {
                    break;
                }
            }
        }
        if link.overview().duty(seat) == Duty::Place {
            link.settle(seat, Action::Draft)??;
        }
    }
    let lacks_a_draft = link.keyboard.seen().is_some_and(|seen| seen.draft().is_none());
    ensure!(!(link.keyboard.duty() == Duty::Place && lacks_a_draft), NO_DRAFT);
    Ok(link)
}
