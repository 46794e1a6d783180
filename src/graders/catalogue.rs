//! The built-in assignments and their sets. A manifest is parsed only when it is asked for.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::{FAMILIES, custom};
use crate::assignment::{Assignment, Manifest, Program};

static GRADERS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/graders");

/// Assignments that are graded together.
#[derive(Debug, Deserialize)]
pub struct Set {
    pub id: String,
    pub title: String,
    pub assignments: Vec<String>,
}

pub fn sets() -> &'static [Set] {
    #[derive(Deserialize)]
    struct Sets {
        set: Vec<Set>,
    }
    static SETS: LazyLock<Sets> = LazyLock::new(|| {
        toml::from_str(text("sets.toml").unwrap_or_default()).expect("the embedded sets.toml is valid")
    });
    &SETS.set
}

/// The id of every built-in assignment, in the order of the sets.
pub fn ids() -> Vec<&'static str> {
    let mut ids: Vec<&str> = GRADERS.dirs().filter_map(|folder| folder.path().to_str()).collect();
    let listed = || sets().iter().flat_map(|set| &set.assignments);
    ids.sort_by_key(|id| listed().position(|member| member == id).unwrap_or(usize::MAX));
    ids
}

/// The ids of the assignments and of the sets.
pub fn names() -> impl Iterator<Item = &'static str> {
    ids().into_iter().chain(sets().iter().map(|set| set.id.as_str()))
}

pub fn contains(id: &str) -> bool {
    GRADERS.dirs().any(|folder| folder.path().as_os_str() == id)
}

pub fn load(id: &str) -> Result<Assignment> {
    let folder = GRADERS.get_dir(id).with_context(|| format!("`{id}` is not built in"))?;
    if let Some((_, reference)) = custom::BUILT_IN.iter().find(|(name, _)| *name == id) {
        return custom::built_in(folder, *reference);
    }
    let mut coded = FAMILIES.iter().copied().flatten();
    let (_, grader) = coded.find(|(name, _)| *name == id).with_context(|| format!("`{id}` has no grader"))?;
    let manifest = toml::from_str(text(&format!("{id}/grader.toml")).unwrap_or_default())
        .with_context(|| format!("the built-in manifest of `{id}` is damaged"))?;
    let starter = folder.get_dir(format!("{id}/starter")).into_iter().flat_map(Dir::files);
    Ok(Assignment {
        manifest,
        statement: text(&format!("{id}/statement.md")).unwrap_or_default().to_owned(),
        starter: starter.filter_map(name_and_text).collect(),
        fingerprint: String::new(),
        grader: grader(),
    })
}

/// The part of a manifest by which an assignment's file is recognised.
#[derive(Clone, Deserialize)]
pub struct Sought {
    pub id: String,
    pub program: Program,
}

impl Sought {
    pub fn of(manifest: &Manifest) -> Self {
        Self { id: manifest.id.clone(), program: manifest.program.clone() }
    }
}

/// What each built-in assignment seeks.
pub fn sought() -> &'static [Sought] {
    static SOUGHT: LazyLock<Vec<Sought>> = LazyLock::new(|| {
        let manifests = ids().into_iter().filter_map(|id| text(&format!("{id}/grader.toml")));
        manifests.filter_map(|manifest| toml::from_str(manifest).ok()).collect()
    });
    &SOUGHT
}

fn text(path: &str) -> Option<&'static str> {
    GRADERS.get_file(path)?.contents_utf8()
}

fn name_and_text(file: &File<'_>) -> Option<(String, String)> {
    Some((file.path().file_name()?.to_str()?.to_owned(), file.contents_utf8()?.to_owned()))
}
