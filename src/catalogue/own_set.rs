//! A course's own set: a folder whose folders are graders.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::assignment::Assignment;
use crate::kinds;
use crate::manifest::folder::MANIFEST;
use crate::model::BadInput;

/// The graders that a folder stands for: itself, or else those directly in it, in order of name.
pub fn graders_in(folder: &Path) -> Vec<PathBuf> {
    if folder.join(MANIFEST).is_file() {
        return vec![folder.to_owned()];
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut graders: Vec<_> =
        visible.map(|entry| entry.path()).filter(|path| path.join(MANIFEST).is_file()).collect();
    graders.sort();
    graders
}

/// One assignment for each of [`graders_in`]. Each knows the others' files, and so takes none for its own.
pub fn load(folder: &Path) -> Result<Vec<Assignment>> {
    let graders = graders_in(folder);
    let mut assignments: Vec<Assignment> =
        graders.iter().map(|path| kinds::from_folder(path)).collect::<Result<_>>()?;
    let programs: Vec<_> =
        assignments.iter().map(|own| (own.manifest.id.clone(), own.manifest.program.clone())).collect();
    let name = folder.canonicalize()?.file_name().map(|name| name.to_string_lossy().into_owned());
    for (at, Assignment { manifest, .. }) in assignments.iter_mut().enumerate() {
        if let Some(twin) = programs[..at].iter().position(|(id, _)| *id == manifest.id) {
            let (one, other) = (graders[twin].display(), graders[at].display());
            return Err(BadInput::error(format!(
                "{one} and {other} both have the id `{}`; change one",
                manifest.id
            )));
        }
        manifest.in_set = programs.len() > 1;
        manifest.program.own_set =
            name.clone().filter(|name| manifest.in_set && programs.iter().all(|(id, _)| id != name));
        manifest.program.siblings = programs.iter().filter(|(id, _)| *id != manifest.id).cloned().collect();
    }
    Ok(assignments)
}
