//! Gradescope's autograder zip: two scripts, with fairmark, the grader and its settings.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::install::InstallSource;
use super::template::fill;
use crate::catalogue;
use crate::cli::archive::zip;
use crate::model::BadInput;

const PACKAGE: &str = "fairmark-package";
const GRADER: &str = "grader";
const CONFIG: &str = "fairmark.toml";

/// `out` is the zip itself, and `flags` gives the flags that choose an assignment.
pub fn autograder(
    source: &InstallSource,
    mut assignment: &str,
    config: Option<&Path>,
    out: Option<&Path>,
    packages: String,
    flags: impl Fn(&str) -> Result<String>,
) -> Result<Vec<u8>> {
    if source.is_git() {
        let why = "Gradescope's image has no Rust to build from git with; give --install a .deb, a wheel or the binary";
        return Err(BadInput::error(why));
    }
    let mut files = Vec::new();
    if let Some(folder) = catalogue::folder_of(assignment) {
        files = grader_files(folder, out)?;
        assignment = GRADER;
    }
    if let Some(config) = config {
        files.push((CONFIG.to_owned(), read(config)?));
    }
    if !source.is_remote() {
        files.push((PACKAGE.to_owned(), read(Path::new(&source.place))?));
    }
    let values = [
        ("INSTALL", if source.is_remote() { source.script()? } else { source.moved(PACKAGE).script()? }),
        ("PACKAGES", packages),
        ("FLAGS", flags(assignment)?),
    ];
    let scripts =
        [("setup.sh", include_str!("setup.sh.in")), ("run_autograder", include_str!("run_autograder.in"))];
    files.extend(scripts.map(|(name, template)| (name.to_owned(), fill(template, &values).into_bytes())));
    zip(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())), "")
}

/// Everything in a grader's folder but hidden files and an earlier zip.
fn grader_files(folder: &Path, out: Option<&Path>) -> Result<Vec<(String, Vec<u8>)>> {
    let zip_name = out.and_then(Path::file_name).unwrap_or("autograder.zip".as_ref());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let entry = entry.map_err(|error| BadInput::error(error.to_string()))?;
        if entry.file_type().is_file() && entry.file_name() != zip_name {
            let parts: Vec<_> =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
            files.push((format!("{GRADER}/{}", parts.join("/")), read(entry.path())?));
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| BadInput::cannot_read(path, cause))
}
