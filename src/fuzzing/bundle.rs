//! Several files in one input, each under a line `==> PATH <==`, as `tail -v -n +1` prints them.

use std::fs;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::model::SourceFile;

/// In their order. A path has only plain steps, so it stays within a folder.
pub fn files(bytes: &[u8]) -> Vec<SourceFile> {
    let file = |part: &str| {
        let (path, text) = part.split_once(" <==\n")?;
        let steps: Vec<&str> =
            path.split(['/', '\\', ':']).filter(|step| !["", ".", ".."].contains(step)).collect();
        let name = (*steps.last()?).to_owned();
        Some(SourceFile { path: steps.join("/"), name, text: text.to_owned(), ..SourceFile::default() })
    };
    format!("\n{}", String::from_utf8_lossy(bytes)).split("\n==> ").filter_map(file).collect()
}

/// The texts of those with this name.
pub fn texts<'a>(files: &'a [SourceFile], name: &str) -> Vec<&'a str> {
    files.iter().filter(|file| file.name == name).map(|file| file.text.as_str()).collect()
}

pub fn on_disk(bytes: &[u8]) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for file in files(bytes) {
        let path = folder.path().join(file.path);
        fs::create_dir_all(path.parent().context("the path is empty")?)?;
        fs::write(path, file.text)?;
    }
    Ok(folder)
}
