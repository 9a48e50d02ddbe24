//! The names that a server goes by, and whom it believes.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, header};

use crate::address::{ServerUrl, UNKNOWN_NAME, is_loopback};

#[derive(Clone)]
pub struct Origin {
    pub listening: SocketAddr,
    /// As `--url` gave it.
    pub public: Option<ServerUrl>,
    /// Those by which other machines may reach it directly, the likeliest first.
    pub on_the_network: Vec<ServerUrl>,
    /// Behind a proxy, the header in which it names its caller.
    pub address_header: Option<HeaderName>,
}

impl Origin {
    pub fn new(
        listening: SocketAddr,
        public: Option<ServerUrl>,
        address_header: Option<HeaderName>,
    ) -> Self {
        let addresses = match listening.ip() {
            address if address.is_loopback() => Vec::new(),
            address if address.is_unspecified() => own_addresses(address.is_ipv6()),
            address => vec![address],
        };
        let url = |address| ServerUrl::of(SocketAddr::new(address, listening.port()));
        let on_the_network = addresses.into_iter().map(url).collect();
        Self { listening, public, on_the_network, address_header }
    }

    pub fn for_this_machine(&self) -> ServerUrl {
        ServerUrl::of(from_this_machine(self.listening))
    }

    /// `None` if no other machine can reach it.
    pub fn for_others(&self) -> Option<&ServerUrl> {
        self.public.as_ref().or(self.on_the_network.first())
    }

    /// The address for a caller to pass on, unless the one that they used will do. Whoever says
    /// `localhost` from elsewhere has come through a forwarded port, as into a container, and our
    /// own addresses are of no use out there.
    pub fn url_to_share(&self, caller: IpAddr, headers: &HeaderMap) -> Option<ServerUrl> {
        let is_here = caller.to_canonical().is_loopback()
            && host(headers).is_some_and(|host| is_loopback(host.host()));
        self.for_others().filter(|_| is_here || self.public.is_some()).cloned()
    }

    /// As this caller knows it.
    pub fn requested_url(&self, headers: &HeaderMap) -> Option<ServerUrl> {
        self.public.clone().or_else(|| host(headers)?.as_str().parse().ok())
    }

    /// The site's path, if this caller has come by the public address.
    pub fn public_path(&self, headers: &HeaderMap) -> Option<&str> {
        let (public, host) = self.public.as_ref().zip(host(headers))?;
        public.host().eq_ignore_ascii_case(host.host()).then(|| public.path())
    }

    /// Keeps other sites' pages out, and those that turn their own name to this machine.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = host(headers).ok_or("The request has no Host.")?;
        let is_public = self.public_path(headers).is_some();
        if self.listening.ip().is_loopback() && !is_public && !is_loopback(host.host()) {
            return Err(UNKNOWN_NAME);
        }
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let own = ["http", "https"].map(|scheme| format!("{scheme}://{host}"));
        let mut own = own.into_iter().chain(self.public.iter().map(ServerUrl::origin));
        let is_own = own.any(|own| own.as_bytes().eq_ignore_ascii_case(origin.as_bytes()));
        is_own.then_some(()).ok_or("Only this server's own pages may use it.")
    }

    /// A proxy adds its caller last. Whatever stands before that, the caller wrote.
    pub fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let list =
                headers.get_all(self.address_header.as_ref()?).iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse().ok()
        };
        forwarded().unwrap_or(peer)
    }
}

/// Where this machine reaches a server that listens at `listening`.
pub fn from_this_machine(listening: SocketAddr) -> SocketAddr {
    let address = match listening.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        address => address,
    };
    SocketAddr::new(address, listening.port())
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.to_str().ok()?.parse().ok()
}

/// One home gets a whole /64 of IPv6, so that counts as one address.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

fn own_addresses(is_ipv6: bool) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut interfaces: Vec<_> = interfaces
        .filter(|it| !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv6() == is_ipv6)
        .collect();
    interfaces.sort_by_key(|it| (!it.is_oper_up(), it.is_p2p(), rank(it.ip())));
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// The lower, the likelier that it is the network which phones are on.
fn rank(address: IpAddr) -> u8 {
    let IpAddr::V4(address) = address else { return 2 };
    match address.octets() {
        // On the network of its virtual machines or containers, this machine is the gateway.
        [.., 1] | [192, 168, 56, _] => 3,
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_containers_own_address_is_not_shared_with_those_outside_it() {
        let origin = Origin::new("172.17.0.2:7410".parse().unwrap(), None, None);
        let headers = HeaderMap::from_iter([(header::HOST, "localhost:8080".parse().unwrap())]);
        let shared = |caller: &str| origin.url_to_share(caller.parse().unwrap(), &headers);
        assert_eq!(shared("127.0.0.1").unwrap().to_string(), "http://172.17.0.2:7410/");
        assert_eq!(shared("172.17.0.1"), None);
    }

    #[test]
    fn a_real_network_comes_before_those_of_virtual_machines_and_containers() {
        let rank = |address: &str| super::rank(address.parse().unwrap());
        for real in ["192.168.1.23", "10.4.0.17", "172.20.10.2"] {
            for made_up in ["192.168.56.1", "192.168.56.101", "192.168.122.1", "172.17.0.1"] {
                assert!(rank(real) < rank(made_up), "{real} {made_up}");
            }
        }
    }
}
