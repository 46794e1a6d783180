//! What to start, and what it may touch.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// A program to start with an empty environment, in a folder of its own.
#[derive(Clone, Debug)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Its working directory, and the only place where it may write.
    pub folder: PathBuf,
    pub jail: Jail,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Jail {
    /// Files and folders that it may read and run, besides the system's libraries.
    pub readable: Vec<PathBuf>,
    /// All writable memory, thread stacks included, in MiB.
    pub memory_mb: u64,
    /// The size of any file that it writes, in KiB.
    pub file_kb: u64,
    pub cpu_seconds: Option<u64>,
    /// Whether it may start processes, as a C compiler must. Never for a student's program.
    pub may_spawn: bool,
}
