//! `battleship host` and `battleship join`.

use anyhow::Result;
use battleship::room::{Action, Duty};
use battleship::session::Terms;

use super::flags::{HostArgs, JoinArgs, PlayerArgs};
use super::play::{check_terminal, show};
use crate::arena::OnlineBot;
use crate::client::Link;
use crate::remote::{self, Hosting, NewGame};
use crate::terminal::{output, qr};

pub fn host(args: HostArgs) -> Result<()> {
    let plan = NewGame {
        config: args.game.load()?,
        opponent: args.vs,
        terms: Terms { allows_hints: !args.no_hints, seconds_per_turn: args.time_limit },
        hosting: args.server.map_or(Hosting::OwnServer(args.listen), Hosting::Server),
    };
    args.game.note_on_usual_rules().into_iter().for_each(output::note);
    let (has_own_server, mut id) = (matches!(plan.hosting, Hosting::OwnServer(_)), None);
    play(&args.player, || {
        let link = remote::host(plan)?;
        show_link(&link, args.player.screen.is_text() || args.player.bot.is_some())?;
        id = link.online().map(|online| online.invitation.id);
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

/// The link is always printed, so that it stays in the terminal. The full screen shows the rest itself.
fn show_link(link: &Link, is_plain: bool) -> Result<()> {
    let Some(online) = link.online() else { return Ok(()) };
    output::print_lines(&[online.invitation.to_string()])?;
    if is_plain {
        if link.state.is_seat_free() && online.is_reachable_by_others() {
            qr::show(&online.invitation.to_string());
        }
        output::note(online.hosting_in_words(&link.state).join(" "));
    }
    Ok(())
}

/// All that can be checked is checked before a game is made, or a seat taken.
fn play(player: &PlayerArgs, open: impl FnOnce() -> Result<Link>) -> Result<()> {
    let online_bot = player.bot.as_ref().map(OnlineBot::launch).transpose()?;
    check_terminal(player.screen.is_text() || online_bot.is_some())?;
    let mut link = open()?;
    if let Some(name) = &player.name {
        give_name(&mut link, name)?;
    }
    match online_bot {
        Some(online_bot) => online_bot.play(link),
        None => show(link, player.screen),
    }
}

/// Two who have the same name are told apart by their seats.
fn give_name(link: &mut Link, name: &str) -> Result<()> {
    let seat = link.holder();
    for name in [name.to_owned(), format!("{name} {}", seat.number())] {
        if link.duty() == Duty::Name {
            let _asked_for_if_refused = link.act_and_wait(seat, Action::Name(name))?;
        }
    }
    Ok(())
}
