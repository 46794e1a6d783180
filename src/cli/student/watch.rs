//! Runs a check again whenever the work, the grader or the settings change. It polls, which works
//! alike on every system, on network drives, and with editors that save by renaming.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::subject::Subject;
use crate::cli::{Exit, out};
use crate::model::BadInput;

const POLL: Duration = Duration::from_millis(200);
/// More entries than any student's project has, so that a wrong folder does not hog the machine.
const MOST_ENTRIES: usize = 20_000;
/// What compilers and editors write on their own.
const NOISE: [&str; 7] = [".class", ".ctxt", ".log", ".o", ".pyc", ".tmp", "~"];

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// Ends only with Ctrl-C, or when standard output is closed.
pub fn repeat(subject: &Subject, check: impl Fn() -> Result<Exit>) -> Result<Exit> {
    if let Some(absent) = subject.paths().iter().find(|path| !path.exists()) {
        return Err(BadInput::error(format!("cannot watch {}, which does not exist", absent.display())));
    }
    let paths = &[subject.paths(), subject.grader_paths()].concat();
    loop {
        let checked = stamps(paths);
        if std::io::stdout().is_terminal() {
            console::Term::stdout().clear_screen()?;
        }
        // A half-saved or missing file is no reason to stop watching.
        if let Err(error) = check() {
            out::remark("error", &format!("{error:#}"));
        }
        if !out::deliver("\nWatching for changes. Ctrl-C stops.\n")? {
            return Ok(Exit::Success);
        }
        // Waits for a change, and then for the saving to end.
        let mut earlier = checked.clone();
        loop {
            sleep(POLL);
            let now = stamps(paths);
            if now != checked && now == earlier {
                break;
            }
            earlier = now;
        }
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let matters = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || NOISE.iter().any(|end| name.ends_with(end)))
    };
    let entries = paths.iter().flat_map(|path| {
        WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(matters).take(MOST_ENTRIES)
    });
    let stamp = |entry: DirEntry| {
        let facts = entry.path().metadata().ok().filter(|facts| facts.is_file())?;
        Some((entry.into_path(), facts.len(), facts.modified().ok()))
    };
    entries.flatten().filter_map(stamp).collect()
}
