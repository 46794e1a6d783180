//! The policy on lateness and attempts: as a run applies it, and as `policy.toml` remembers it.

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::deadline::Deadline;
use super::decisions::{Decision, DecisionLog};
use super::folder::OutFolder;
use super::format::FORMAT;
use crate::catalogue::{AttemptChoice, LatePolicy};
use crate::intake::Pick;
use crate::manifest::toml_file::TomlFile;

const FILE: &str = "policy.toml";
const PREFACE: &str = "\
# The policy that this folder was last graded under. A flag, or a change in the settings, overrules it.
# After editing this file, run `fairmark regrade` on this folder. Delete it to grade without a deadline.
";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PolicyFile {
    format: u32,
    #[serde(default)]
    policy: LatePolicy,
}

pub fn remembered_policy(folder: &OutFolder) -> Result<LatePolicy> {
    if !folder.path(FILE).exists() {
        return Ok(LatePolicy::default());
    }
    Ok(TomlFile::read(&folder.path(FILE))?.parse::<PolicyFile>()?.policy)
}

/// Leaves the file alone, with any comments in it, if it already says this.
pub fn remember_policy(folder: &OutFolder, policy: &LatePolicy) -> Result<()> {
    if *policy == LatePolicy::default() {
        return folder.remove(FILE);
    }
    if remembered_policy(folder).is_ok_and(|held| held == *policy) {
        return Ok(());
    }
    let text = toml::to_string(&PolicyFile { format: FORMAT, policy: policy.clone() })?;
    folder.write(FILE, format!("{PREFACE}{text}").as_bytes())
}

/// The remembered policy, brought up to date with each key of the settings that has changed since.
pub fn follow_settings(remembered: &LatePolicy, before: &LatePolicy, now: &LatePolicy) -> Result<LatePolicy> {
    let (mut kept, old, new) =
        (toml::Table::try_from(remembered)?, toml::Table::try_from(before)?, toml::Table::try_from(now)?);
    for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        if old.get(key) != new.get(key) {
            kept.remove(key);
        }
    }
    Ok(kept.try_into::<LatePolicy>()?.or(now.clone()))
}

/// The extensions and choices of attempt that stand in the log.
pub fn decided_policy(log: &DecisionLog) -> LatePolicy {
    let mut policy = LatePolicy::default();
    for made in log.standing() {
        match made.decision.clone() {
            Decision::Extension { student, extension } => _ = policy.extensions.insert(student, extension),
            Decision::Attempt { student, attempt } => _ = policy.attempts.insert(student, attempt),
            _ => {}
        }
    }
    policy
}

pub fn deadline_of(policy: &LatePolicy) -> Option<Deadline> {
    Some(Deadline {
        due: policy.due?.0,
        zone: policy.timezone.clone().map_or_else(TimeZone::system, |zone| zone.0),
        grace_minutes: policy.grace_minutes.unwrap_or_default(),
        extensions: policy.extensions.clone(),
    })
}

pub(super) fn attempt_for(policy: &LatePolicy, student: &str) -> AttemptChoice {
    policy.attempts.get(student).copied().or(policy.attempt).unwrap_or(AttemptChoice::Picked(Pick::Latest))
}
