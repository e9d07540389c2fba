//! Reading the headers that hold lists.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, HeaderName};

/// What a header such as `Accept-Language` accepts, the greatest weight first. A weight of 0 is a refusal.
pub fn accepted(headers: &HeaderMap, name: HeaderName) -> Vec<String> {
    let weighed = |entry: &str| {
        let entry = entry.replace([' ', '\t'], "").to_ascii_lowercase();
        let (value, weight) = entry.split_once(";q=").unwrap_or((&entry, "1"));
        Some((value.to_owned(), weight.parse().ok().filter(|&weight: &f32| weight > 0.0)?))
    };
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    let mut entries: Vec<_> = lines.flat_map(|line| line.split(',')).filter_map(weighed).collect();
    entries.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    entries.into_iter().map(|(value, _)| value).collect()
}

/// The addresses in `X-Forwarded-For`, the nearest first, up to one that cannot be read. Some proxies add the port.
pub fn forwarded_for(headers: &HeaderMap) -> impl Iterator<Item = IpAddr> {
    let address = |text: &str| {
        text.parse()
            .map(|with_port: SocketAddr| with_port.ip())
            .or(text.trim_matches(['[', ']']).parse())
            .ok()
    };
    let lines = headers.get_all("x-forwarded-for").iter().rev().map(|line| line.to_str().unwrap_or_default());
    lines.flat_map(|line| line.rsplit(',')).map(str::trim).map_while(address)
}
