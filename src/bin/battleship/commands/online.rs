//! `battleship host` and `battleship join`.

use anyhow::Result;
use battleship::online::Terms;
use battleship::room::{Action, Duty};

use super::flags::{HostArgs, JoinArgs, PlayerArgs};
use super::play::{check_terminal, show};
use crate::arena::StandIn;
use crate::link::Link;
use crate::link::remote::{self, GamePlan, Venue};
use crate::terminal::{output, qr};

pub fn host(args: HostArgs) -> Result<()> {
    let plan = GamePlan {
        config: args.game.load()?,
        opponent: args.vs,
        terms: Terms { allows_hints: !args.no_hints, seconds_a_turn: args.time_limit },
        venue: args.server.map_or(Venue::OwnServer(args.listen), Venue::Server),
    };
    args.game.note_on_usual_rules().into_iter().for_each(output::note);
    let (has_own_server, mut id) = (matches!(plan.venue, Venue::OwnServer(_)), None);
    play(&args.player, || {
        let link = remote::host(plan)?;
        show_link(&link, args.player.screen.is_text() || args.player.bot.is_some())?;
        id = link.company().map(|company| company.invitation.id);
        Ok(link)
    })?;
    if has_own_server && id.is_some_and(remote::is_awaited) {
        output::note(
            "the game's server has stopped, so your friend waits for your `battleship resume`.",
        );
    }
    Ok(())
}

pub fn join(JoinArgs { link, watch, player }: JoinArgs) -> Result<()> {
    play(&player, || if watch { remote::watch(&link) } else { remote::join(&link) })
}

/// It stays above the full screen, which shows the rest itself.
fn show_link(link: &Link, is_plain: bool) -> Result<()> {
    let Some(company) = link.company() else { return Ok(()) };
    output::print_lines(&[company.invitation.to_string()])?;
    if is_plain {
        if company.is_seat_free() && company.is_reachable_by_others() {
            qr::show(&company.invitation.to_string());
        }
        output::note(company.whereabouts().join(" "));
    }
    Ok(())
}

/// All that can be checked is checked before a game is made, or a seat taken.
fn play(player: &PlayerArgs, open: impl FnOnce() -> Result<Link>) -> Result<()> {
    let stand_in = player.bot.as_ref().map(StandIn::launch).transpose()?;
    check_terminal(player.screen.is_text() || stand_in.is_some())?;
    let mut link = open()?;
    if let Some(name) = &player.name {
        give_name(&mut link, name)?;
    }
    match stand_in {
        Some(stand_in) => stand_in.play(link),
        None => show(link, player.screen),
    }
}

/// Two who have the same name are told apart by their seats.
fn give_name(link: &mut Link, name: &str) -> Result<()> {
    let seat = link.keyboard.holder();
    for name in [name.to_owned(), format!("{name} {}", seat.number())] {
        if link.keyboard.duty() == Duty::Name {
            let _asked_for_if_refused = link.settle(seat, Action::Name(name))?;
        }
    }
    Ok(())
}
