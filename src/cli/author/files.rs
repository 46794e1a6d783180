//! Reading a TA's files, and writing a grader's folder, but never over a file of the user's own.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::author::Files;
use crate::model::BadInput;

/// Refuses if any of the files, but those that are `replaceable`, is there with other contents.
pub fn require_room(folder: &Path, files: &Files, replaceable: &[String]) -> Result<()> {
    for (name, bytes) in files.iter().filter(|(name, _)| !replaceable.contains(name)) {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() && fs::read(&path).ok().as_ref() != Some(bytes) {
            return Err(BadInput::error(format!(
                "{} already exists; move it, or choose another folder",
                path.display()
            )));
        }
    }
    Ok(())
}

pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(name, bytes)| write(folder, name, bytes))
}

/// The file is written beside its place and then moved there, so it is never half written.
pub fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let (path, partial) = (folder.join(name), folder.join(format!("{name}.partial")));
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&partial, bytes)?;
        fs::rename(&partial, &path)
    };
    write().map_err(|error| {
        // The first error is the one to report.
        let _ = fs::remove_file(&partial);
        BadInput::error(format!("cannot write {}: {error}", path.display()))
    })
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| BadInput::error(format!("cannot read {}: {error}", path.display())))
}

/// A folder's path as it is typed after `-a`, where a bare name could mean a built-in assignment.
pub fn typed(folder: &Path) -> String {
    let path = folder.display().to_string();
    let is_bare = folder.components().count() == 1 && folder.file_name().is_some();
    let path = if is_bare { format!("./{path}") } else { path };
    crate::report::shell_word(&path)
}
