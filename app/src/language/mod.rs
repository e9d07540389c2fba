//! Every text on the site, in the page's language.

mod fluent;
pub mod words;

#[cfg(not(feature = "ssr"))]
pub use self::fluent::PAGE_SOURCE;
pub(crate) use self::fluent::t;
pub use self::fluent::{Language, Text};
