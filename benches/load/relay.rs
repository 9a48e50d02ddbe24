//! The yardstick: axum and tokio passing each message to the other socket, with no game and no disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use battleship::Cell;
use battleship::room::Action;
use battleship::session::ClientMessage;
use tokio::net::TcpListener;

use crate::pace::Pace;
use crate::player::{Connection, READ_BUFFER};

/// The first socket of each pair, until the second comes.
type Waiting = Arc<Mutex<HashMap<usize, WebSocket>>>;

pub async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?);
    let router = Router::new().route("/{pair}", get(upgrade)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
}

async fn upgrade(
    State(waiting): State<Waiting>,
    Path(pair): Path<usize>,
    request: WebSocketUpgrade,
) -> Response {
    request.read_buffer_size(READ_BUFFER).on_upgrade(move |socket| async move {
        let sockets = {
            let mut waiting = waiting.lock().unwrap();
            let Some(first) = waiting.remove(&pair) else {
                return drop(waiting.insert(pair, socket));
            };
            [first, socket]
        };
        let _closed = pass_between(sockets).await;
    })
}

async fn pass_between([mut one, mut two]: [WebSocket; 2]) -> Option<()> {
    loop {
        tokio::select! {
            message = one.recv() => two.send(message?.ok()?).await.ok()?,
            message = two.recv() => one.send(message?.ok()?).await.ok()?,
        }
    }
}

/// Two clients that send each other a move in turn.
pub async fn play(port: u16, game: usize, pace: Arc<Pace>) -> Result<()> {
    let path = game.to_string();
    let (mut shooter, mut other) =
        (Connection::open(port, &path, 0).await?, Connection::open(port, &path, 0).await?);
    let shot = ClientMessage::Act { after: 100, action: Action::Aim(Cell::new(5, 5)) };
    let mut moves = pace.join(game);
    loop {
        let due = moves.tick().await;
        shooter.send(&shot).await?;
        other.receive().await?;
        pace.record_delay(due.elapsed());
        std::mem::swap(&mut shooter, &mut other);
    }
}
