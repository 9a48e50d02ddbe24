//! Getting a game ready for the screen, which is slow work.

use anyhow::{Result, ensure};
use battleship::Side;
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
    if link.company().is_some() {
        return name_as(link, &names::recall()[Side::One]);
    }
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

/// Whoever sits here is the menu's first player, in either seat.
pub fn name_as(mut link: Link, name: &str) -> Result<Link> {
    let seat = link.keyboard.holder();
    let chosen = Some(name.trim()).filter(|name| !["", "Player 1"].contains(name));
    let fallbacks = [format!("Player {}", seat.number()), "Friend".to_owned()];
    let mut answer = Ok(());
    for name in chosen.map(String::from).into_iter().chain(fallbacks) {
        if link.keyboard.duty() == Duty::Name {
            answer = link.settle(seat, Action::Name(name))?;
        }
    }
    Ok(answer.map(|()| link)?)
}
