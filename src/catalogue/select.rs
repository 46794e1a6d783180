//! Choosing assignments: by the name that a user gives, or by the files that they hand in.

use std::path::Path;

use anyhow::Result;

use super::own_set::{self, graders_in};
use super::settings;
use crate::assignment::Assignment;
use crate::builtin;
use crate::locate::locate;
use crate::manifest::embedded;
use crate::manifest::folder::MANIFEST;
use crate::manifest::toml_file::nearest;
use crate::model::{BadInput, Submission};

/// The assignments that an id, a set or the path of a folder of one or more graders stands for.
pub fn select(name: &str, config: Option<&Path>) -> Result<Vec<Assignment>> {
    let mut assignments = if embedded::contains(name) {
        vec![builtin::load(name)?]
    } else if let Some(set) = embedded::sets().iter().find(|set| set.id == name) {
        together(set.assignments.iter().map(String::as_str))?
    } else {
        own_set::load(folder_of(name).ok_or_else(|| unknown(name))?)?
    };
    settings::apply(config, folder_of(name), &mut assignments)?;
    Ok(assignments)
}

/// Every built-in assignment.
pub fn all(config: Option<&Path>) -> Result<Vec<Assignment>> {
    let mut assignments = together(embedded::ids())?;
    settings::apply(config, None, &mut assignments)?;
    Ok(assignments)
}

/// The built-in assignments that a submission answers, which may be none.
pub fn detect(submission: &Submission, config: Option<&Path>) -> Result<Vec<Assignment>> {
    let mut assignments = all(config)?;
    assignments.retain(|assignment| locate(&assignment.manifest, submission).is_some());
    Ok(assignments)
}

/// The folder, of a grader or of several, that a name stands for. A built-in name wins over a folder so called.
pub fn folder_of(name: &str) -> Option<&Path> {
    let path = Path::new(name);
    let folder = if path.ends_with(MANIFEST) { path.parent()? } else { path };
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    (embedded::names().all(|known| known != name) && !graders_in(folder).is_empty()).then_some(folder)
}

fn together<'a>(ids: impl IntoIterator<Item = &'a str>) -> Result<Vec<Assignment>> {
    let load = |id| {
        let mut assignment = builtin::load(id)?;
        assignment.manifest.in_set = true;
        Ok(assignment)
    };
    ids.into_iter().map(load).collect()
}

fn unknown(name: &str) -> anyhow::Error {
    if name.contains(['/', '\\']) || Path::new(name).exists() {
        return BadInput::error(format!("{name} is not a grader's folder: it holds no {MANIFEST}"));
    }
    let guess = nearest(name, embedded::names()).map(|guess| format!("did you mean `{guess}`? "));
    BadInput::error(format!(
        "there is no assignment `{name}`; {}`fairmark list` shows them all",
        guess.unwrap_or_default()
    ))
}
