//! Reviews, slips and failures that share a cause, and within those, the ones that share their wording.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::decisions::{Award, Decision, DecisionLog, LoggedDecision};
use super::digest::digest;
use crate::catalogue::Percent;
use crate::model::{CheckResult, Finding, Kind, Outcome, Report, SlipEdit, SlipKind, Status, clip, pattern};

const LONGEST_WORDING: usize = 300;

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupKind {
    Review,
    Slip,
    Failure,
}

/// What the members of a group have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupKey {
    pub kind: GroupKind,
    pub assignment: String,
    pub cause: String,
    /// What they printed, or the edits that mend a slip. `None` for all who share the cause.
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

impl GroupKind {
    fn of(outcome: Outcome) -> Self {
        if outcome == Outcome::Review { Self::Review } else { Self::Failure }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Review => "review",
            Self::Slip => "slip",
            Self::Failure => "failure",
        }
    }
}

impl FaultGroup<'_> {
    /// The wordings worth deciding apart: all of a review's, and those of any other that students share.
    pub fn shared_wordings(&self, log: &DecisionLog) -> impl Iterator<Item = &Self> {
        self.wordings.iter().filter(|same| {
            self.key.kind == GroupKind::Review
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
        Some(Self { kind: GroupKind::of(check.outcome), assignment, cause, wording: Some(wording(finding)) })
    }

    /// The group of the report's slip, by its edits.
    pub fn of_slip(report: &Report) -> Option<Self> {
        let slip = report.slip.as_ref()?;
        let cause = match slip.kind {
            SlipKind::Compile => "a slip keeps the program from compiling",
            SlipKind::Logic => "a slip in logic",
        };
        let edits: Vec<_> = slip.edits.iter().map(SlipEdit::change).collect();
        let (assignment, cause) = (report.assignment.clone(), cause.to_owned());
        Some(Self { kind: GroupKind::Slip, assignment, cause, wording: Some(edits.join(", ")) })
    }

    /// The same on any machine, and in any later run.
    pub fn id(&self) -> String {
        digest(&(self.kind.noun(), &self.assignment, &self.cause, &self.wording))[..6].to_owned()
    }

    pub fn decide(&self, decision: Award, reason: String) -> Decision {
        let Self { kind, assignment, cause, wording } = self.clone();
        let outcome = if kind == GroupKind::Review { Outcome::Review } else { Outcome::Fail };
        Decision::Group { assignment, outcome, cause, wording, decision, reason }
    }

    pub fn accept_slips(&self, cost: Percent, reason: String) -> Decision {
        let Self { assignment, cause, wording, .. } = self.clone();
        Decision::SlipGroup { assignment, cause, wording, cost, reason }
    }

    pub fn any_wording(&self) -> Self {
        Self { wording: None, ..self.clone() }
    }

    /// The decision that stands on this very group.
    pub fn decision<'a>(&self, log: &'a DecisionLog) -> Option<&'a LoggedDecision> {
        let own = (self.kind, &self.assignment, &self.cause, &self.wording);
        log.class_wide().find(|made| match &made.decision {
            Decision::Group { assignment, outcome, cause, wording, .. } => {
                (GroupKind::of(*outcome), assignment, cause, wording) == own
            }
            Decision::SlipGroup { assignment, cause, wording, .. } => {
                (GroupKind::Slip, assignment, cause, wording) == own
            }
            _ => false,
        })
    }

    /// The one on this wording, or else on its cause.
    pub(super) fn nearest_decision<'a>(&self, log: &'a DecisionLog) -> Option<&'a LoggedDecision> {
        self.decision(log).or_else(|| self.any_wording().decision(log))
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

/// The groups among reports as the grader left them: by kind, and then the largest first.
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
        let faults = report.checks.iter().filter_map(|check| Some((GroupKey::of(report, check)?, check)));
        let mended = report
            .checks
            .iter()
            .filter(|check| report.slip.as_ref().is_some_and(|slip| slip.mends(&check.id)));
        for (key, check) in faults.chain(mended.filter_map(|check| Some((GroupKey::of_slip(report)?, check))))
        {
            join(&mut by_cause, key.any_wording(), report, check);
            join(by_wording.entry(key.any_wording()).or_default(), key, report, check);
        }
    }
    let sorted = |members: Members<'a>| {
        let groups =
            members.into_iter().map(|(key, members)| FaultGroup { key, members, wordings: Vec::new() });
        let mut groups: Vec<_> = groups.collect();
        groups.sort_by_key(|group| (group.key.kind, std::cmp::Reverse(group.members.len())));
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
