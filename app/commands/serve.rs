//! `battleship serve`.

use std::io::{self, Write};

use anyhow::Result;

use super::flags::{self, ServeArgs};
use crate::server::{self, Server, ServerSettings};
use crate::terminal::{output, qr};

pub fn run(args: ServeArgs) -> Result<()> {
    let ServeArgs {
        listen,
        lan,
        data,
        url,
        behind_proxy,
        address_header,
        password_file,
        open,
        health_check,
        limits,
    } = args;
    let listen = listen.map_or_else(|| server::usual_address(lan), Ok)?;
    if health_check {
        return server::check_health(listen);
    }
    for name in flags::unknown_variables() {
        output::print_stderr(format_args!(
            "warning: {name} is not a setting. `battleship serve --help` lists them."
        ));
    }
    let settings = ServerSettings {
        listen,
        data: server::data_folder(data)?,
        url,
        address_header: behind_proxy.then_some(address_header),
        password_file,
        limits,
    };
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
    // A log that cannot be written, as on a full disk, must not stop the server.
    log.log_internal_errors(false).init();
    let wait_for_signal = listen_for_signal()?;
    let server = Server::start(settings).map_err(server::advise_on_port)?;
    announce(&server, open)?;
    wait_for_signal(&server);
    tracing::info!("stopping");
    Ok(())
}

fn announce(server: &Server, opens_browser: bool) -> Result<()> {
    let origin = server.origin();
    let address = origin.for_others().cloned().unwrap_or_else(|| origin.for_this_machine());
    writeln!(io::stdout(), "{address}")?;
    match origin.for_others() {
        Some(address) => qr::show(&address.to_string()),
        None if origin.listening.ip().is_loopback() => {
            output::note("only this machine can reach it. Add --lan for others on your network.")
        }
        None => output::note("this machine is on no network, so nobody else can reach it."),
    }
    for other in origin.on_the_network.iter().filter(|&other| *other != address) {
        output::note(format_args!("it is also at {other}"));
    }
    output::note(format_args!(
        "to make a game on it, open that, or run `battleship host --server {address}`."
    ));
    if opens_browser && let Err(error) = open::that_detached(address.to_string()) {
        output::note(format_args!(
            "no browser could be opened: {error}. Open the address yourself."
        ));
    }
    Ok(())
}

#[cfg(unix)]
fn listen_for_signal() -> Result<impl FnOnce(&Server)> {
    let (signalled, signals) = std::sync::mpsc::channel();
    crate::terminal::signals::on_termination(move |signal| _ = signalled.send(signal))?;
    Ok(move |_: &Server| _ = signals.recv())
}

#[cfg(not(unix))]
fn listen_for_signal() -> Result<impl FnOnce(&Server)> {
    Ok(|server: &Server| drop(server.block_on(tokio::signal::ctrl_c())))
}
