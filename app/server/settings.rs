//! What a server is started with.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use axum::http::HeaderName;

use super::limits::Limits;
use crate::address::ServerUrl;
use crate::store::state_folder;

const DEFAULT_PORT: u16 = 7410;

pub struct ServerSettings {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub url: Option<ServerUrl>,
    /// Behind a proxy, the header in which it names its caller.
    pub address_header: Option<HeaderName>,
    pub password_file: Option<PathBuf>,
    pub limits: Limits,
}

impl ServerSettings {
    /// With no proxy and no password.
    pub fn new(listen: SocketAddr, data: PathBuf, limits: Limits) -> Self {
        Self { listen, data, url: None, address_header: None, password_file: None, limits }
    }
}

/// Hosting services name the port in `PORT`.
pub fn usual_address(is_for_others: bool) -> Result<SocketAddr> {
    let port = match std::env::var("PORT").unwrap_or_default().trim() {
        "" => DEFAULT_PORT,
        port => port.parse().map_err(|_| {
            anyhow!("the variable PORT is `{port}`. Set it to a number up to 65535, or unset it")
        })?,
    };
    Ok((if is_for_others { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port).into())
}

pub fn data_folder(given: Option<PathBuf>) -> Result<PathBuf> {
    given.map_or_else(|| state_folder::path().map(|it| it.join("server")), Ok)
}
