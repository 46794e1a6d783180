//! Makes a zip in memory.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;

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
