//! Grading a fixture program, with edits or with an option set.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{check, checkout, folder};

fn fixture(assignment: &str, program: &str) -> PathBuf {
    checkout(&format!("fixtures/{assignment}/programs/{program}"))
}

/// A copy of a fixture program, with each piece of text in it replaced.
pub fn edited(assignment: &str, program: &str, edits: &[(&str, &str)]) -> TempDir {
    let paths = fs::read_dir(fixture(assignment, program)).unwrap();
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = paths.map(|entry| read(entry.unwrap())).collect();
    for (old, new) in edits {
        let (_, text) = files.iter_mut().find(|(_, text)| text.contains(old)).expect(old);
        *text = text.replace(old, new);
    }
    folder(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

pub fn graded(assignment: &str, program: &str, edits: &[(&str, &str)]) -> Value {
    check(edited(assignment, program, edits).path(), assignment, &[])
}

pub fn graded_with(assignment: &str, program: &str, option: &str) -> Value {
    let settings = folder(&[("fairmark.toml", &format!("format = 1\n[{assignment}.options]\n{option}\n"))]);
    let path = settings.path().join("fairmark.toml");
    check(&fixture(assignment, program), assignment, &["--config", path.to_str().unwrap()])
}
