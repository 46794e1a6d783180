//! Which graders `verify` tests, and where their programs are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assignment::Assignment;
use crate::catalogue;
use crate::manifest::folder;
use crate::model::BadInput;
use crate::verify::Fixtures;

/// The named graders. With no name: in a checkout all that are built in, and elsewhere every
/// grader's folder below this one.
pub fn subjects(names: &[String]) -> Result<Vec<(Assignment, Fixtures)>> {
    let checkout = checkout()?;
    let names = match &checkout {
        _ if !names.is_empty() => names.to_vec(),
        Some(_) => catalogue::all(None)?.into_iter().map(|assignment| assignment.manifest.id).collect(),
        None => folders_below()?,
    };
    let mut subjects = Vec::new();
    for name in &names {
        let mut own = catalogue::folder_of(name).map(catalogue::graders_in).unwrap_or_default().into_iter();
        for assignment in catalogue::select(name, None)? {
            let folder = match (own.next(), &checkout) {
                (Some(folder), _) => folder,
                (None, Some(checkout)) => checkout.join("fixtures").join(&assignment.manifest.id),
                (None, None) => {
                    return Err(BadInput::error(format!(
                        "the programs that test `{name}` are not in the binary, since students get it; \
                         run `verify` in a checkout of fairmark, or name a grader's folder"
                    )));
                }
            };
            let fixtures = Fixtures::read(&folder, &assignment.manifest)?;
            subjects.push((assignment, fixtures));
        }
    }
    Ok(subjects)
}

/// The checkout of fairmark that holds the working folder, as a relative path.
fn checkout() -> Result<Option<PathBuf>> {
    let here = env::current_dir().context("cannot find the working folder")?;
    let is_checkout =
        |folder: &Path| folder.join("graders/sets.toml").is_file() && folder.join("fixtures").is_dir();
    Ok(here.ancestors().position(is_checkout).map(|levels| std::iter::repeat_n("..", levels).collect()))
}

fn folders_below() -> Result<Vec<String>> {
    let folders: Vec<String> =
        folder::folders_below(Path::new(".")).map(|folder| folder.display().to_string()).collect();
    if folders.is_empty() {
        return Err(BadInput::error(
            "there is no grader here to verify; name a grader's folder, or run this in a checkout of fairmark",
        ));
    }
    Ok(folders)
}
