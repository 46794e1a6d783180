//! A key of the settings file, which knows its own line.

use anyhow::Result;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::manifest::amounts;
use crate::manifest::toml_file::TomlFile;
use crate::model::Points;

pub struct SettingsEntry<'a> {
    pub file: &'a TomlFile,
    pub name: String,
    pub offset: usize,
    pub value: &'a Spanned<DeValue<'a>>,
}

pub fn entries<'a>(file: &'a TomlFile, table: &'a DeTable<'a>) -> impl Iterator<Item = SettingsEntry<'a>> {
    table.iter().map(move |(key, value)| SettingsEntry {
        file,
        name: key.get_ref().to_string(),
        offset: key.span().start,
        value,
    })
}

impl<'a> SettingsEntry<'a> {
    pub fn children(&self) -> Result<Vec<Self>> {
        match self.value.get_ref() {
            DeValue::Table(table) => Ok(entries(self.file, table).collect()),
            _ => Err(self.error(&format!("`{}` must be a table", self.name))),
        }
    }

    pub fn sections(&self, valid: &[&str]) -> Result<Vec<Self>> {
        let sections = self.children()?;
        match sections.iter().find(|section| !valid.contains(&section.name.as_str())) {
            Some(stray) => Err(stray.unknown("key", valid.iter().copied())),
            None => Ok(sections),
        }
    }

    /// Its settings. An id such as `rule.header` or `jo.van.doe` is one name, whether it is quoted or not.
    pub fn leaves(&self) -> Result<Vec<Self>> {
        let mut leaves = Vec::new();
        for child in self.children()? {
            if child.value.get_ref().is_table() {
                let joined = |leaf: Self| Self { name: format!("{}.{}", child.name, leaf.name), ..leaf };
                leaves.extend(child.leaves()?.into_iter().map(joined));
            } else {
                leaves.push(child);
            }
        }
        Ok(leaves)
    }

    pub fn parse<T: Deserialize<'a>>(&self) -> Result<T> {
        T::deserialize(self.value.clone().into_deserializer()).map_err(|error| {
            error.span().map_or_else(|| self.error(error.message()), |_| self.file.explain(&error))
        })
    }

    pub fn points(&self) -> Result<Points> {
        amounts::points(self.parse().unwrap_or(f64::NAN)).map_err(|why| self.error(why))
    }

    pub fn error(&self, message: &str) -> anyhow::Error {
        self.file.error(self.offset, message)
    }

    pub fn unknown<'n>(&self, what: &str, valid: impl IntoIterator<Item = &'n str>) -> anyhow::Error {
        self.file.unknown(self.offset, what, &self.name, valid)
    }
}
