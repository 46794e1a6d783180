//! `snapshots.toml`: what the solution did on each case and call. It holds the drawn inputs too, so
//! grading needs no solution and gives the same verdicts on any machine and in any later version.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::DocumentMut;

use super::input::Input;
use crate::manifest::folder::{Folder, SNAPSHOTS, digest};
use crate::manifest::toml_path::TomlPath;
use crate::model::shell_quoted;

const HEADING: &str = "# What the solution did. `fairmark snapshot --accept` writes this file.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshots {
    format: u32,
    /// A hash of the data files that the solution had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
    #[serde(default, rename = "case", skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<RunSnapshot>,
    #[serde(default, rename = "method", skip_serializing_if = "Vec::is_empty")]
    pub methods: Vec<MethodSnapshot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunSnapshot {
    pub name: String,
    #[serde(rename = "recipe")]
    pub input_hash: String,
    pub output: String,
    /// Offsets into the output at which input was read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<usize>,
    /// For results: how many values had been typed before each stretch that the reads mark off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub typed: Vec<usize>,
    /// For results: whether the solution prints something else when it is run again.
    #[serde(default, rename = "by-chance", skip_serializing_if = "std::ops::Not::not")]
    pub is_by_chance: bool,
    /// The input, if it was drawn.
    pub drawn: Option<Input>,
    /// Only where a check asks for them.
    pub effects: Option<Effects>,
}

/// What a run leaves beside its output.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Effects {
    pub exit_code: u8,
    /// The text of each file that it wrote, by its path.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MethodSnapshot {
    pub check: String,
    #[serde(rename = "recipe")]
    pub input_hash: String,
    /// A call in JSON on each line.
    pub calls: String,
}

/// A hash of the part of a manifest that a snapshot was taken for. Absent keys do not count, so that
/// adding a key to the format leaves old snapshots valid.
pub fn input_hash(part: &impl Serialize) -> Result<String> {
    fn plain(value: &Json) -> String {
        match value {
            Json::Object(keys) => {
                let given = keys.iter().filter(|(_, value)| !matches!(value, Json::Null | Json::Bool(false)));
                let sorted: BTreeMap<_, _> = given.map(|(key, value)| (key, plain(value))).collect();
                format!(
                    "{{{}}}",
                    sorted.iter().map(|(key, value)| format!("{key}={value};")).collect::<String>()
                )
            }
            Json::Array(items) => format!("[{}]", items.iter().map(plain).collect::<Vec<_>>().join(",")),
            _ => value.to_string(),
        }
    }
    Ok(digest([plain(&serde_json::to_value(part)?)]))
}

impl Snapshots {
    pub fn empty() -> Self {
        Self { format: 1, data: None, runs: Vec::new(), methods: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.methods.is_empty()
    }

    pub fn read(folder: &Folder) -> Result<Self> {
        folder.toml(SNAPSHOTS)?.map_or(Ok(Self::empty()), |file| file.parse())
    }

    pub fn text(&self) -> Result<String> {
        let mut document: DocumentMut = toml::to_string(self)?.parse()?;
        document.decor_mut().set_prefix(HEADING);
        Ok(document.to_string())
    }

    /// Stores a check's calls, each with what came of it.
    pub fn add_calls(&mut self, check: &str, input_hash: &str, calls: &[impl Serialize]) -> Result<()> {
        let lines = calls.iter().map(|call| Ok(serde_json::to_string(call)? + "\n"));
        let calls = lines.collect::<Result<_>>()?;
        self.methods.push(MethodSnapshot {
            check: check.to_owned(),
            input_hash: input_hash.to_owned(),
            calls,
        });
        Ok(())
    }

    /// A check's stored calls. If they were taken for other inputs, the error points at `toml_path`.
    pub fn calls<T: DeserializeOwned>(
        &self,
        check: &str,
        input_hash: &str,
        folder: &Folder,
        toml_path: &TomlPath,
    ) -> Result<Vec<T>> {
        let snapshot = self.methods.iter().find(|own| own.check == check && own.input_hash == input_hash);
        let calls =
            snapshot.and_then(|own| own.calls.lines().map(|line| serde_json::from_str(line).ok()).collect());
        calls.ok_or_else(|| {
            let remedy = remedy(folder);
            toml_path.error(format!(
                "the calls of `{check}` are new or have changed since their snapshot; {remedy}"
            ))
        })
    }
}

/// What to do about a snapshot that is missing or out of date.
pub fn remedy(folder: &Folder) -> String {
    format!("run `fairmark snapshot {} --accept`", shell_quoted(&folder.name.to_string_lossy()))
}
