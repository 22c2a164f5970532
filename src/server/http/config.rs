use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::server::commands::Rates;

#[derive(Clone, clap::Parser)]
pub struct Config {
    /// The site's address as browsers see it, if a proxy does not pass the Host header on
    #[arg(long, env = "ZEN2PLAY_ORIGIN", value_name = "URL", value_parser = origin)]
    pub origin: Option<String>,
    /// A proxy whose X-Forwarded-For is believed: an address or a range
    #[arg(long, env = "ZEN2PLAY_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = range)]
    trusted_proxy: Vec<IpNet>,
    #[command(flatten)]
    pub rates: Rates,
}

impl Config {
    pub(super) fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxy.iter().any(|proxy| proxy.contains(&address.to_canonical()))
    }

    /// The nearest address that is not a trusted proxy's. What lies beyond it may be made up.
    pub(super) fn client_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(',')).map_while(hop);
        let mut nearest = peer;
        while self.trusts(nearest)
            && let Some(hop) = hops.next()
        {
            nearest = hop;
        }
        nearest
    }
}

/// Some proxies add the port, and so brackets around an IPv6 address.
fn hop(entry: &str) -> Option<IpAddr> {
    let entry = entry.trim();
    let with_port = entry.parse::<SocketAddr>().map(|socket| socket.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim_end_matches('/').to_ascii_lowercase();
    match origin.split_once("://") {
        Some(("http" | "https", host)) if !host.contains('/') => Ok(origin),
        _ => Err("an origin is a scheme and a host, such as https://mill.example.org"),
    }
}

fn range(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse())
}
