//! `snapshots.toml`: what the solution did on each case and call. It holds the drawn inputs too, so
//! grading needs no solution and gives the same verdicts on any machine and in any later version.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::cases::{self, Accepted};
use super::compare::Printed;
use super::folder::{Folder, SNAPSHOTS, digest};
use super::input::Input;
use super::methods::Call;
use super::plan::Plan;
use super::solution;
use crate::assignment::Workshop;
use crate::model::BadInput;

const HEADING: &str = "# What the solution did. `fairmark snapshot --accept` writes this file.\n";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshots {
    format: u32,
    #[serde(default, rename = "case", skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<RunShot>,
    #[serde(default, rename = "method", skip_serializing_if = "Vec::is_empty")]
    pub methods: Vec<MethodShot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunShot {
    pub name: String,
    pub recipe: String,
    pub output: String,
    /// Offsets into the output at which input was read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<usize>,
    /// The input, if it was drawn.
    pub drawn: Option<Input>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MethodShot {
    pub check: String,
    pub recipe: String,
    /// A [`Call`] in JSON on each line.
    pub calls: String,
}

/// A hash of the part of a manifest that a snapshot was taken for. Absent keys do not count, so that
/// adding a key to the format leaves old snapshots valid.
pub fn recipe(part: &impl Serialize) -> Result<String> {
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
                let shot = self.runs.iter().find(|shot| shot.name == name && shot.recipe == case.recipe);
                let (printed, drawn) = match (&case.output, shot) {
                    (Some(output), _) => (Printed { text: output.clone(), reads: Vec::new() }, None),
                    (None, Some(shot)) => {
                        (Printed { text: shot.output.clone(), reads: shot.reads.clone() }, shot.drawn.clone())
                    }
                    (None, None) => {
                        let message = format!(
                            "case `{}` is new or has changed since its snapshot; {remedy}",
                            case.name
                        );
                        return Err(case.spot.at("name").error(message));
                    }
                };
                runs.push(Accepted {
                    name,
                    case: at,
                    input: drawn.unwrap_or_else(|| case.input.clone()),
                    printed,
                });
            }
        }
        let calls = plan.methods.iter().map(|method| {
            let shot =
                self.methods.iter().find(|shot| shot.check == method.name && shot.recipe == method.recipe);
            let calls = shot
                .and_then(|shot| shot.calls.lines().map(|line| serde_json::from_str(line).ok()).collect());
            let message = format!(
                "the calls of `{}` are new or have changed since their snapshot; {remedy}",
                method.name
            );
            calls.ok_or_else(|| method.spot.at("method").error(message))
        });
        Ok((runs, calls.collect::<Result<_>>()?))
    }

    /// Each snapshot's name, and its contents for a person to read.
    fn readable(&self) -> Vec<(String, String)> {
        let runs = self.runs.iter().map(|shot| {
            let drawn = shot.drawn.iter().map(Input::shown).collect::<String>();
            let input: String = drawn.lines().map(|line| format!("(input) {line}\n")).collect();
            (format!("case {}", shot.name), input + &shot.output)
        });
        runs.chain(self.methods.iter().map(|shot| (format!("calls of {}", shot.check), shot.calls.clone())))
            .collect()
    }
}

/// New snapshots, which have not been written.
pub struct Retake {
    /// The whole of the new file.
    pub text: String,
    /// Whether it differs from the old one at all, if only in the inputs that it was taken for.
    pub differs: bool,
    pub changes: Vec<Change>,
    /// How many runs and methods there are.
    pub count: usize,
    pub warnings: Vec<String>,
}

/// A snapshot that is new, has changed or has gone.
pub struct Change {
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// Runs the solution in the folder `path`, which messages call `name`, on every case and call.
pub fn retake(path: &Path, name: &Path, workshop: &dyn Workshop) -> Result<Retake> {
    let plan = Plan::read(Folder::on_disk(path, name))?;
    let mut warnings = Vec::new();
    let old = Snapshots::read(&plan.folder).map_err(|error| {
        BadInput::error(format!("{error:#}\nTo start afresh, delete {}.", plan.folder.shown(SNAPSHOTS)))
    })?;
    let new = solution::snapshots(&plan, workshop, &mut warnings)?;
    cases::vet(&plan, &new.accepted(&plan)?.0)?;
    let (before, after) = (old.readable(), new.readable());
    let find = |shots: &[(String, String)], name: &str| {
        shots.iter().find(|(known, _)| known == name).map(|(_, text)| text.clone())
    };
    let names = after.iter().chain(before.iter().filter(|(name, _)| find(&after, name).is_none()));
    let changes = names.map(|(name, _)| Change {
        name: name.clone(),
        before: find(&before, name),
        after: find(&after, name),
    });
    let changes = changes.filter(|change| change.before != change.after).collect();
    let text = new.text()?;
    Ok(Retake { differs: text != old.text()?, text, changes, count: after.len(), warnings })
}
