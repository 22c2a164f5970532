use std::{net::IpAddr, num::NonZeroU32};

use ipnet::IpNet;

/// The defaults leave room for a school class behind one address.
#[derive(Clone, clap::Parser)]
pub struct Config {
    /// The site's address as browsers see it, if a proxy does not pass the Host header on
    #[arg(long, env = "ZEN2PLAY_ORIGIN", value_name = "URL", value_parser = origin)]
    pub origin: Option<String>,
    /// A proxy whose X-Forwarded-For is believed: an address or a range
    #[arg(long, env = "ZEN2PLAY_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = range)]
    pub trusted_proxy: Vec<IpNet>,
    /// New accounts and guests from one address
    #[arg(long, env = "ZEN2PLAY_SIGN_UPS_PER_HOUR", value_name = "N", default_value = "200")]
    pub sign_ups_per_hour: NonZeroU32,
    /// Passwords and recovery codes tried from one address
    #[arg(long, env = "ZEN2PLAY_SIGN_INS_PER_MINUTE", value_name = "N", default_value = "240")]
    pub sign_ins_per_minute: NonZeroU32,
    /// Passwords and recovery codes tried for one name from one address
    #[arg(long, env = "ZEN2PLAY_GUESSES_PER_MINUTE", value_name = "N", default_value = "10")]
    pub guesses_per_minute: NonZeroU32,
    /// Commands from one player
    #[arg(long, env = "ZEN2PLAY_COMMANDS_PER_MINUTE", value_name = "N", default_value = "600")]
    pub commands_per_minute: NonZeroU32,
    /// Calls of any kind from one address
    #[arg(long, env = "ZEN2PLAY_REQUESTS_PER_MINUTE", value_name = "N", default_value = "12000")]
    pub requests_per_minute: NonZeroU32,
    /// Open sockets from one address
    #[arg(long, env = "ZEN2PLAY_SOCKETS_PER_ADDRESS", value_name = "N", default_value = "1000")]
    pub sockets_per_address: usize,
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
