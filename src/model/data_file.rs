//! A file in a program's working folder.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFile {
    /// From the working folder, with `/` between folders.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

impl DataFile {
    pub fn new(path: impl Into<String>, bytes: &[u8]) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}
