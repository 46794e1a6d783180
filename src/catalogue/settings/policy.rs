//! The settings that change no run of a program: lateness, attempts, and items to mark by hand.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::entry::{SettingsEntry, entries};
use super::typed::{AttemptChoice, DueTime, Extension, Percent, Zone};
use crate::assignment::Assignment;
use crate::manifest::embedded;
use crate::manifest::toml_file::TomlFile;
use crate::model::ManualItem;

const MANUAL: &str = "manual";
/// The keys of an assignment's or a set's table that are read here.
pub(super) const KEYS: [&str; 9] = [
    "due",
    "timezone",
    "grace-minutes",
    "late-penalty",
    "late-cap",
    "attempt",
    "extensions",
    "attempts",
    MANUAL,
];

/// What one source, such as the flags or the settings, says of lateness and attempts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct LatePolicy {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<DueTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timezone: Option<Zone>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grace_minutes: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_penalty: Option<Percent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_cap: Option<Percent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<AttemptChoice>,
    /// By student.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub extensions: BTreeMap<String, Extension>,
    /// By student.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub attempts: BTreeMap<String, AttemptChoice>,
}

impl LatePolicy {
    /// This, with what it leaves unsaid taken from `weaker`.
    pub fn or(self, weaker: Self) -> Self {
        Self {
            due: self.due.or(weaker.due),
            timezone: self.timezone.or(weaker.timezone),
            grace_minutes: self.grace_minutes.or(weaker.grace_minutes),
            late_penalty: self.late_penalty.or(weaker.late_penalty),
            late_cap: self.late_cap.or(weaker.late_cap),
            attempt: self.attempt.or(weaker.attempt),
            extensions: weaker.extensions.into_iter().chain(self.extensions).collect(),
            attempts: weaker.attempts.into_iter().chain(self.attempts).collect(),
        }
    }

    fn of(table: &SettingsEntry<'_>) -> Result<Self> {
        let mut policy = Self::default();
        for key in table.children()? {
            match key.name.as_str() {
                "due" => policy.due = key.parse().map(Some)?,
                "timezone" => policy.timezone = key.parse().map(Some)?,
                "grace-minutes" => policy.grace_minutes = key.parse().map(Some)?,
                "late-penalty" => policy.late_penalty = key.parse().map(Some)?,
                "late-cap" => policy.late_cap = key.parse().map(Some)?,
                "attempt" => policy.attempt = key.parse().map(Some)?,
                "extensions" => policy.extensions = by_student(&key)?,
                "attempts" => policy.attempts = by_student(&key)?,
                _ => {}
            }
        }
        Ok(policy)
    }
}

fn by_student<'a, T: Deserialize<'a>>(table: &SettingsEntry<'a>) -> Result<BTreeMap<String, T>> {
    table.leaves()?.into_iter().map(|leaf| Ok((leaf.name.clone(), leaf.parse()?))).collect()
}

/// Refuses a mistake in any of the [`KEYS`] of a table.
pub(super) fn check(table: &SettingsEntry<'_>) -> Result<()> {
    LatePolicy::of(table).and(items_of(table, "")).map(drop)
}

/// What the settings say for the assignments that `name` stands for.
pub fn late_policy(config: &Path, name: &str, assignments: &[Assignment]) -> Result<LatePolicy> {
    let file = TomlFile::read(config)?;
    let root = file.table()?;
    let tables: Vec<_> = entries(&file, root.get_ref()).collect();
    let of = |name: &str| tables.iter().find(|table| table.name == name).map(LatePolicy::of).transpose();
    if let [only] = assignments {
        let id = &only.manifest.id;
        let mut policy = of(id)?.unwrap_or_default();
        for set in embedded::sets().iter().filter(|set| name == id && set.assignments.contains(id)) {
            policy = policy.or(of(&set.id)?.unwrap_or_default());
        }
        return Ok(policy);
    }
    for table in tables.iter().filter(|table| assignments.iter().any(|part| part.manifest.id == table.name)) {
        if LatePolicy::of(table)? != LatePolicy::default() {
            return Err(table.error(&format!(
                "a set is handed in whole, so its deadline and attempts belong under [{name}]. \
                 To use these, grade `{}` alone",
                table.name
            )));
        }
    }
    Ok(of(name)?.unwrap_or_default())
}

/// The items to mark by hand. Those of a set go with the last of its assignments.
pub fn manual_items(config: Option<&Path>, assignments: &[Assignment]) -> Result<Vec<ManualItem>> {
    let Some(config) = config else { return Ok(Vec::new()) };
    let file = TomlFile::read(config)?;
    let root = file.table()?;
    let mut items = Vec::new();
    for Assignment { manifest, .. } in assignments {
        let sets = embedded::sets().iter().filter(|set| set.assignments.last() == Some(&manifest.id));
        let is_last = assignments.last().is_some_and(|last| last.manifest.id == manifest.id);
        let own_set = manifest.program.own_set.as_ref().filter(|_| is_last);
        let names: Vec<&String> = sets.map(|set| &set.id).chain(own_set).chain([&manifest.id]).collect();
        for table in entries(&file, root.get_ref()).filter(|table| names.contains(&&table.name)) {
            items.extend(items_of(&table, &manifest.id)?);
        }
    }
    Ok(items)
}

fn items_of(table: &SettingsEntry<'_>, assignment: &str) -> Result<Vec<ManualItem>> {
    let Some(section) = table.children()?.into_iter().find(|key| key.name == MANUAL) else {
        return Ok(Vec::new());
    };
    let mut keys = section.leaves()?;
    keys.sort_by_key(|key| key.offset);
    let item = |key: SettingsEntry<'_>| {
        let id = format!("{}{}", ManualItem::PREFIX, key.name.trim_start_matches(ManualItem::PREFIX));
        Ok(ManualItem { assignment: assignment.to_owned(), id, points: key.points()? })
    };
    keys.into_iter().map(item).collect()
}
