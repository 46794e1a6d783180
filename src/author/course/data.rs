//! The data files that a TA names, and those that they may have forgotten.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use crate::author::draft::Files;
use crate::manifest::folder::Folder;
use crate::model::BadInput;
use crate::source::Language;

/// Files, and the contents of folders, by their paths in the working folder. Where `text`, which is the
/// solution, the tests and the inputs, reaches them through folders that they lie in, they are there too.
pub fn read_data(paths: &[PathBuf], text: &str) -> Result<Files> {
    let mut files = Files::new();
    for path in paths {
        let unreadable = |error| BadInput::error(format!("cannot read {}: {error}", path.display()));
        let whole = std::path::absolute(path).map_err(unreadable)?;
        let (home, names) = match whole.file_name().filter(|_| !whole.is_dir()) {
            Some(name) => (whole.parent().unwrap_or(&whole), vec![name.to_string_lossy().into_owned()]),
            None => (whole.as_path(), Folder::on_disk(path, path).list("")),
        };
        if names.is_empty() {
            return Err(BadInput::error(format!("{} holds no files", path.display())));
        }
        let steps: Vec<_> = home.iter().skip(1).map(|step| step.to_string_lossy()).collect();
        let prefixes = (0..steps.len()).map(|start| steps[start..].join("/"));
        let prefixes: Vec<String> = prefixes.filter(|prefix| begins_a_path(prefix, text)).collect();
        for name in names {
            let bytes = fs::read(home.join(&name)).map_err(unreadable)?;
            for place in prefixes.iter().map(|prefix| format!("{prefix}/{name}")).chain([name.clone()]) {
                if files.insert(place.clone(), bytes.clone()).is_some_and(|old| old != bytes) {
                    return Err(BadInput::error(format!("two data files are named {place}; give only one")));
                }
            }
        }
    }
    Ok(files)
}

/// Whether a string or a line of input begins with these folders.
fn begins_a_path(folders: &str, text: &str) -> bool {
    let text = text.replace("\", \"", "/").replace("\\\\", "/").replace("./", "");
    text.match_indices(folders).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + folders.len()..]);
        let is_rooted = before.ends_with(['"', '\'']) || before.ends_with("\"/");
        (is_rooted && after.starts_with(['/', '"']))
            || (before.ends_with([' ', '\n']) && after.starts_with('/'))
    })
}

/// The files beside the TA's own that `text` names, and that are not among the data.
pub fn ungiven_data(text: &str, beside: &[&PathBuf], data: &Files) -> BTreeSet<PathBuf> {
    let homes = beside.iter().map(|path| if path.is_dir() { path } else { path.parent().unwrap_or(path) });
    let homes: BTreeSet<&Path> = homes.chain([Path::new("")]).collect();
    let words: BTreeSet<&str> =
        text.split(|letter: char| letter.is_whitespace() || "\"'".contains(letter)).collect();
    let names =
        words.into_iter().map(|word| word.trim_start_matches("./").trim_start_matches('/')).filter(|name| {
            let is_within = Path::new(name).components().all(|step| matches!(step, Component::Normal(_)));
            let is_given = data.keys().any(|path| path == name || path.ends_with(&format!("/{name}")));
            name.trim_matches('.').contains('.') && is_within && Language::of(name).is_none() && !is_given
        });
    names.filter_map(|name| homes.iter().map(|home| home.join(name)).find(|path| path.is_file())).collect()
}
