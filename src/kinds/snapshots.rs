//! `snapshots.toml`: what the solution did on each case and call. It holds the drawn inputs too, so
//! grading needs no solution and gives the same verdicts on any machine and in any later version.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::methods::Call;
use super::output::cases::Accepted;
use super::output::compare::Printed;
use super::output::input::Input;
use super::plan::{CasePlan, Plan};
use crate::manifest::folder::{Folder, SNAPSHOTS, digest};

const HEADING: &str = "# What the solution did. `fairmark snapshot --accept` writes this file.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshots {
    format: u32,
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
    /// The input, if it was drawn.
    pub drawn: Option<Input>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MethodSnapshot {
    pub check: String,
    #[serde(rename = "recipe")]
    pub input_hash: String,
    /// A [`Call`] in JSON on each line.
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
        Self { format: 1, runs: Vec::new(), methods: Vec::new() }
    }

    pub fn read(folder: &Folder) -> Result<Self> {
        folder.toml(SNAPSHOTS)?.map_or(Ok(Self::empty()), |file| file.parse())
    }

    pub fn text(&self) -> Result<String> {
        Ok(HEADING.to_owned() + &toml::to_string(self)?)
    }

    /// Every run of the plan's cases, and the calls of each of its methods. A snapshot that was taken
    /// for another input would fail right programs, so it is refused.
    pub fn accepted(&self, plan: &Plan) -> Result<(Vec<Accepted>, Vec<Vec<Call>>)> {
        let remedy = format!("run `fairmark snapshot {} --accept`", plan.folder.name.display());
        let mut runs = Vec::new();
        for (at, case) in plan.cases.iter().enumerate() {
            for name in case.run_names() {
                let stale =
                    || format!("case `{}` is new or has changed since its snapshot; {remedy}", case.name);
                let (input, printed) =
                    self.run(case, &name).ok_or_else(|| case.toml_path.at("name").error(stale()))?;
                runs.push(Accepted { name, case: at, input, printed });
            }
        }
        let calls = plan.methods.iter().map(|method| {
            let snapshot = self
                .methods
                .iter()
                .find(|snapshot| snapshot.check == method.name && snapshot.input_hash == method.input_hash);
            let calls = snapshot.and_then(|snapshot| {
                snapshot.calls.lines().map(|line| serde_json::from_str(line).ok()).collect()
            });
            let message = format!(
                "the calls of `{}` are new or have changed since their snapshot; {remedy}",
                method.name
            );
            calls.ok_or_else(|| method.toml_path.at("method").error(message))
        });
        Ok((runs, calls.collect::<Result<_>>()?))
    }

    /// The input and the expected output of one of a case's runs.
    fn run(&self, case: &CasePlan, name: &str) -> Option<(Input, Printed)> {
        if let Some(output) = &case.output {
            return Some((case.input.clone(), Printed { text: output.clone(), reads: Vec::new() }));
        }
        let snapshot = self
            .runs
            .iter()
            .find(|snapshot| snapshot.name == name && snapshot.input_hash == case.input_hash)?;
        let input = snapshot.drawn.as_ref().unwrap_or(&case.input).clone();
        Some((input, Printed { text: snapshot.output.clone(), reads: snapshot.reads.clone() }))
    }
}
