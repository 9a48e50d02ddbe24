//! One connection to a server, which is trusted with nothing: not its sizes, and not its pace.

use std::time::Duration;

use battleship::session::{ClientMessage, Denial, GameId, ServerMessage, Token, Welcome};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::address::ServerUrl;
use crate::terminal::output::one_line;

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// Until the server has told its heartbeat.
const USUAL_PATIENCE: Duration = Duration::from_secs(25);
const LONGEST_HEARTBEAT_MS: u64 = 60_000;
/// As for a save file.
const LARGEST_MESSAGE: usize = 64 << 20;

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// A connection that is silent for so long has died.
    patience: Duration,
    last_heard: Instant,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Network(String),
    #[error(transparent)]
    Denied(Denial),
    #[error("the server sent what this release cannot follow. Upgrade battleship")]
    Garbled,
}

impl Fault {
    pub fn is_temporary(&self) -> bool {
        match self {
            Self::Network(_) => true,
            Self::Denied(denial) => denial.reason.is_temporary(),
            Self::Garbled => false,
        }
    }
}

impl Connection {
    pub async fn connect(server: &ServerUrl) -> Result<Self, Fault> {
        let largest = Some(LARGEST_MESSAGE);
        let config = WebSocketConfig::default().max_message_size(largest).max_frame_size(largest);
        let connecting = connect_async_with_config(server.socket(), Some(config), true);
        let cause = match timeout(TIME_TO_CONNECT, connecting).await {
            Ok(Ok((socket, _))) => {
                return Ok(Self { socket, patience: USUAL_PATIENCE, last_heard: Instant::now() });
            }
            Ok(Err(error)) => failure_in_words(&error),
            Err(_) => {
                "it does not answer. Check the address, the network and any firewall".to_owned()
            }
        };
        Err(Fault::Network(format!("cannot reach {server}: {cause}")))
    }

    pub async fn open(&mut self, id: GameId, token: Option<Token>) -> Result<Welcome, Fault> {
        self.ask_for_welcome(&ClientMessage::Open { id, token }).await
    }

    /// Whatever comes before the welcome is part of it, and its answer follows it at once.
    pub async fn ask_for_welcome(&mut self, request: &ClientMessage) -> Result<Welcome, Fault> {
        self.send(request).await?;
        let mut welcome = None;
        loop {
            match self.receive().await? {
                ServerMessage::Welcome(given) => {
                    let heartbeat =
                        Duration::from_millis(given.heartbeat_ms.min(LONGEST_HEARTBEAT_MS));
                    self.patience = heartbeat * 3 + Duration::from_secs(1);
                    welcome = Some(*given);
                }
                ServerMessage::Done => return welcome.ok_or(Fault::Garbled),
                ServerMessage::Refused(denial) => return Err(Fault::Denied(denial)),
                _ => {}
            }
        }
    }

    pub async fn send(&mut self, message: &ClientMessage) -> Result<(), Fault> {
        let text = serde_json::to_string(message).expect("a message has only plain data");
        let sending = timeout(self.patience, self.socket.send(Message::text(text)));
        sending.await.map_err(|_| silent())?.map_err(|_| broken())
    }

    /// It answers pings, and skips what it does not know. Cancelling it loses no message.
    pub async fn receive(&mut self) -> Result<ServerMessage, Fault> {
        loop {
            let received = timeout_at(self.last_heard + self.patience, self.socket.next()).await;
            let received =
                received.map_err(|_| silent())?.and_then(Result::ok).ok_or_else(broken)?;
            self.last_heard = Instant::now();
            let Message::Text(text) = received else { continue };
            match serde_json::from_str(&text).map_err(|_| Fault::Garbled)? {
                ServerMessage::Ping => self.send(&ClientMessage::Pong).await?,
                ServerMessage::Unknown => {}
                ServerMessage::Closed(denial) => return Err(Fault::Denied(on_one_line(denial))),
                ServerMessage::Refused(denial) => {
                    return Ok(ServerMessage::Refused(on_one_line(denial)));
                }
                message => return Ok(message),
            }
        }
    }
}

fn on_one_line(denial: Denial) -> Denial {
    Denial { message: one_line(&denial.message), ..denial }
}

fn silent() -> Fault {
    Fault::Network("the server has gone silent".to_owned())
}

fn broken() -> Fault {
    Fault::Network("the connection was lost".to_owned())
}

fn failure_in_words(error: &Error) -> String {
    match error {
        Error::Io(error) if error.kind() == std::io::ErrorKind::ConnectionRefused => {
            "no server is running there. Check the address, or ask its host to start it".to_owned()
        }
        Error::Io(error) if error.get_ref().is_some_and(|cause| cause.is::<rustls::Error>()) => {
            format!("the secure connection failed ({error}). Check its certificate, or try http://")
        }
        Error::Http(response) if response.status().as_u16() == 403 => {
            "it refuses to be called by that name. Its host must start it with --url".to_owned()
        }
        Error::Http(response) if response.status().is_server_error() => {
            format!("its proxy answers {}. Ask its host to start the server", response.status())
        }
        Error::Http(response) => format!(
            "it answers {}. Check http or https, and the address: a server's has no /g/ in it",
            response.status()
        ),
        other => format!("{}. Check the address and the network", one_line(&other.to_string())),
    }
}
