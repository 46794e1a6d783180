//! The files that a program finds in its working folder, and those that it leaves there.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::model::DataFile;

/// How much is read of what a program wrote.
const MOST_FILES: usize = 100;
const MOST_BYTES: u64 = 1 << 20;

/// The time of every file that we place, which tells it from one that the program wrote.
fn placed_at() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

pub fn place_files(folder: &Path, files: &[DataFile]) -> Result<()> {
    files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut copy = File::create(&path)?;
            copy.write_all(&file.bytes)?;
            copy.set_modified(placed_at())
        };
        write().with_context(|| format!("cannot put {} in the program's folder", file.path))
    })
}

/// The files that a program made or changed, in order of path.
pub fn written_files(folder: &Path) -> Result<Vec<DataFile>> {
    let is_written = |entry: &walkdir::DirEntry| {
        let time = entry.metadata().ok().and_then(|about| about.modified().ok());
        entry.file_type().is_file() && time != Some(placed_at())
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten().filter(is_written);
    let read = |entry: walkdir::DirEntry| {
        let mut bytes = Vec::new();
        File::open(entry.path())?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let steps: Vec<_> =
            entry.path().strip_prefix(folder)?.iter().map(|step| step.to_string_lossy()).collect();
        Ok(DataFile::new(steps.join("/"), &bytes))
    };
    entries.take(MOST_FILES).map(read).collect()
}
