//! Whether a server is well: its own answer, and the question that a container's check asks.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::origin;
use super::service::Service;

const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_ANSWER_BYTES: u64 = 4096;

pub async fn answer(State(service): State<Arc<Service>>) -> Response {
    let failure = service.database.failure();
    let mut body = json!({
        "status": if failure.is_some() { "cannot write" } else { "ok" },
        "stored_games": service.stored_games.load(Ordering::Relaxed),
        "open_games": service.open_games.count(),
        "sockets": service.rate_limits.sockets.total(),
    });
    let Some(failure) = failure else { return Json(body).into_response() };
    body["cause"] = failure.to_string().into();
    (StatusCode::SERVICE_UNAVAILABLE, Json(body)).into_response()
}

/// The container holds no other program that could ask.
pub fn check_health(listen: SocketAddr) -> Result<()> {
    let address = origin::from_this_machine(listen);
    let ask = || {
        let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.write_all(b"GET /health HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
        io::read_to_string(stream.take(MAX_ANSWER_BYTES))
    };
    let answer = ask().with_context(|| format!("no server answers at {address}"))?;
    let body = answer.lines().last().filter(|body| body.contains("\"stored_games\""));
    let body = body.with_context(|| format!("another program answers at {address}"))?;
    ensure!(answer.starts_with("HTTP/1.0 200"), "the server at {address} is not well: {body}");
    Ok(())
}
