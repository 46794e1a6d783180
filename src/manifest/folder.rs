//! A grader's files, on disk or in the binary. Paths within it have `/` between folders.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use include_dir::Dir;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::toml_file::TomlFile;
use super::toml_path::TomlPath;
use crate::intake;
use crate::model::{BadInput, hex};

pub const MANIFEST: &str = "grader.toml";
pub const SNAPSHOTS: &str = "snapshots.toml";
pub const SOLUTION: &str = "solution";
/// What a students' copy has of the solution: the methods that say what is right, compiled.
pub const ORACLE: &str = "oracle.zip";
pub const STARTER: &str = "starter";
pub const STATEMENT: &str = "statement.md";
pub const PROGRAMS: &str = "programs";
pub const VERDICTS: &str = "verdicts.toml";
pub const HARMLESS: &str = "harmless.toml";

/// How far below a course's folder the manifests of its graders are looked for.
const MANIFEST_DEPTH: usize = 4;

pub struct Folder {
    /// Its path as messages show it.
    pub name: PathBuf,
    root: PathBuf,
    embedded: Option<&'static Dir<'static>>,
}

impl Folder {
    pub fn on_disk(root: &Path, name: &Path) -> Self {
        let root = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        Self { name: name.to_owned(), root, embedded: None }
    }

    pub fn embedded(files: &'static Dir<'static>) -> Self {
        Self { name: files.path().to_owned(), root: files.path().to_owned(), embedded: Some(files) }
    }

    pub fn is_embedded(&self) -> bool {
        self.embedded.is_some()
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.root.join(file)
    }

    /// `None` if there is no such file.
    pub fn bytes(&self, file: &str) -> Result<Option<Vec<u8>>> {
        if let Some(files) = self.embedded {
            return Ok(files.get_file(self.path(file)).map(|found| found.contents().to_vec()));
        }
        match fs::read(self.path(file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(BadInput::error(format!("cannot read {}: {error}", self.shown(file)))),
            Ok(bytes) => Ok(Some(bytes)),
        }
    }

    pub fn text(&self, file: &str) -> Result<Option<String>> {
        Ok(self.bytes(file)?.map(|bytes| intake::decode(&bytes)))
    }

    pub fn toml(&self, file: &str) -> Result<Option<TomlFile>> {
        Ok(self.text(file)?.map(|text| TomlFile::new(self.shown(file), text)))
    }

    pub fn manifest(&self) -> Result<TomlFile> {
        self.toml(MANIFEST)?.ok_or_else(|| {
            BadInput::error(format!(
                "{} is not a grader's folder: it holds no {MANIFEST}",
                self.name.display()
            ))
        })
    }

    pub fn shown(&self, file: &str) -> String {
        self.name.join(file).display().to_string()
    }

    /// The plain form of a path that the manifest gives at `toml_path`, which must be of something here.
    pub fn named(&self, typed: &str, toml_path: &TomlPath) -> Result<String> {
        let typed = typed.replace('\\', "/");
        let path = within(Path::new(&typed)).filter(|path| !path.is_empty());
        let path = path.ok_or_else(|| toml_path.error("this must be a path within the grader's folder"))?;
        if self.path(&path).exists() {
            return Ok(path);
        }
        Err(toml_path.unknown("file", &path, self.list("").iter().take(200).map(String::as_str)))
    }

    /// The files in and below one of its folders, in order, less hidden ones and Python's caches.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self.embedded {
            Some(files) => {
                let found = files.get_dir(self.path(folder)).into_iter().flat_map(Dir::files);
                found.map(|file| file.path().to_owned()).collect()
            }
            None => {
                let entries = WalkDir::new(self.path(folder)).follow_links(true).sort_by_file_name();
                let wanted = entries.into_iter().filter_entry(|entry| {
                    let name = entry.file_name().to_string_lossy();
                    entry.depth() == 0 || !(name.starts_with('.') || name == "__pycache__")
                });
                let files = wanted.flatten().filter(|entry| entry.file_type().is_file());
                files.map(walkdir::DirEntry::into_path).collect()
            }
        };
        paths.iter().filter_map(|path| self.relative(path)).collect()
    }

    /// The path from this folder to something in it.
    pub fn relative(&self, path: &Path) -> Option<String> {
        within(path.strip_prefix(&self.root).ok()?)
    }
}

/// The graders' folders in and below a course's, in order. Hidden folders are not entered.
pub fn folders_below(course: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(course).max_depth(MANIFEST_DEPTH).sort_by_file_name().into_iter();
    let visible = entries
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'));
    let manifests = visible.flatten().filter(|entry| entry.file_name() == MANIFEST);
    manifests.filter_map(|entry| Some(entry.path().parent()?.to_owned()))
}

/// A relative path that never climbs, without its `./`.
fn within(path: &Path) -> Option<String> {
    let steps = path.components().filter(|step| *step != Component::CurDir).map(|step| match step {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    Some(steps.collect::<Option<Vec<_>>>()?.join("/"))
}

/// A short hash of a sequence of byte strings. Snapshots store it, so it must never change.
pub fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hex(&hash.finalize()[..8])
}
