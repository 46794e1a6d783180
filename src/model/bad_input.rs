//! The one error whose kind matters to a caller.

/// Bad usage or unusable input, which exits 2. Every other error is ours or the machine's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

impl BadInput {
    /// An error that names the cause and, where there is one, the remedy.
    pub fn error(message: impl Into<String>) -> anyhow::Error {
        Self(message.into()).into()
    }
}
