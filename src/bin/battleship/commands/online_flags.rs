//! The flags of `serve`, `host` and `join`.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::server::Limits;
use crate::server::address::ServerUrl;

#[derive(Args)]
pub struct ServeArgs {
    /// Where to listen; port 0 picks a free one [default: 127.0.0.1:7410]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    pub listen: Option<SocketAddr>,
    /// Listen on every network of this machine, on port 7410
    #[arg(long, conflicts_with = "listen")]
    pub lan: bool,
    /// Where to keep the games [default: in the state folder]
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub data: Option<PathBuf>,
    /// The address that players use, if it is a proxy's or a tunnel's
    #[arg(long, value_name = "PUBLIC_URL")]
    pub url: Option<ServerUrl>,
    /// Believe the last address in X-Forwarded-For; only if nothing but the proxy can connect
    #[arg(long)]
    pub behind_proxy: bool,
    /// Open the address in a browser
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub limits: Limits,
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let by_number = text.replacen("localhost:", "127.0.0.1:", 1);
    by_number.parse().map_err(|_| "expected an address and a port, such as 127.0.0.1:7410")
}
