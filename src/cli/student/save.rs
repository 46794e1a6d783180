//! Writes the files that commands make for the user, and never over one of the user's own.

use std::fs;

use std::path::Path;

use anyhow::Result;

use crate::cli::out;
use crate::model::BadInput;
use crate::report::plain_line;

/// Writes a file and says so. A different one that is already there stays, unless `replace`.
pub fn save(path: &Path, bytes: &[u8], replace: bool) -> Result<()> {
    let shown = path.display();
    if !replace && path.exists() && fs::read(path).ok().as_deref() != Some(bytes) {
        return Err(BadInput::error(format!(
            "{shown} already exists; move it, or give --force to replace it"
        )));
    }
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    made.map_err(|cause| BadInput::cannot_write(path, cause))?;
    out::print(&format!("Wrote {}\n", plain_line(&shown.to_string())))
}
