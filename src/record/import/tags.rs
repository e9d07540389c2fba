use std::collections::BTreeMap;

use crate::record::text::one_line;

/// One game's tags, by their names in lower case.
#[derive(Default)]
pub struct Tags<'a>(BTreeMap<String, &'a str>);

impl<'a> Tags<'a> {
    pub fn insert(&mut self, name: &str, value: &'a str) {
        self.0.insert(name.to_ascii_lowercase(), value);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(&name.to_ascii_lowercase())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A tag's value, unless it is blank or PGN's `?` for "unknown".
    pub fn get(&self, name: &str) -> Option<String> {
        let parts: Vec<_> = self.0.get(name)?.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect();
        let value: String = one_line(&parts.join("\\")).collect();
        (!matches!(value.trim(), "" | "?")).then_some(value)
    }
}
