//! Looking a value up by its name, with an error that lists the choices.

/// The error for a word that names no rule set, side, level or ending. Its message lists the valid names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {text:?}; choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    text: String,
    choices: String,
}

impl UnknownName {
    pub(crate) fn look_up<T: Copy>(
        kind: &'static str,
        text: &str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, UnknownName> {
        let choices = || all.iter().copied().map(name).collect::<Vec<_>>().join(", ");
        let found = all.iter().copied().find(|&value| name(value) == text);
        found.ok_or_else(|| UnknownName::new(kind, text, choices()))
    }

    pub(super) fn new(kind: &'static str, text: &str, choices: String) -> UnknownName {
        UnknownName { kind, text: text.chars().take(40).collect(), choices }
    }
}
