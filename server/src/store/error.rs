use morris::protocol::{Code, Refusal};

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Somebody else changed or deleted the game.
    #[error("the game changed in the database")]
    Conflict,
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    #[error("a stored game cannot be read: {0}")]
    Damaged(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        use sqlx::error::ErrorKind::{NotNullViolation, UniqueViolation};
        match error.as_database_error().map(|error| error.kind()) {
            Some(UniqueViolation | NotNullViolation) => StoreError::Conflict,
            _ => StoreError::Unavailable(error.to_string()),
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        tracing::error!(%error, "storage failed");
        metrics::counter!("morris_storage_errors_total").increment(1);
        match error {
            StoreError::Conflict => Code::Stale.into(),
            StoreError::Unavailable(_) => Code::Storage.into(),
            StoreError::Damaged(_) => Code::Internal.because("this game cannot be read from the database"),
        }
    }
}
