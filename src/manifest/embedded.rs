//! The built-in assignments and their sets. A manifest is parsed only when it is asked for.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Manifest, Program};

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

/// The files of a built-in assignment.
pub fn files(id: &str) -> Option<&'static Dir<'static>> {
    GRADERS.get_dir(id)
}

/// The part of a manifest by which an assignment's file is recognised.
#[derive(Clone, Deserialize)]
pub struct WantedFile {
    pub id: String,
    pub program: Program,
}

impl WantedFile {
    pub fn of(manifest: &Manifest) -> Self {
        Self { id: manifest.id.clone(), program: manifest.program.clone() }
    }
}

/// What each built-in assignment seeks.
pub fn wanted() -> &'static [WantedFile] {
    static WANTED: LazyLock<Vec<WantedFile>> = LazyLock::new(|| {
        let manifests = ids().into_iter().filter_map(|id| text(&format!("{id}/grader.toml")));
        manifests.filter_map(|manifest| toml::from_str(manifest).ok()).collect()
    });
    &WANTED
}

fn text(path: &str) -> Option<&'static str> {
    GRADERS.get_file(path)?.contents_utf8()
}
