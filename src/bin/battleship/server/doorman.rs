//! Counts and rates, for all and by address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use battleship::online::{Denial, Reason};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::limits::Limits;

/// A rate by address forgets its idle addresses whenever it has this many more.
const ADDRESSES_BETWEEN_SWEEPS: usize = 4096;

pub struct Doorman {
    pub sockets: Headcount,
    pub new_games: Rate,
    pub openings: Rate,
    pub analyses: Rate,
}

pub struct Headcount {
    most: usize,
    most_from_one: usize,
    what: &'static str,
    inside: Arc<Mutex<Inside>>,
}

#[derive(Default)]
struct Inside {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// It is counted until it is dropped.
pub struct Pass {
    address: IpAddr,
    inside: Arc<Mutex<Inside>>,
}

pub struct Rate {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    size_to_sweep_at: Mutex<usize>,
    what: &'static str,
}

/// So many a second, and two seconds' worth at once.
pub fn each_second(count: NonZeroU32) -> Quota {
    const FINEST: NonZeroU32 = NonZeroU32::new(1_000_000).unwrap();
    let count = count.min(FINEST);
    Quota::per_second(count).allow_burst(count.saturating_add(count.get()))
}

impl Doorman {
    pub fn new(limits: &Limits) -> Self {
        Self {
            sockets: Headcount::new(
                limits.max_sockets,
                limits.max_sockets_per_address,
                "open games",
            ),
            new_games: Rate::new(Quota::per_minute(limits.games_per_minute), "new games"),
            openings: Rate::new(each_second(limits.messages_per_second), "visits"),
            analyses: Rate::new(
                each_second(limits.analyses_per_second),
                "hints, layouts or reviews",
            ),
        }
    }
}

impl Headcount {
    pub fn new(most: usize, most_from_one: usize, what: &'static str) -> Self {
        Self { most, most_from_one, what, inside: Arc::default() }
    }

    pub fn total(&self) -> usize {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner).total
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, Denial> {
        let address = household(address);
        let mut inside = self.inside.lock().unwrap_or_else(PoisonError::into_inner);
        if inside.total >= self.most {
            return Err(Reason::Full
                .because(format!("the server is full of {}. Try again later", self.what)));
        }
        if inside.by_address.get(&address).unwrap_or(&0) >= &self.most_from_one {
            let message =
                format!("there are too many {} from your address. Try again later", self.what);
            return Err(Reason::Full.because(message));
        }
        inside.total += 1;
        *inside.by_address.entry(address).or_default() += 1;
        Ok(Pass { address, inside: self.inside.clone() })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut inside = self.inside.lock().unwrap_or_else(PoisonError::into_inner);
        inside.total -= 1;
        match inside.by_address.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(inside.by_address.remove(&self.address)),
        }
    }
}

impl Rate {
    fn new(quota: Quota, what: &'static str) -> Self {
        Self { limiter: RateLimiter::keyed(quota), size_to_sweep_at: Mutex::default(), what }
    }

    pub fn check(&self, address: IpAddr) -> Result<(), Denial> {
        if let Ok(mut size) = self.size_to_sweep_at.try_lock()
            && self.limiter.len() >= *size
        {
            self.limiter.retain_recent();
            *size = self.limiter.len() + ADDRESSES_BETWEEN_SWEEPS;
        }
        self.limiter.check_key(&household(address)).map_err(|_| {
            Reason::TooFast
                .because(format!("too many {} from your address. Wait a moment", self.what))
        })
    }
}

/// One home gets a whole /64 of IPv6, so that counts as one address.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
