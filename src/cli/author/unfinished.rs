//! The folder that `new` leaves when the solution fails, and taking it up again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::files;
use crate::author::Files;
use crate::kinds::plan::Plan;
use crate::manifest::folder::{Folder, SOLUTION, digest};

const UNFINISHED: &str = "unfinished.toml";
const HEADING: &str =
    "# `fairmark new` wrote these files, and could not finish. It deletes this list when it does.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    format: u32,
    /// A hash of each file that `new` wrote, by which an edit shows.
    files: BTreeMap<String, String>,
    /// Whether the manifest has all its checks, as an imported one does, so that none are to be learnt.
    #[serde(default)]
    pub has_checks: bool,
}

impl Unfinished {
    pub fn find(path: &Path) -> Result<Option<Self>> {
        Folder::on_disk(path, path).toml(UNFINISHED)?.map(|file| file.parse()).transpose()
    }

    /// Writes the files, with a list of those that were not there already.
    pub fn leave(path: &Path, files: &Files, has_checks: bool) -> Result<()> {
        let ours = files.iter().filter(|(name, _)| !path.join(name).exists());
        let hashes = ours.map(|(name, bytes)| (name.clone(), digest([bytes])));
        let list = Self { format: 1, files: hashes.collect(), has_checks };
        files::write(path, UNFINISHED, (HEADING.to_owned() + &toml::to_string(&list)?).as_bytes())?;
        files::write_all(path, files)
    }

    /// The files that are still as `new` wrote them.
    pub fn untouched(&self, path: &Path) -> Vec<String> {
        let folder = Folder::on_disk(path, path);
        let is_same = |name: &String| {
            fs::read(path.join(name)).is_ok_and(|bytes| self.files.get(name) == Some(&digest([bytes])))
        };
        folder.list("").into_iter().filter(|name| self.files.contains_key(name)).filter(is_same).collect()
    }

    /// Deletes these files, and the list.
    pub fn clear(path: &Path, names: &[String]) -> Result<()> {
        for name in names.iter().map(String::as_str).chain([UNFINISHED]) {
            fs::remove_file(path.join(name))?;
        }
        Ok(())
    }
}

/// The grader's files as they now stand.
pub fn edited_files(path: &Path) -> Result<Files> {
    let plan = Plan::read(Folder::on_disk(path, path))?;
    let (folder, mut files) = (&plan.spec.folder, Files::new());
    for name in plan.files().into_iter().chain(folder.list(SOLUTION)) {
        files.extend(folder.bytes(&name)?.map(|bytes| (name, bytes)));
    }
    Ok(files)
}
