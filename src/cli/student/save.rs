//! Writes the files that commands make for the user, and never over one of the user's own.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;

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
    made.map_err(|error| BadInput::error(format!("cannot write {shown}: {error}")))?;
    out::print(&format!("Wrote {}\n", plain_line(&shown.to_string())))
}

/// A zip of named files, in which scripts and programs are executable.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>, comment: &str) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!") || bytes.starts_with(b"\x7fELF") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().system(zip::System::Unix).unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
