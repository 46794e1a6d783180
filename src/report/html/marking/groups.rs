//! Students with the same doubt, slip or fault, and one decision for them all.

use maud::{Markup, html};
use serde_json::json;

use super::MarkingPages;
use super::forms::{address, award_fields, slip_fields, standing_decision, student_link};
use crate::batch::{FaultGroup, GroupKey, GroupKind, GroupMember};
use crate::model::{Report, count};
use crate::report::html::attention::list;
use crate::report::html::finding::{finding_rows, with_code};
use crate::report::html::labels::named;
use crate::report::{plain_line, slip_for_staff};

/// The rest of a group's students are folded away.
const NAMES_SHOWN: usize = 24;
const MOST_WORDINGS: usize = 60;

impl MarkingPages<'_> {
    pub fn groups(&self) -> String {
        let groups = self.class.groups();
        let body = html! {
            div.sheet {
                h1 { "Groups" }
                p.quiet { "One decision serves all who share a cause, and any who join them later." }
                @for same in groups.chunk_by(|one, other| one.key.kind == other.key.kind) {
                    section { h2 { (heading(same[0].key.kind)) } (self.group_rows(same)) }
                }
                @if groups.is_empty() { section { p { "Nothing failed or needs review." } } }
            }
        };
        self.frame("groups", "Groups", &body)
    }

    /// The page of the cause that `key` has.
    pub fn group(&self, key: &GroupKey) -> String {
        let groups = self.class.groups();
        let body = html! {
            @for group in groups.iter().filter(|group| group.key == key.any_wording()) {
                @let wordings: Vec<_> = group.shared_wordings(&self.class.log).collect();
                div.sheet {
                    p.kicker.(tone(key)) { (key.kind.noun()) " · " (plain_line(self.course.part(&key.assignment))) }
                    h1 { (plain_line(&key.cause)) }
                    (self.group_card(group, "All with this cause", true))
                    @if wordings.iter().any(|same| same.members.len() < group.members.len() || same.key.decision(&self.class.log).is_some()) {
                        section {
                            h2 { (if key.kind == GroupKind::Slip { "By the edit that mends them" } else { "By what they printed" }) }
                            p.quiet { "A decision here comes before one on the whole cause." }
                            @for same in wordings.iter().take(MOST_WORDINGS) {
                                (self.group_card(same, same.key.wording.as_deref().unwrap_or_default(), false))
                            }
                            @if wordings.len() > MOST_WORDINGS { p.quiet { "Rarer wordings are left to each student's page." } }
                        }
                    }
                }
            }
        };
        self.frame("groups", &key.cause, &body)
    }

    pub(super) fn group_rows(&self, groups: &[FaultGroup<'_>]) -> Markup {
        html! {
            @for group in groups {
                a.group.(tone(&group.key)) href=(address("group", &[("id", &group.key.id())])) data-part=(group.key.assignment) {
                    b { (group.members.len()) }
                    span.meter { i style={ "width:" (group.members.len() * 100 / self.class.students.len()) "%" } {} }
                    span { (plain_line(&group.key.cause)) @if self.is_set() { " " span.id { (plain_line(&group.key.assignment)) } } }
                    (self.standing(group))
                }
            }
        }
    }

    /// How many of its students have a check or slip in it that nobody has decided.
    pub(super) fn undecided(&self, group: &FaultGroup<'_>) -> usize {
        let is_undecided = |member: &&GroupMember<'_>| {
            let is_open = |now: &Report| match group.key.kind {
                GroupKind::Slip => now.slip.as_ref().is_some_and(|slip| slip.accepted.is_none()),
                _ => now.checks.iter().any(|now| {
                    now.overridden.is_none() && member.checks.iter().any(|check| check.id == now.id)
                }),
            };
            self.report_now(member).is_some_and(is_open)
        };
        group.members.iter().filter(is_undecided).count()
    }

    /// With the decisions and prices that stand.
    fn report_now(&self, member: &GroupMember<'_>) -> Option<&Report> {
        let reports = &self.class.student(&member.report.student)?.reports;
        reports.iter().find(|now| now.assignment == member.report.assignment)
    }

    /// Each has an edit of its own, so each is listed.
    fn slips(&self, members: &[GroupMember<'_>]) -> Markup {
        let row = |member: &GroupMember<'_>| {
            let words = self.report_now(member).and_then(slip_for_staff).unwrap_or_default();
            html! { (student_link(&member.report.student)) span { (with_code(&words)) } }
        };
        html! { div.slips { (list(&members.iter().map(row).collect::<Vec<_>>())) } }
    }

    fn standing(&self, group: &FaultGroup<'_>) -> Markup {
        html! {
            @match (group.key.decision(&self.class.log), self.undecided(group)) {
                (Some(made), _) => span.badge.staff { (made.decision.value()) },
                (None, 0) => span.badge.staff { "decided" },
                (None, open) if group.key.kind != GroupKind::Failure => span.badge.review { (open) " open" },
                _ => span {},
            }
        }
    }

    fn group_card(&self, group: &FaultGroup<'_>, title: &str, is_unfolded: bool) -> Markup {
        let key = &group.key;
        let (is_doubt, is_slip) = (key.kind == GroupKind::Review, key.kind == GroupKind::Slip);
        let request =
            json!({ "command": if is_slip { "accept-slips" } else { "decide" }, "group": key.id() });
        html! {
            details.card.(tone(key)) id={ "group-" (key.id()) } open[is_unfolded] {
                summary { b { @if is_slip { (with_code(title)) } @else { (plain_line(title)) } } (self.standing(group)) span.quiet { (count(group.members.len(), "student")) } }
                @if is_slip { (self.slips(&group.members)) } @else { (evidence(&group.members)) }
                @if let Some(made) = key.decision(&self.class.log) { (standing_decision(made)) }
                form.decide.doubt[is_doubt] data-preview data-requests=(request.to_string()) {
                    @if is_slip { (slip_fields()) } @else { (award_fields(is_doubt, "50%")) }
                }
            }
        }
    }
}

fn evidence(members: &[GroupMember<'_>]) -> Markup {
    let sample = &members[0];
    let names = |members: &[GroupMember<'_>]| html! { @for member in members { (student_link(&member.report.student)) " " } };
    let (shown, folded) = members.split_at(members.len().min(NAMES_SHOWN));
    html! {
        dl {
            dt { "Who" }
            dd.names { (names(shown)) @if !folded.is_empty() { details.more { summary { (folded.len()) " more" } (names(folded)) } } }
            dt { "Sample" }
            dd { "What follows is from " (student_link(&sample.report.student)) "." }
            dt { "Checks" } dd { @for check in &sample.checks { p { (named(check)) } } }
            @if let Some(finding) = sample.checks.iter().find_map(|check| check.finding.as_ref()) { (finding_rows(finding, &[])) }
        }
    }
}

pub(super) fn heading(kind: GroupKind) -> &'static str {
    match kind {
        GroupKind::Review => "Reviews",
        GroupKind::Slip => "Slips",
        GroupKind::Failure => "Failures",
    }
}

fn tone(key: &GroupKey) -> &'static str {
    match key.kind {
        GroupKind::Review => "review",
        GroupKind::Slip => "staff",
        GroupKind::Failure => "fail",
    }
}
