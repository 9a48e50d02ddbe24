//! Slow work, on threads that move no messages. Each kind has its own, so none can starve another.

use std::sync::Arc;

use anyhow::Result;
use battleship::online::{Denial, Reason};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

/// Of one kind, from all addresses. A class of 40 can all ask at once.
const MOST_WAITING: usize = 128;

pub struct Workers {
    /// New games, random layouts, and games read from the disk.
    pub setup: Crew,
    /// No turn is refused, but each open game has one at most.
    pub computers: Crew,
    pub hints: Crew,
    pub reviews: Crew,
}

pub struct Crew {
    threads: Arc<ThreadPool>,
    places: Arc<Semaphore>,
}

/// The right to wait for a crew.
pub type Place = OwnedSemaphorePermit;

impl Workers {
    pub fn start() -> Result<Self> {
        let half_the_cores =
            std::thread::available_parallelism().map_or(1, |it| it.get().div_ceil(2));
        let pool = |name: &'static str| {
            let threads = ThreadPoolBuilder::new()
                .num_threads(half_the_cores)
                .thread_name(|_| name.to_owned())
                .start_handler(|_| give_way())
                // The default ends the process. The panic is printed, and its caller is told.
                .panic_handler(drop);
            threads.build().map(Arc::new)
        };
        let crew = |threads| Crew { threads, places: Arc::new(Semaphore::new(MOST_WAITING)) };
        let analysts = pool("analysis")?;
        Ok(Self {
            setup: crew(pool("setup")?),
            computers: crew(pool("computer")?),
            hints: crew(analysts.clone()),
            reviews: crew(analysts),
        })
    }
}

impl Crew {
    pub fn take_place(&self) -> Result<Place, Denial> {
        let busy =
            |_| Reason::Full.because("the server is too busy for that. Try again in a moment");
        self.places.clone().try_acquire_owned().map_err(busy)
    }

    /// First come, first served. Work that nobody waits for any more is skipped.
    pub fn run<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
        &self,
        place: Option<Place>,
        work: F,
    ) -> impl Future<Output = Result<T, Denial>> + use<T, F> {
        let (give, given) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !give.is_closed() {
                let _ = give.send(work());
            }
            drop(place);
        });
        async { given.await.map_err(|_| Reason::Other.because("the server failed at that. Sorry")) }
    }
}

/// Only Linux gives each thread a priority of its own by this call.
fn give_way() {
    /// About a tenth of a core, where an ordinary thread wants all of it.
    #[cfg(target_os = "linux")]
    const NICENESS: i32 = 10;
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, NICENESS);
}
