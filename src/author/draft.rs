//! A new grader's files, with its manifest open for editing.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use crate::intake;
use crate::kinds::input::Input;
use crate::kinds::plan::Plan;
use crate::manifest::folder::{Folder, MANIFEST};
use crate::manifest::names::{free_name, slug};
use crate::model::{BadInput, SourceFile};
use crate::sandbox::Scratch;

const HEADING: &str = "# `fairmark schema` describes every key of this file.\n";
pub const CASES: &str = "cases";
/// What a result, a case or a method is worth.
pub const USUAL_POINTS: f64 = 5.0;

/// The contents of each file, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct ManifestDraft {
    manifest: DocumentMut,
    files: Files,
}

impl ManifestDraft {
    pub fn of(mut files: Files) -> Result<Self> {
        let text = intake::decode(&files.remove(MANIFEST).context("the scaffold has no manifest")?);
        Ok(Self { manifest: text.parse()?, files })
    }

    /// A grader with no check yet, for which students hand in `file`.
    pub fn new(name: &str, title: Option<&str>, file: &str) -> Self {
        let id =
            Some(slug(name)).filter(|id| !id.is_empty() && id != "rule").unwrap_or("assignment".to_owned());
        let mut manifest = DocumentMut::new();
        manifest["format"] = toml_edit::value(1);
        manifest["id"] = toml_edit::value(&id);
        manifest["title"] = toml_edit::value(title.unwrap_or(&id));
        manifest.as_table_mut().decor_mut().set_prefix(HEADING);
        let mut draft = Self { manifest, files: Files::new() };
        draft.set("program", "file", file);
        draft
    }

    /// Puts source files in one of the grader's folders, and gives their paths.
    pub fn add_sources(&mut self, folder: &str, files: &[SourceFile]) -> Result<Vec<String>> {
        let paths: Vec<String> = files.iter().map(|file| format!("{folder}/{}", file.name)).collect();
        paths
            .iter()
            .zip(files)
            .try_for_each(|(path, file)| self.add_file(path.clone(), file.text.as_bytes()))?;
        Ok(paths)
    }

    pub fn add_jars(&mut self, jars: &[(String, Vec<u8>)]) -> Result<()> {
        for (name, bytes) in jars {
            self.add_file(format!("lib/{name}"), bytes)?;
            self.set("program", "class-path", toml_edit::Array::from_iter(["lib/*"]));
        }
        Ok(())
    }

    pub fn files(mut self) -> Files {
        // Settings come first, then the checks and then the cases, in whatever order they were added.
        let mut items: Vec<_> = self.manifest.iter_mut().collect();
        items.sort_by_key(|(key, _)| ["check", "case"].iter().position(|list| key.get() == *list));
        let tables = items.into_iter().flat_map(|(_, item)| match item {
            Item::Table(table) => vec![table],
            Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
            _ => Vec::new(),
        });
        tables.zip(1..).for_each(|(table, position)| table.set_position(Some(position)));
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

    pub fn has(&self, key: &str) -> bool {
        self.manifest.contains_key(key)
    }

    pub fn top(&mut self) -> &mut Table {
        self.manifest.as_table_mut()
    }

    pub fn set(&mut self, table: &str, key: &str, value: impl Into<Value>) {
        self.manifest.entry(table).or_insert_with(toml_edit::table)[key] = toml_edit::value(value);
    }

    /// Adds a `[[check]]` whose id is as like `name` as is free, and gives it for its other keys.
    pub fn add_check(&mut self, name: &str, points: f64) -> &mut Table {
        let check = self.add_named("check", "id", name);
        set_points(check, points);
        check
    }

    pub fn add_case(&mut self, name: &str) -> &mut Table {
        self.add_named("case", "name", name)
    }

    /// Adds a case that is a folder of these inputs, and gives it for its other keys.
    pub fn add_inputs(&mut self, name: &str, inputs: &[(String, &Input)]) -> Result<&mut Table> {
        let case = self.add_case(name);
        let name = case["name"].as_str().unwrap_or(name).to_owned();
        case["folder"] = toml_edit::value(format!("{CASES}/{name}"));
        for (stem, input) in inputs {
            if !input.args.is_empty() {
                let line = shlex::try_join(input.args.iter().map(String::as_str))? + "\n";
                self.add_file(format!("{CASES}/{name}/{stem}.args"), line.as_bytes())?;
            }
            if input.args.is_empty() || !input.stdin.is_empty() {
                self.add_file(format!("{CASES}/{name}/{stem}.in"), input.stdin.as_bytes())?;
            }
        }
        Ok(self.tables("case").last().expect("one was just added"))
    }

    pub fn checks(&mut self) -> impl Iterator<Item = &mut Table> {
        self.tables("check")
    }

    fn tables(&mut self, list: &str) -> impl Iterator<Item = &mut Table> + use<'_> {
        self.manifest
            .get_mut(list)
            .and_then(Item::as_array_of_tables_mut)
            .into_iter()
            .flat_map(|all| all.iter_mut())
    }

    fn add_named(&mut self, list: &str, key: &str, name: &str) -> &mut Table {
        let item = self.manifest.entry(list).or_insert_with(|| Item::ArrayOfTables(ArrayOfTables::new()));
        let tables = item.as_array_of_tables_mut().expect("our manifests list checks and cases as tables");
        let free = free_name(name, list, |name| {
            let mut taken =
                tables.iter().filter_map(|table| table.get(key)?.as_str()).chain(["compiles", "ends"]);
            !taken.any(|own| own.eq_ignore_ascii_case(name))
        });
        tables.push(Table::from_iter([(key, free)]));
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

pub fn set_points(check: &mut Table, points: f64) {
    check["points"] =
        if points.fract() == 0.0 { toml_edit::value(points as i64) } else { toml_edit::value(points) };
}
