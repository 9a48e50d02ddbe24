//! Removes the games that have been left for too long.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use battleship::session::Denial;

use super::service::Service;
use super::sql;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// In one commit, which moves then wait for.
const BATCH_SIZE: usize = 200;

pub async fn run(service: Arc<Service>) {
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
