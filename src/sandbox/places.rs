//! Where things are on this machine: our cache, and programs.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use super::system;

/// A folder of this user's that lasts between runs, and that can be written. With no usable home it
/// is among the temporary files.
pub fn cache_folder() -> Result<PathBuf> {
    let from = |variable: &str, below: &str| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
            .map(|path| path.join(below))
    };
    let usual = [
        from("XDG_CACHE_HOME", "fairmark"),
        from("LOCALAPPDATA", "fairmark"),
        from("HOME", ".cache/fairmark"),
    ];
    let writable =
        |folder: &PathBuf| fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok();
    match usual.into_iter().flatten().find(writable) {
        Some(folder) => Ok(folder),
        None => system::own_temporary_folder("fairmark-cache")
            .context("no cache folder can be written; set XDG_CACHE_HOME to one"),
    }
}

/// Where a program is on `PATH`.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders)
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}
