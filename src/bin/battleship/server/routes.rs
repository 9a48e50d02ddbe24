//! What is served over HTTP. No request but a socket's messages changes anything.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::{RawQuery, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde_json::json;

use super::address::{GAME_PATH, SOCKET_PATH};
use super::limits::LARGEST_MESSAGE;
use super::service::Service;
use super::socket::{self, Caller};

/// The library's own is 128 KiB, which it fills with zeros for every read.
const READ_BUFFER: usize = 1024;

const SAFETY_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Whom a connection came from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub fn router(service: Arc<Service>) -> Router {
    let routes = Router::new()
        .route("/", get(Html(include_str!("pages/home.html"))))
        .route(&format!("/{GAME_PATH}{{id}}"), get(Html(include_str!("pages/game.html"))))
        .route(&format!("/{SOCKET_PATH}"), get(open_socket))
        .route("/health", get(health))
        .fallback((StatusCode::NOT_FOUND, "There is nothing here. Check the link.\n"))
        .with_state(service.clone());
    // Around the whole, so that it comes before the choice of a route.
    Router::new().fallback_service(routes).layer(middleware::from_fn_with_state(service, guard))
}

async fn guard(State(service): State<Arc<Service>>, mut request: Request, next: Next) -> Response {
    if let Some(uri) = without_prefix(&service, request.uri()) {
        *request.uri_mut() = uri;
    }
    let mut response = match service.site.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, format!("{cause}\n")).into_response(),
    };
    let headers = SAFETY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

/// Some proxies take the public path off, and some leave it on.
fn without_prefix(service: &Service, uri: &Uri) -> Option<Uri> {
    let prefix = service.site.public.as_ref()?.path();
    format!("/{}", uri.path_and_query()?.as_str().strip_prefix(prefix)?).parse().ok()
}

async fn health(State(service): State<Arc<Service>>) -> Response {
    let is_failing = service.database.is_failing();
    let body = json!({
        "status": if is_failing { "cannot write" } else { "ok" },
        "stored_games": service.stored_games.load(Ordering::Relaxed),
        "open_games": service.lobby.games(),
        "sockets": service.doorman.sockets.total(),
    });
    let status = if is_failing { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    (status, Json(body)).into_response()
}

async fn open_socket(
    State(service): State<Arc<Service>>,
    Extension(Peer(peer)): Extension<Peer>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let mut pairs = query.iter().flat_map(|query| query.split('&'));
    let caller = Caller {
        address: service.site.caller(peer, &headers),
        url_to_share: service.site.to_share(&headers),
        version: pairs.find_map(|pair| pair.strip_prefix("version=")?.parse().ok()),
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .on_upgrade(|socket| {
            service.sockets.clone().track_future(socket::serve(socket, service, caller))
        })
}
