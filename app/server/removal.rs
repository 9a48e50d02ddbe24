//! Removes the games that have been left for too long, and closes those that `admin` has removed.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use battleship::session::Denial;

use super::service::Service;
use super::sql;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// In one commit, which moves then wait for.
const BATCH_SIZE: usize = 200;

pub async fn close_removed(service: Arc<Service>) {
    loop {
        service.database.changed_elsewhere.notified().await;
        let open = service.open_games.ids();
        let looking = service.database.read(|db| {
            let removed = open.into_iter().filter(|&id| sql::is_stored(db, id) == Ok(false));
            Ok((Vec::from_iter(removed), sql::count_sessions(db)?))
        });
        if let Ok((removed, stored)) = looking.await {
            service.stored_games.store(stored, Ordering::Relaxed);
            removed.into_iter().for_each(|id| service.open_games.close(id));
        }
    }
}

pub async fn remove_expired(service: Arc<Service>) {
    loop {
        while let Ok(removed @ 1..) = remove_some(&service).await {
            service.stored_games.fetch_sub(removed, Ordering::Relaxed);
            tracing::info!(games = removed, "removed after their time");
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}

/// A game that someone has open is spared.
async fn remove_some(service: &Service) -> Result<usize, Denial> {
    let date = service.now().date;
    let expired = service.database.read(move |db| sql::expired(db, date, BATCH_SIZE)).await?;
    if expired.is_empty() {
        return Ok(0);
    }
    let removing = service.open_games.with_closed(expired, |ids| {
        service.database.write(move |db| {
            ids.iter().map(|&id| sql::remove_if_expired(db, id, date).map(usize::from)).sum()
        })
    });
    removing.await
}
