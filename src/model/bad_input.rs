//! The one error whose kind matters to a caller.

use std::io;
use std::path::Path;

/// Bad usage or unusable input, which exits 2. Every other error is ours or the machine's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

impl BadInput {
    /// An error that names the cause and, where there is one, the remedy.
    pub fn error(message: impl Into<String>) -> anyhow::Error {
        Self(message.into()).into()
    }

    /// For a file that the user named.
    pub fn cannot_read(path: &Path, cause: io::Error) -> anyhow::Error {
        Self::error(format!("cannot read {}: {cause}", path.display()))
    }

    /// For a file that the user named.
    pub fn cannot_write(path: &Path, cause: io::Error) -> anyhow::Error {
        Self::error(format!("cannot write {}: {cause}", path.display()))
    }
}
