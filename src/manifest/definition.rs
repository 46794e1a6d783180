//! From the text of `grader.toml` to its definition, and on to a manifest.

use anyhow::Result;
use serde::Deserialize;
use toml::de::{DeValue, Deserializer};

use super::Manifest;
use super::schema::{Definition, GivenKey};
use super::toml_file::TomlFile;

impl Definition {
    pub fn read(file: &TomlFile) -> Result<Self> {
        let table = file.table()?;
        let checks = table.get_ref().get("check").and_then(|checks| checks.get_ref().as_array());
        let given: Vec<_> = checks.into_iter().flatten().map(|check| given_keys(check.get_ref())).collect();
        let mut definition =
            Self::deserialize(Deserializer::from(table)).map_err(|error| file.explain(&error))?;
        definition.checks.iter_mut().zip(given).for_each(|(check, given)| check.given = given);
        Ok(definition)
    }
}

fn given_keys(check: &DeValue<'_>) -> Vec<GivenKey> {
    let keys = check.as_table().into_iter().flatten().map(|(name, value)| {
        let is_empty = match value.get_ref() {
            DeValue::Boolean(is_on) => !is_on,
            DeValue::Array(items) => items.is_empty(),
            DeValue::Table(table) => table.is_empty(),
            _ => false,
        };
        GivenKey { name: name.get_ref().to_string(), is_empty }
    });
    keys.collect()
}

impl Manifest {
    /// All that the definition says but its checks, which the loader adds.
    pub fn without_checks(definition: &Definition) -> Self {
        let title = definition.title.as_ref().filter(|title| !title.trim().is_empty());
        let mut program = definition.program.clone();
        program.clues.iter_mut().for_each(|clue| *clue = clue.to_lowercase());
        Self {
            format: 1,
            id: definition.id.clone(),
            title: title.unwrap_or(&definition.id).clone(),
            program,
            limits: definition.limits,
            options: definition.options.clone(),
            checks: Vec::new(),
            in_set: false,
            scoring: Default::default(),
        }
    }
}

/// A manifest with this `[program]` table and no checks.
#[cfg(test)]
pub fn sample(id: &str, program: &str) -> Manifest {
    let text = format!("format = 1\nid = '{id}'\n[program]\n{program}");
    Manifest::without_checks(&toml::from_str(&text).unwrap())
}
