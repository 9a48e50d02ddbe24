//! Accepting connections. `axum::serve` would wait for ever for a request that never ends.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tower_layer::Layer;

use super::limits::LARGEST_MESSAGE;
use super::rate_limit::Counter;
use super::routes::{self, Peer};
use super::service::Service;

/// After a restart, every client comes back at once.
const BACKLOG: u32 = 4096;
/// Connections that are not, or not yet, WebSockets.
const MOST_PLAIN_CONNECTIONS: usize = 2048;
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(10);
const TIME_FOR_A_PLAIN_CONNECTION: Duration = Duration::from_secs(120);
/// Accepting fails while the process has no files left.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // It lets a restart have its port back. On Windows it would let another program take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub fn is_port_taken(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::AddrInUse)
}

pub fn advise_on_port(error: anyhow::Error) -> anyhow::Error {
    match is_port_taken(&error) {
        true => anyhow::anyhow!("{error}: the port is taken. Choose another with --listen"),
        false => error,
    }
}

pub async fn accept(listener: TcpListener, service: Arc<Service>) {
    let router = routes::router(service.clone());
    let from_one = match service.origin.is_behind_proxy() {
        true => MOST_PLAIN_CONNECTIONS,
        // More than may become sockets, so that the one too many is told why.
        false => service.limits.max_sockets_per_address.saturating_mul(2).max(64),
    };
    let plain = Counter::new(MOST_PLAIN_CONNECTIONS, from_one, "requests");
    while let Some(accepted) = service.stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                if let Ok(pass) = plain.admit(peer.ip()) {
                    let serving = serve(stream, Peer(peer.ip()), router.clone());
                    tokio::spawn(async {
                        let _ = tokio::time::timeout(TIME_FOR_A_PLAIN_CONNECTION, serving).await;
                        drop(pass);
                    });
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!("cannot accept a connection: {error}");
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
    }
}

/// Until the connection closes, or becomes a WebSocket.
async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    let _ = stream.set_nodelay(true);
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_A_REQUEST)
        .max_buf_size(LARGEST_MESSAGE)
        .serve_connection(
            TokioIo::new(stream),
            TowerToHyperService::new(Extension(peer).layer(router)),
        )
        .with_upgrades()
        .await;
}
