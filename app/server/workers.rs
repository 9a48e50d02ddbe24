//! Slow work, on threads that move no messages. Only hints and reviews share theirs.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use battleship::session::{Denial, Reason, TaskKind};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::limits::Limits;
use super::rate_limit::{Counter, Permit};

pub struct Workers {
    /// New games, random layouts, and games read from the disk.
    pub setup: Pool,
    /// No turn is refused, but each open game has one at most.
    pub computers: Pool,
    pub hints: Pool,
    pub reviews: Pool,
}

pub struct Pool {
    threads: Arc<ThreadPool>,
    waiting: Counter,
}

impl Workers {
    pub fn start(limits: &Limits) -> Result<Self> {
        let half_the_cores =
            std::thread::available_parallelism().map_or(1, |it| it.get().div_ceil(2));
        let threads = |name: &'static str| {
            let threads = ThreadPoolBuilder::new()
                .num_threads(half_the_cores)
                .thread_name(|_| name.to_owned())
                .start_handler(|_| lower_priority())
                // The default ends the process. The panic is printed, and its caller is told.
                .panic_handler(drop);
            threads.build().map(Arc::new)
        };
        let pool = |threads| {
            let waiting = Counter::new(
                limits.max_waiting,
                limits.max_waiting_per_address,
                "waiting questions",
            );
            Pool { threads, waiting }
        };
        let analysis = threads("analysis")?;
        Ok(Self {
            setup: pool(threads("setup")?),
            computers: pool(threads("computer")?),
            hints: pool(analysis.clone()),
            reviews: pool(analysis),
        })
    }

    pub fn for_task(&self, kind: TaskKind) -> &Pool {
        match kind {
            TaskKind::Layout | TaskKind::NextRound => &self.setup,
            TaskKind::ComputersTurn => &self.computers,
            TaskKind::Advice => &self.hints,
            TaskKind::Review => &self.reviews,
        }
    }
}

impl Pool {
    pub fn reserve(&self, address: IpAddr) -> Result<Permit, Denial> {
        self.waiting.admit(address)
    }

    /// First come, first served. Work that nobody waits for any more is skipped.
    pub fn run<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
        &self,
        permit: Option<Permit>,
        work: F,
    ) -> impl Future<Output = Result<T, Denial>> + use<T, F> {
        let (sender, receiver) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !sender.is_closed() {
                let _ = sender.send(work());
            }
        });
        async {
            let _held_while_wanted = permit;
            receiver.await.map_err(|_| Reason::Other.because("the server failed at that. Sorry"))
        }
    }
}

/// Only Linux gives each thread a priority of its own by this call.
fn lower_priority() {
    /// About a tenth of a core, where an ordinary thread wants all of it.
    #[cfg(target_os = "linux")]
    const NICENESS: i32 = 10;
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, NICENESS);
}
