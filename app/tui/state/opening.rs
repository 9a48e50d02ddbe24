//! Getting a game ready for the screen, which is slow work.

use anyhow::{Result, ensure};
use battleship::room::{Action, Duty};

use super::job::Reply;
use super::request::Request;
use crate::client::Link;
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

/// At one keyboard the screen asks for no names, and begins placing from a whole fleet.
pub fn prepare(mut link: Link) -> Result<Link> {
    if link.online().is_some() {
        return name_as_before(link);
    }
    for seat in link.state.seats.sides() {
        if link.overview().duty(seat) == Duty::Name {
            let remembered = names::load();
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
    let lacks_a_draft = link.seen().is_some_and(|seen| seen.draft().is_none());
    ensure!(!(link.duty() == Duty::Place && lacks_a_draft), NO_DRAFT);
    Ok(link)
}

/// Whoever sits here is the menu's first player, in either seat. With no such name, the screen asks.
fn name_as_before(mut link: Link) -> Result<Link> {
    if let Some(name) = names::own().filter(|_| link.duty() == Duty::Name) {
        let _asked_for_if_refused = link.settle(link.holder(), Action::Name(name))?;
    }
    Ok(link)
}
