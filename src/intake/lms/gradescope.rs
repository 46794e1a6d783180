//! Gradescope: numbered folders, and a YAML file that says whose they are.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use jiff::Timestamp;
use yaml_rust2::{Yaml, YamlLoader};

use crate::intake::download::Download;
use crate::intake::encoding::decode;
use crate::intake::item::Item;
use crate::intake::limits::{self, Budget};
use crate::intake::student::{Attempt, Part, Submitted, UnreadStudent};
use crate::model::BadInput;

const METADATA: &str = "submission_metadata.yml";

pub fn list(entries: &[Item]) -> Result<Option<Download>> {
    let Some(metadata) = entries.iter().find(|item| item.name == METADATA) else { return Ok(None) };
    let unusable =
        |cause: String| BadInput::error(format!("{METADATA} {cause}. Export the submissions again"));
    let bytes =
        metadata.read(limits::ARCHIVE, &mut Budget::default()).map_err(|why| unusable(why.to_string()))?;
    let documents = YamlLoader::load_from_str(&without_history(&decode(&bytes)))
        .map_err(|why| unusable(format!("is not YAML ({why})")))?;
    let records = documents.first().unwrap_or(&Yaml::Null);
    let mut download = Download::new("a Gradescope export");
    let mut students = BTreeMap::<String, UnreadStudent>::new();
    let mut strays = Vec::new();
    let shared = shared_ids(records);
    download.warnings.extend(
        shared
            .iter()
            .map(|sid| format!("several students have the id `{sid}`, so they go by their e-mail addresses")),
    );
    for item in entries.iter().filter(|item| item.name != METADATA) {
        let record = &records[item.name.as_str()];
        let submitters = record[":submitters"].as_vec().map_or(&[][..], Vec::as_slice);
        if submitters.is_empty() {
            strays.push(item);
        }
        let submitted = text(&record[":created_at"]).and_then(|time| instant(&time));
        for submitter in submitters {
            let (sid, email) = (text(&submitter[":sid"]), text(&submitter[":email"]));
            let id = sid
                .filter(|sid| !shared.contains(sid))
                .or(email.clone())
                .unwrap_or_else(|| item.name.clone());
            let student = students.entry(id).or_insert_with_key(|id| UnreadStudent {
                aliases: email.into_iter().collect(),
                ..UnreadStudent::new(id, text(&submitter[":name"]).as_deref(), Vec::new())
            });
            student.provenance.team = (submitters.len() > 1).then(|| item.name.clone());
            student.attempts.push(Attempt {
                submitted: submitted.map_or(Submitted::Unknown, Submitted::Instant),
                parts: vec![Part::Whole(item.clone())],
                notes: Vec::from_iter(
                    (submitters.len() > 1).then(|| format!("handed in by a group of {}", submitters.len())),
                ),
            });
        }
    }
    for mut student in students.into_values() {
        student.attempts.sort_by_key(|attempt| match attempt.submitted {
            Submitted::Instant(time) => Some(time),
            _ => None,
        });
        download.students.push(student);
    }
    // The TA can still place a folder that has no submitter, by its name.
    strays.into_iter().for_each(|item| download.add_stray(item));
    Ok(Some(download))
}

/// The student ids, such as `N/A`, that people with different addresses have.
fn shared_ids(records: &Yaml) -> Vec<String> {
    let mut holders = BTreeMap::<String, BTreeSet<Option<String>>>::new();
    let records = records.as_hash().into_iter().flat_map(|records| records.values());
    for submitter in records.filter_map(|record| record[":submitters"].as_vec()).flatten() {
        if let Some(sid) = text(&submitter[":sid"]) {
            holders
                .entry(sid)
                .or_default()
                .insert(text(&submitter[":email"]).or_else(|| text(&submitter[":name"])));
        }
    }
    holders.into_iter().filter(|(_, people)| people.len() > 1).map(|(sid, _)| sid).collect()
}

/// Drops earlier results, which can be most of the file and hold whatever students printed.
fn without_history(yaml: &str) -> String {
    let mut dropping = false;
    let kept = yaml.split_inclusive('\n').filter(|line| {
        if line.starts_with("  :") || line.starts_with(|first: char| first.is_alphanumeric()) {
            dropping = line.starts_with("  :results:") || line.starts_with("  :history:");
        }
        !dropping
    });
    kept.collect()
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Ruby writes `2025-03-04 20:12:54.000000000 Z`, or an offset in place of the `Z`.
fn instant(time: &str) -> Option<Timestamp> {
    time.replacen(' ', "T", 1).replace(' ', "").parse().ok()
}
