//! What `grade` was last given, so that `regrade` needs no flags.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Paths are as they were typed, since a course's folder may be moved or copied whole.
#[derive(Clone, Serialize, Deserialize)]
pub struct Invocation {
    pub working_folder: String,
    pub out: String,
    pub download: String,
    pub assignment: String,
    pub config: Option<String>,
    pub gradebook: Option<String>,
    pub allow_unjailed: bool,
}

impl Invocation {
    /// The folder that the paths start from, now that the results are in `out`.
    pub fn base(&self, out: &Path) -> PathBuf {
        let typed: PathBuf =
            Path::new(&self.out).components().filter(|part| *part != Component::CurDir).collect();
        let out = dunce::canonicalize(out).unwrap_or_default();
        let moved = out
            .ancestors()
            .nth(typed.components().count())
            .filter(|_| typed.is_relative() && out.ends_with(&typed));
        let beside = out.parent();
        let first = Path::new(&self.working_folder);
        let mut homes = [moved, Some(first), beside].into_iter().flatten();
        homes.find(|home| home.join(&self.download).exists()).or(moved).unwrap_or(first).to_owned()
    }
}
