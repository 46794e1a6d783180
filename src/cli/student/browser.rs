//! Shows a student their own feedback page, for `check --open`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::assignment::Assignment;
use crate::cli::out;
use crate::model::{Report, SourceFile};
use crate::report::{self, Course, Replay};
use crate::sandbox::cache_folder;

/// The report has been printed already, so a failure here is only remarked on.
pub fn show(assignments: &[Assignment], reports: &[Report], files: &[SourceFile], replay: &Replay) {
    let titled = |each: &Assignment| (each.manifest.id.clone(), each.manifest.title.clone());
    let parts: BTreeMap<String, String> = assignments.iter().map(titled).collect();
    let title = if let [only] = assignments { only.manifest.title.as_str() } else { "Your work" };
    match write(&report::feedback(&Course { title, parts: &parts }, reports, files, replay)) {
        Ok(path) => {
            let lack = if open::that_detached(&path).is_ok() { "" } else { "no browser could be started; " };
            out::remark("note", &format!("{lack}the page is {}", path.display()));
        }
        Err(why) => out::remark("warning", &format!("{why:#}")),
    }
}

/// Not among the student's files, where it would be handed in with them.
fn write(page: &str) -> Result<PathBuf> {
    let path = cache_folder()?.join("feedback.html");
    fs::write(&path, page).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
