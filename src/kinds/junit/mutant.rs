//! A copy of the course's source with one fault in it.

use anyhow::Result;

use crate::manifest::folder::Folder;
use crate::manifest::toml_path::TomlPath;
use crate::model::SourceFile;
use crate::source::{Outline, faults, stem};

#[derive(Clone)]
pub struct Mutant {
    /// Its name in a manifest, which no change of layout or comments alters: `Calc.add: a + b => a - b`.
    pub key: String,
    /// The method or class that has the fault.
    pub within: String,
    /// The name of the given file that it replaces, and its text.
    pub name: String,
    pub text: String,
}

/// Every mutant of these files, but for those of a `main`.
pub fn mutants(given: &[SourceFile]) -> Vec<Mutant> {
    let mut mutants: Vec<Mutant> = Vec::new();
    for file in given {
        for fault in faults(&Outline::of(&file.text)).into_iter().filter(|fault| fault.within != "main") {
            let base = format!("{}.{}: {}", stem(&file.name), fault.within, fault.change);
            let mut keys = std::iter::once(base.clone()).chain((2..).map(|copy| format!("{base} #{copy}")));
            let key = keys.find(|key| mutants.iter().all(|known| known.key != *key)).unwrap_or_default();
            mutants.push(Mutant {
                key,
                name: file.name.clone(),
                text: fault.put_into(&file.text),
                within: fault.within,
            });
        }
    }
    mutants
}

impl Mutant {
    /// The one of `all` that a manifest names, or the faulty file that it gives.
    pub fn named(
        key: &str,
        all: &[Self],
        given: &[SourceFile],
        folder: &Folder,
        toml_path: &TomlPath,
    ) -> Result<Self> {
        if key.ends_with(".java") {
            let key = folder.named(key, toml_path)?;
            let name = key.rsplit('/').next().unwrap_or_default().to_owned();
            toml_path.require(
                given.iter().any(|file| file.name == name),
                format!("no given file is named {name}"),
            )?;
            let text = folder.text(&key)?.unwrap_or_default();
            return Ok(Self { key, within: stem(&name).to_owned(), name, text });
        }
        let found = all
            .iter()
            .find(|mutant| mutant.key.split_whitespace().collect::<String>() == key.replace(' ', ""));
        found
            .cloned()
            .ok_or_else(|| toml_path.unknown("mutant", key, all.iter().map(|mutant| mutant.key.as_str())))
    }
}
