//! Who sent a request, read once at the edge.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, HOST, ORIGIN};
use fluent_langneg::accepted_languages;
use morris::protocol::{Code, Refusal};
use morris_app::Language;

use super::limits::Client;
use super::{Origin, Site, cookies};
use crate::identity::{Key, Secret};

#[derive(Clone)]
pub struct Caller {
    pub client: Client,
    /// The origin that the request was sent to.
    pub origin: Origin,
    pub language: Language,
    pub cookie: Option<Secret>,
    pub token: Option<Secret>,
    /// Whether it says which page it comes from, as a browser does when it sends a form.
    is_from_a_page: bool,
}

impl Caller {
    pub fn read(site: &Site, peer: IpAddr, headers: &HeaderMap) -> Result<Caller, Refusal> {
        let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let is_proxy = |address: &IpAddr| site.trusted_proxies.contains(&address.to_canonical());

        // Each proxy appends the address it saw. Whatever stands before the first untrusted one,
        // counting from the right, could be the client's invention.
        let lists =
            headers.get_all("x-forwarded-for").iter().rev().map(|value| value.to_str().unwrap_or_default());
        let forwarded =
            lists.flat_map(|list| list.rsplit(',')).map_while(|address| address.trim().parse().ok());
        let client =
            std::iter::once(peer).chain(forwarded).find(|address| !is_proxy(address)).unwrap_or(peer);

        let host = text(HOST.as_str()).unwrap_or("localhost");
        let scheme =
            if is_proxy(&peer) && text("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let origin = match &site.public_url {
            Some(public) if public.authority() == host || is_proxy(&peer) => public.clone(),
            _ => format!("{scheme}://{host}")
                .parse()
                .map_err(|_| Code::BadRequest.because("the Host header is invalid"))?,
        };

        let chosen = cookies::read(headers, cookies::LANGUAGE).and_then(|code| Language::from_code(&code));
        let accepted = accepted_languages::parse(text(ACCEPT_LANGUAGE.as_str()).unwrap_or_default());
        let spoken = || accepted.iter().find_map(|locale| Language::from_code(locale.language.as_str()));
        Ok(Caller {
            client: client.into(),
            origin,
            language: chosen.or_else(spoken).unwrap_or_default(),
            cookie: cookies::read(headers, cookies::IDENTITY).as_deref().and_then(Secret::parse),
            is_from_a_page: headers.contains_key(ORIGIN),
            token: text(AUTHORIZATION.as_str()).and_then(bearer_token),
        })
    }

    /// The token if there is one, or else the cookie.
    pub fn secret(&self) -> Option<&Secret> {
        self.token.as_ref().or(self.cookie.as_ref())
    }

    pub fn key(&self) -> Option<Key> {
        self.secret().map(Secret::key)
    }

    /// The identity for a form that takes a seat. Every page sets the cookie, so a browser that sends a
    /// form without it does not keep cookies, and would lose the seat at once.
    pub fn cookie_for_seat(&self) -> Result<Secret, Refusal> {
        if self.is_from_a_page && self.cookie.is_none() {
            Err(Code::NoToken.into())
        } else {
            Ok(self.cookie_or_new())
        }
    }

    /// The browser's identity, or a new one for the response to set.
    pub fn cookie_or_new(&self) -> Secret {
        self.cookie.clone().unwrap_or_else(Secret::random)
    }
}

fn bearer_token(authorization: &str) -> Option<Secret> {
    let (scheme, token) = authorization.split_once(' ')?;
    // A mangled token becomes a random one, which holds no seat. `None` would fall back on the cookie's seat.
    scheme.eq_ignore_ascii_case("bearer").then(|| Secret::parse(token.trim()).unwrap_or_else(Secret::random))
}
