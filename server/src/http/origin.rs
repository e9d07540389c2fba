use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

/// The scheme, host and port at which players reach the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(Url);

#[derive(Debug, thiserror::Error)]
#[error("expected an http or https address with no path, such as https://morris.example")]
pub struct InvalidOrigin;

impl Origin {
    pub fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// Whether a link to it works only on the computer it is opened on.
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
            None => false,
        }
    }

    pub fn authority(&self) -> &str {
        self.0.authority()
    }
}

impl FromStr for Origin {
    type Err = InvalidOrigin;

    fn from_str(text: &str) -> Result<Origin, InvalidOrigin> {
        let url = Url::parse(text).map_err(|_| InvalidOrigin)?;
        let is_web = matches!(url.scheme(), "http" | "https");
        // The authority goes into the content security policy, where other punctuation has a meaning.
        let is_plain = url.authority().chars().all(|c| c.is_ascii_alphanumeric() || "-._:[]".contains(c));
        let is_bare = url.path() == "/" && url.query().is_none() && url.fragment().is_none();
        if is_web && is_plain && is_bare { Ok(Origin(url)) } else { Err(InvalidOrigin) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.0.scheme(), self.authority())
    }
}
