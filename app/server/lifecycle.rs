//! Starting a server, and stopping it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use battleship::page::Engine;
use tokio::runtime::Runtime;

use super::admin::DATABASE;
use super::database::{Database, DatabaseThread};
use super::origin::Origin;
use super::password::Password;
use super::rate_limit::RateLimits;
use super::service::Service;
use super::settings::ServerSettings;
use super::workers::Workers;
use super::{listener, removal};
use crate::store::durable;

/// How soon those who wait to play anyone learn that somebody has come or gone.
const WAITING_UPDATE_INTERVAL: Duration = Duration::from_secs(1);
/// For the sockets' last messages, once the server is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

/// Serves on threads of its own, until it is dropped.
pub struct Server {
    service: Arc<Service>,
    // Dropped in this order: the tasks end before the database closes.
    runtime: Runtime,
    _database: DatabaseThread,
}

impl Server {
    pub fn start(settings: ServerSettings) -> Result<Self> {
        let ServerSettings { listen, data, url, address_header, password_file, mut limits } =
            settings;
        let password = password_file.as_deref().map(Password::read).transpose()?;
        getrandom::u64().map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        limits.max_sockets = limits.max_sockets.min(raise_socket_limit());
        durable::survive_size_limit();
        let runtime = Runtime::new()?;
        let listener = runtime.block_on(async { listener::bind(listen) });
        let listener = listener.with_context(|| format!("cannot listen on {listen}"))?;

        durable::create_private_folder(&data)
            .with_context(|| format!("cannot make the folder {}", data.display()))?;
        let path = std::path::absolute(data.join(DATABASE))?;
        let (database, thread, stored_games) =
            Database::open(&path).with_context(|| format!("cannot use {}", path.display()))?;
        let service = Arc::new(Service {
            origin: Origin::new(listener.local_addr()?, url, address_header),
            database,
            stored_games: stored_games.into(),
            open_games: Default::default(),
            rate_limits: RateLimits::new(&limits),
            engine: Engine::new(limits.size()).into(),
            workers: Workers::start()?,
            password,
            pairing: Default::default(),
            players: Default::default(),
            stop: Default::default(),
            sockets: Default::default(),
            limits,
        });
        tracing::info!(
            address = %service.origin.listening,
            database = ?path,
            games = stored_games,
            max_sockets = service.limits.max_sockets,
            "serving"
        );
        runtime.spawn(listener::accept(listener, service.clone()));
        runtime.spawn(removal::remove_expired(service.clone()));
        runtime.spawn(removal::close_removed(service.clone()));
        runtime.spawn(update_waiting(service.clone()));
        Ok(Self { service, runtime, _database: thread })
    }

    pub fn origin(&self) -> &Origin {
        &self.service.origin
    }

    /// Runs a future on the caller's thread.
    #[cfg(not(unix))]
    pub fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.block_on(future)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.service.stop.cancel();
        self.service.sockets.close();
        let _ = self.runtime.block_on(async {
            tokio::time::timeout(SHUTDOWN_TIMEOUT, self.service.sockets.wait()).await
        });
    }
}

async fn update_waiting(service: Arc<Service>) {
    loop {
        tokio::time::sleep(WAITING_UPDATE_INTERVAL).await;
        service.pairing.tell_waiting(service.players.len());
    }
}

/// Takes all the open files that the system allows, and leaves some for other uses.
#[cfg(unix)]
fn raise_socket_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// Where the hard limit is endless, as on macOS, it refuses a soft one above this.
    const MACOS_MAX_FILES: u64 = 10_240;
    let limit = getrlimit(Resource::Nofile);
    let wanted = limit.maximum.unwrap_or(MACOS_MAX_FILES);
    if limit.current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
    }
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    usize::try_from(files - (files / 8).min(256)).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
fn raise_socket_limit() -> usize {
    usize::MAX
}
