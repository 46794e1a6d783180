//! Reading an exercise's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::intake;
use crate::manifest::folder::Folder;
use crate::model::BadInput;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| unreadable(path, error))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(intake::decode(&read(path)?))
}

/// What a folder holds, in order and less what is hidden. It need not be there.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        all.filter(|own| !own.file_name().to_string_lossy().starts_with('.')).map(|own| own.path()).collect();
    paths.sort();
    paths
}

/// The paths from a folder to the files in and below it, in order and less what is hidden.
pub fn files_below(folder: &Path) -> Vec<String> {
    Folder::on_disk(folder, folder).list("")
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}

pub fn unreadable(path: &Path, error: impl std::fmt::Display) -> anyhow::Error {
    BadInput::error(format!("cannot read {}: {error}", path.display()))
}
