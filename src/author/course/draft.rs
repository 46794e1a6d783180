//! A new grader's files, with its manifest open for editing.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use crate::kinds::plan::Plan;
use crate::manifest::folder::{Folder, MANIFEST};
use crate::manifest::names::slug;
use crate::model::BadInput;
use crate::sandbox::Scratch;

/// The contents of each file, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone)]
pub struct ManifestDraft {
    manifest: DocumentMut,
    files: Files,
}

impl ManifestDraft {
    pub fn of(mut files: Files) -> Result<Self> {
        let text = String::from_utf8(files.remove(MANIFEST).context("the scaffold has no manifest")?)?;
        Ok(Self { manifest: text.parse()?, files })
    }

    pub fn files(mut self) -> Files {
        self.files.insert(MANIFEST.to_owned(), self.manifest.to_string().into_bytes());
        self.files
    }

    pub fn add_file(&mut self, path: String, bytes: &[u8]) -> Result<()> {
        match self.files.insert(path.clone(), bytes.to_vec()) {
            Some(old) if old != bytes => {
                Err(BadInput::error(format!("two of the files would both become {path}; give only one")))
            }
            _ => Ok(()),
        }
    }

    pub fn remove_file(&mut self, path: &str) {
        self.files.remove(path);
    }

    pub fn text(&self, table: &str, key: &str) -> Option<&str> {
        self.manifest.get(table)?.get(key)?.as_str()
    }

    pub fn set(&mut self, table: &str, key: &str, value: impl Into<Value>) {
        self.manifest.entry(table).or_insert_with(toml_edit::table)[key] = toml_edit::value(value);
    }

    /// Adds a `[[check]]` whose id is as like `name` as is free, and gives it for its other keys.
    pub fn add_check(&mut self, name: &str, points: f64) -> &mut Table {
        let check = self.add_named("check", "id", name);
        check["points"] =
            if points.fract() == 0.0 { toml_edit::value(points as i64) } else { toml_edit::value(points) };
        check
    }

    fn add_named(&mut self, list: &str, key: &str, name: &str) -> &mut Table {
        let item = self.manifest.entry(list).or_insert_with(|| Item::ArrayOfTables(ArrayOfTables::new()));
        let tables = item.as_array_of_tables_mut().expect("our manifests list checks and cases as tables");
        let base =
            Some(slug(name).replace('.', "-")).filter(|own| !own.is_empty()).unwrap_or(list.to_owned());
        let is_free = |name: &String| {
            let mut taken =
                tables.iter().filter_map(|table| table.get(key)?.as_str()).chain(["compiles", "ends"]);
            !taken.any(|own| own.eq_ignore_ascii_case(name))
        };
        let free =
            std::iter::once(base.clone()).chain((2..).map(|copy| format!("{base}-{copy}"))).find(is_free);
        tables.push(Table::from_iter([(key, free.unwrap_or_default())]));
        tables.iter_mut().last().expect("one was just added")
    }

    /// Loads it, from a scratch folder that must outlive the plan. It need not have a check yet.
    pub fn plan(&self, name: &Path) -> Result<(Plan, Scratch)> {
        let (scratch, mut copy) = (Scratch::new()?, self.clone());
        copy.manifest["exported"] = toml_edit::value(true);
        for (path, bytes) in copy.files() {
            let path = scratch.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, bytes)?;
        }
        Ok((Plan::read(Folder::on_disk(scratch.path(), name))?, scratch))
    }
}
