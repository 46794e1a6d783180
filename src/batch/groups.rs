//! Reviews and failures that share a cause, and within those, the ones that share their wording.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::decisions::{Award, Decision, DecisionLog, LoggedDecision};
use super::digest::digest;
use crate::model::{CheckResult, Finding, Kind, Outcome, Report, Status, clip, pattern};

const LONGEST_WORDING: usize = 300;

/// What the members of a group have in common. Reviews sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupKey {
    pub outcome: Outcome,
    pub assignment: String,
    pub cause: String,
    /// `None` for all who share the cause.
    pub wording: Option<String>,
}

pub struct FaultGroup<'a> {
    pub key: GroupKey,
    pub members: Vec<GroupMember<'a>>,
    /// The same members by what they printed, the commonest first.
    pub wordings: Vec<FaultGroup<'a>>,
}

/// A student's checks that belong to a group, as the grader left them.
#[derive(Clone)]
pub struct GroupMember<'a> {
    pub report: &'a Report,
    pub checks: Vec<&'a CheckResult>,
}

impl FaultGroup<'_> {
    /// The wordings worth deciding apart: all of a review's, and those of a failure that students share.
    pub fn shared_wordings(&self, log: &DecisionLog) -> impl Iterator<Item = &Self> {
        self.wordings.iter().filter(|same| {
            self.key.outcome == Outcome::Review
                || (same.members.len() > 1 && self.wordings.len() > 1)
                || same.key.decision(log).is_some()
        })
    }
}

impl GroupKey {
    /// The group of a check as the grader left it, by wording.
    pub fn of(report: &Report, check: &CheckResult) -> Option<Self> {
        let finding = finding_behind(report, check)?;
        let (assignment, cause) = (report.assignment.clone(), finding.cause.clone());
        Some(Self { outcome: check.outcome, assignment, cause, wording: Some(wording(finding)) })
    }

    /// The same on any machine, and in any later run.
    pub fn id(&self) -> String {
        digest(&(self.outcome, &self.assignment, &self.cause, &self.wording))[..6].to_owned()
    }

    pub fn decide(&self, decision: Award, reason: String) -> Decision {
        let Self { outcome, assignment, cause, wording } = self.clone();
        Decision::Group { assignment, outcome, cause, wording, decision, reason }
    }

    pub fn any_wording(&self) -> Self {
        Self { wording: None, ..self.clone() }
    }

    /// The decision that stands on this very group.
    pub fn decision<'a>(&self, log: &'a DecisionLog) -> Option<&'a LoggedDecision> {
        log.class_wide().find(|made| {
            matches!(&made.decision, Decision::Group { assignment, outcome, cause, wording, .. }
                if (*outcome, assignment, cause, wording) == (self.outcome, &self.assignment, &self.cause, &self.wording))
        })
    }
}

/// A check in review without evidence of its own waits on the one that its message names.
pub(super) fn finding_behind<'a>(report: &'a Report, check: &'a CheckResult) -> Option<&'a Finding> {
    let is_awaited = |other: &&CheckResult| {
        other.outcome == Outcome::Review && check.message.split(' ').any(|word| word == other.id)
    };
    match check.outcome {
        _ if check.kind == Kind::Manual || report.status != Status::Graded => None,
        Outcome::Fail if check.kind != Kind::Extra => check.finding.as_ref(),
        Outcome::Review => {
            check.finding.as_ref().or_else(|| report.checks.iter().find(is_awaited)?.finding.as_ref())
        }
        _ => None,
    }
}

/// What the program printed, but for its numbers and spacing.
fn wording(finding: &Finding) -> String {
    static NUMBERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+(?:[., ]+[0-9]+)*"));
    let printed = finding.output.as_ref().or(finding.diff.as_ref().map(|diff| &diff.actual));
    let text = printed.or(finding.detail.as_ref()).map_or("", String::as_str);
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let whole = NUMBERS.replace_all(&squeezed, "#");
    let start = clip(&whole, LONGEST_WORDING);
    if start == whole { start } else { format!("{start} {}", &digest(&whole)[..8]) }
}

/// The groups among reports as the grader left them: reviews first, and then the largest.
pub fn fault_groups<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Vec<FaultGroup<'a>> {
    type Members<'a> = BTreeMap<GroupKey, Vec<GroupMember<'a>>>;
    let join = |groups: &mut Members<'a>, key, report: &'a Report, check| {
        let members = groups.entry(key).or_default();
        match members.last_mut().filter(|last| std::ptr::eq(last.report, report)) {
            Some(member) => member.checks.push(check),
            None => members.push(GroupMember { report, checks: vec![check] }),
        }
    };
    let (mut by_cause, mut by_wording) = (Members::new(), BTreeMap::<GroupKey, Members<'a>>::new());
    for report in reports {
        for check in &report.checks {
            let Some(key) = GroupKey::of(report, check) else { continue };
            join(&mut by_cause, key.any_wording(), report, check);
            join(by_wording.entry(key.any_wording()).or_default(), key, report, check);
        }
    }
    let sorted = |members: Members<'a>| {
        let groups =
            members.into_iter().map(|(key, members)| FaultGroup { key, members, wordings: Vec::new() });
        let mut groups: Vec<_> = groups.collect();
        groups.sort_by_key(|group| (group.key.outcome, std::cmp::Reverse(group.members.len())));
        groups
    };
    let mut groups = sorted(by_cause);
    for group in &mut groups {
        let mut wordings = sorted(by_wording.remove(&group.key).unwrap_or_default());
        wordings.retain(|wording| wording.key.wording.as_deref() != Some(""));
        group.wordings = wordings;
    }
    groups
}
