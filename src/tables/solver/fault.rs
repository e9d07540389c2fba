use crate::Position;
use crate::tables::{Class, TableValue};

/// Why a table could not be solved, or failed verification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the table {0} is missing")]
    Missing(Class),
    #[error("{position} is stored as {stored:?}, which its moves do not bear out")]
    Wrong { position: Position, stored: TableValue },
}
