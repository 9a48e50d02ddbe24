//! Plays real games on a real server over loopback, and compares it with a bare relay. Linux only.
//!
//! `cargo bench --bench load -- --help` lists the settings. It stops by itself.

mod flood;
mod pace;
mod pair;
mod player;
mod process;
mod relay;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use battleship::bots::Occupant;
use clap::Parser;
use tokio::task::JoinSet;

use pace::Pace;
use player::{Connection, preset};
use process::Process;

const IDLE_TIME: Duration = Duration::from_secs(10);
/// Of the games that are only stored, at once.
const CREATORS: usize = 100;

#[derive(Parser)]
struct Settings {
    /// Games between people, all at once
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Milliseconds from one move of a game to the next
    #[arg(long, default_value_t = 2000)]
    every: u64,
    /// How long each part is measured
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Clients that then ask for bots, hints and reviews without a pause
    #[arg(long, default_value_t = 200)]
    flooders: usize,
    /// Games that are stored before the start is timed
    #[arg(long, default_value_t = 100_000)]
    stored: usize,
    /// Leave out the bare relay
    #[arg(long)]
    no_relay: bool,
    #[arg(long, hide = true)]
    be_the_relay: bool,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let settings = Settings::parse();
    process::raise_file_limit();
    if settings.be_the_relay {
        return tokio::runtime::Runtime::new()?.block_on(relay::serve());
    }
    // One thread, so that the clients leave the server a core.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // Under `target`, since a temporary folder may be in memory, where a sync costs nothing.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let relay_cost = if settings.no_relay { None } else { Some(bare(&settings).await?) };
        let server = Process::server(data.path())?;
        games(&settings, &server, relay_cost).await?;
        store(&settings, &server).await?;
        drop(server);

        let began = Instant::now();
        let server = Process::server(data.path())?;
        let (start, stored) = (began.elapsed(), server.stored_games()?);
        println!("start after a kill, with {stored} games stored: {start:.0?}");
        tokio::time::sleep(Duration::from_secs(1)).await;
        let before = server.cpu()?;
        tokio::time::sleep(IDLE_TIME).await;
        println!("CPU in {IDLE_TIME:?} of idling: {:?}", server.cpu()? - before);
        Ok(())
    })
}

impl Settings {
    fn pace(&self) -> Arc<Pace> {
        Arc::new(Pace::new(self.games, Duration::from_millis(self.every)))
    }

    fn window(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }
}

/// Returns its CPU time for a move.
async fn bare(settings: &Settings) -> Result<Duration> {
    let (relay, pace) = (Process::relay()?, settings.pace());
    let mut pairs = pace.start_all(|game| relay::play(relay.port, game, pace.clone())).await?;
    let cost = pace.measure("bare relay", &relay, settings.window(), &mut pairs).await?;
    pairs.shutdown().await;
    Ok(cost)
}

async fn games(settings: &Settings, server: &Process, relay_cost: Option<Duration>) -> Result<()> {
    let pace = settings.pace();
    let mut clients = pace.start_all(|game| pair::play(server.port, game, pace.clone())).await?;
    let cost = pace.measure("server", server, settings.window(), &mut clients).await?;
    if let Some(relay_cost) = relay_cost {
        println!("a move costs {:.2} times the relay's CPU", cost.div_duration_f64(relay_cost));
    }
    if settings.flooders > 0 {
        let counts = Arc::new(flood::Counts::default());
        for flooder in 0..settings.flooders {
            clients.spawn(flood::run(server.port, settings.games + flooder, counts.clone()));
        }
        pace.measure("server, flooded", server, settings.window(), &mut clients).await?;
        println!("the flood got {counts}");
    }
    clients.shutdown().await;
    Ok(())
}

async fn store(settings: &Settings, server: &Process) -> Result<()> {
    let each = settings.stored.saturating_sub(server.stored_games()?).div_ceil(CREATORS);
    let (port, config, mut creators) = (server.port, preset("Classic")?, JoinSet::new());
    for creator in 0..CREATORS {
        let config = config.clone();
        creators.spawn(async move {
            for game in creator * each..(creator + 1) * each {
                let mut connection = Connection::to_server(port, usize::MAX - game).await?;
                connection.create(&config, Occupant::Person).await?;
            }
            Ok(())
        });
    }
    creators.join_all().await.into_iter().collect()
}
