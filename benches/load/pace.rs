//! When each game moves, and how long its moves took to arrive.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep};

use crate::process::Process;

const SET_UP_AT_ONCE: usize = 200;

pub type Clients = JoinSet<Result<()>>;

pub struct Pace {
    games: usize,
    gap: Duration,
    began: Instant,
    /// A permit for each game that has been set up.
    ready: Semaphore,
    delays: Mutex<Vec<Duration>>,
}

impl Pace {
    pub fn new(games: usize, gap: Duration) -> Self {
        Self {
            games,
            gap,
            began: Instant::now(),
            ready: Semaphore::new(SET_UP_AT_ONCE),
            delays: Mutex::default(),
        }
    }

    /// Returns once each has called `join`.
    pub async fn start_all<F>(
        &self,
        games: impl Iterator<Item = usize>,
        play: impl Fn(usize) -> F,
    ) -> Result<Clients>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let mut clients = Clients::new();
        for game in games.map(Some).chain([None; SET_UP_AT_ONCE]) {
            unless_one_fails(&mut clients, self.ready.acquire()).await??.forget();
            game.into_iter().for_each(|game| drop(clients.spawn(play(game))));
        }
        Ok(clients)
    }

    /// The games' moves are spread evenly. A late one does not put the next off, so no delay is hidden.
    pub fn join(&self, game: usize) -> Interval {
        self.ready.add_permits(1);
        let rounds = self.began.elapsed().div_duration_f64(self.gap).ceil();
        let first = self.began + self.gap.mul_f64(rounds + game as f64 / self.games as f64);
        let mut moves = interval_at(first, self.gap);
        moves.set_missed_tick_behavior(MissedTickBehavior::Burst);
        moves
    }

    pub fn record_delay(&self, delay: Duration) {
        self.delays.lock().unwrap().push(delay);
    }

    pub fn take_delays(&self) -> Vec<Duration> {
        std::mem::take(&mut self.delays.lock().unwrap())
    }

    /// Prints a line of figures, and returns the CPU time for a move.
    pub async fn measure(
        &self,
        title: &str,
        process: &Process,
        window: Duration,
        clients: &mut Clients,
    ) -> Result<Duration> {
        unless_one_fails(clients, sleep(self.gap * 2)).await?;
        self.take_delays();
        let before = process.cpu()?;
        unless_one_fails(clients, sleep(window)).await?;
        let (cpu, mut delays) = (process.cpu()? - before, self.take_delays());
        if delays.is_empty() {
            bail!("no move arrived");
        }
        let [median, most, worst] = [0.5, 0.99, 1.0].map(|it| share(&mut delays, it));
        let cost = cpu / delays.len() as u32;
        println!(
            "{title}: {} games, {:.0} moves a second; median {median:.1?}, 99% within {most:.1?}, worst \
             {worst:.0?}; CPU {:.0}% of a core, {cost:.0?} a move; peak {} MiB",
            self.games,
            delays.len() as f64 / window.as_secs_f64(),
            100.0 * cpu.div_duration_f64(window),
            process.peak_mebibytes()?,
        );
        Ok(cost)
    }
}

/// The time within which that share of them lie. There must be one.
pub fn share(times: &mut [Duration], share: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

pub async fn unless_one_fails<T>(
    clients: &mut Clients,
    waiting: impl Future<Output = T>,
) -> Result<T> {
    tokio::select! {
        done = waiting => Ok(done),
        Some(ended) = clients.join_next() => ended?.and_then(|()| bail!("a client stopped")),
    }
}
