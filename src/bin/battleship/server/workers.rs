//! Slow work, on threads that move no messages. Only hints and reviews share theirs.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use battleship::online::{Denial, Reason};
use battleship::room::Action;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::doorman::{Headcount, Pass};
use super::limits::Limits;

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
    places: Headcount,
}

/// The right to wait for a crew.
pub type Place = Pass;

impl Workers {
    pub fn start(limits: &Limits) -> Result<Self> {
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
        let crew = |threads| {
            let places = Headcount::new(
                limits.max_waiting,
                limits.max_waiting_per_address,
                "waiting questions",
            );
            Crew { threads, places }
        };
        let analysts = pool("analysis")?;
        Ok(Self {
            setup: crew(pool("setup")?),
            computers: crew(pool("computer")?),
            hints: crew(analysts.clone()),
            reviews: crew(analysts),
        })
    }

    pub fn for_question(&self, action: &Action) -> &Crew {
        if *action == Action::Advise { &self.hints } else { &self.setup }
    }
}

impl Crew {
    pub fn take_place(&self, address: IpAddr) -> Result<Place, Denial> {
        self.places.admit(address)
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
        });
        async {
            let _held_while_wanted = place;
            given.await.map_err(|_| Reason::Other.because("the server failed at that. Sorry"))
        }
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
