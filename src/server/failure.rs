use crate::wire::Error;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The caller is told why. Whatever the command wrote before it refused still counts.
    #[error("refused: {0}")]
    Refused(#[from] Error),
    /// The caller is told only that the server is unavailable, and the command is rolled back.
    #[error(transparent)]
    Internal(#[from] anyhow::Error),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Failure {
        Failure::Internal(error.into())
    }
}

impl Failure {
    /// What the caller may know. The rest goes to the log.
    pub fn public(self) -> Error {
        match self {
            Failure::Refused(error) => error,
            Failure::Internal(error) => {
                tracing::error!(error = format!("{error:#}"), "a call failed");
                Error::Unavailable
            }
        }
    }
}

/// Refuses unless the condition holds.
pub fn require(condition: bool, otherwise: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}
