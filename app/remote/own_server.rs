//! The server that `host` runs for one game, when it is given no other.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;

use anyhow::Result;
use battleship::Config;

use crate::server::{self, Limits, Server, ServerSettings};
use crate::store::seats::{self, OwnServer};

/// Not `serve`'s, so that both can run.
const DEFAULT_PORT: u16 = 7411;
/// It counts only while the host is there, waiting.
const ABSENCE_SECONDS: NonZeroU32 = NonZeroU32::new(60 * 60).unwrap();

/// An address that was asked for is used or refused. Otherwise any port will do.
pub fn start(listen: Option<SocketAddr>, config: &Config) -> Result<(Server, OwnServer)> {
    let default = SocketAddr::from((Ipv4Addr::UNSPECIFIED, unclaimed_port()));
    let own = OwnServer { listen: listen.unwrap_or(default), number: rand::random() };
    let limits = Limits {
        max_games: 1,
        max_side: config.size().rows.max(config.size().cols),
        max_ships: config.ships().len(),
        ..Limits::default()
    };
    match listen {
        Some(_) => start_on(own, limits).map_err(server::advise_on_port),
        None => on_any_port(own, limits),
    }
}

/// On its old port if that is free, since the friend's client is trying to reconnect there.
pub fn restart(own: OwnServer) -> Result<(Server, OwnServer)> {
    on_any_port(own, Limits { max_games: 0, ..Limits::default() })
}

/// The friend in an unfinished game is still knocking at its port.
fn unclaimed_port() -> u16 {
    let unfinished = seats::idle().filter(|(_, seat)| !seat.is_over);
    let claimed: Vec<u16> =
        unfinished.filter_map(|(_, seat)| Some(seat.own_server?.listen.port())).collect();
    (DEFAULT_PORT..=u16::MAX).find(|port| !claimed.contains(port)).unwrap_or(0)
}

fn on_any_port(own: OwnServer, limits: Limits) -> Result<(Server, OwnServer)> {
    match start_on(own, limits.clone()) {
        Err(error) if server::is_port_taken(&error) => {
            start_on(OwnServer { listen: SocketAddr::new(own.listen.ip(), 0), ..own }, limits)
        }
        started => started,
    }
}

fn start_on(own: OwnServer, limits: Limits) -> Result<(Server, OwnServer)> {
    let limits = Limits { absence: ABSENCE_SECONDS, ..limits };
    let server = Server::start(ServerSettings::new(own.listen, own.folder()?, limits))?;
    let listen = server.origin().listening;
    Ok((server, OwnServer { listen, ..own }))
}
