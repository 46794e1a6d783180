//! Making a grader from an exercise in another tool's form.

mod classroom;
mod dependencies;
mod disk;
mod exercise;
mod kattis;
mod project;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::disk::{has_extension, unreadable};
pub use self::exercise::Exercise;
use crate::model::BadInput;
use crate::sandbox::Scratch;

/// `solution` is the TA's, and takes the place of any in the exercise.
pub fn read(path: &Path, solution: &[PathBuf]) -> Result<Exercise> {
    let mut exercise = Exercise { solution: solution.to_vec(), ..Exercise::default() };
    let mut root = path.to_owned();
    path.metadata().map_err(|error| unreadable(path, error))?;
    if path.is_file() && (has_extension(path, "zip") || has_extension(path, "kpp")) {
        let scratch = exercise.scratch.insert(Scratch::new()?);
        let unpack = || {
            zip::ZipArchive::new(File::open(path)?)?
                .extract_unwrapped_root_dir(scratch.path(), zip::read::root_dir_common_filter)
        };
        unpack().map_err(|error| unreadable(path, error))?;
        scratch.path().clone_into(&mut root);
    } else if path.is_file() && !has_extension(path, "json") {
        root = std::path::absolute(path)?.parent().unwrap_or(path).to_owned();
    }
    if let Some((file, repository)) = classroom::find(&root) {
        classroom::read(&file, &repository, &mut exercise)?;
    } else if kattis::is_package(&root) {
        kattis::read(&root, &mut exercise)?;
    } else if project::is_project(&root) {
        project::read(&root, &mut exercise)?;
    } else {
        return Err(BadInput::error(format!(
            "{} is no Kattis problem package (with data/sample or data/secret), no autograding.json, and no \
             Maven or Gradle exercise (with JUnit tests under src)",
            path.display()
        )));
    }
    Ok(exercise)
}
