//! Students with the same doubt or fault, and one decision for them all.

use maud::{Markup, html};
use serde_json::json;

use super::MarkingPages;
use super::forms::{address, award_fields, student_link, undo};
use crate::batch::{FaultGroup, GroupKey, GroupMember};
use crate::model::{Outcome, count};
use crate::report::html::feedback::named;
use crate::report::html::finding::finding_rows;
use crate::report::plain_line;

/// The rest of a group's students are folded away.
const NAMES_SHOWN: usize = 24;
const MOST_WORDINGS: usize = 60;

impl MarkingPages<'_> {
    pub fn groups(&self) -> String {
        let (reviews, failures): (Vec<_>, Vec<_>) =
            self.class.groups().into_iter().partition(|group| group.key.outcome == Outcome::Review);
        let body = html! {
            div.sheet {
                h1 { "Groups" }
                p.quiet { "One decision serves all who share a cause, and any who join them later." }
                @for (title, groups) in [("Reviews", &reviews), ("Failures", &failures)] {
                    section { h2 { (title) } @if groups.is_empty() { p.quiet { "There are none." } } (self.group_rows(groups)) }
                }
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
                    p.kicker.(tone(key)) { (if key.outcome == Outcome::Review { "Review" } else { "Failure" }) " · " (plain_line(self.course.part(&key.assignment))) }
                    h1 { (plain_line(&key.cause)) }
                    (self.group_card(group, "All with this cause", true))
                    @if wordings.iter().any(|same| same.members.len() < group.members.len() || same.key.decision(&self.class.log).is_some()) {
                        section {
                            h2 { "By what they printed" }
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

    /// How many of its students have a check in it that nobody has decided.
    pub(super) fn undecided(&self, group: &FaultGroup<'_>) -> usize {
        let is_undecided = |member: &&GroupMember<'_>| {
            let reports = self.class.student(&member.report.student).into_iter().flat_map(|now| &now.reports);
            let mut checks =
                reports.filter(|now| now.assignment == group.key.assignment).flat_map(|now| &now.checks);
            checks.any(|now| now.overridden.is_none() && member.checks.iter().any(|check| check.id == now.id))
        };
        group.members.iter().filter(is_undecided).count()
    }

    fn standing(&self, group: &FaultGroup<'_>) -> Markup {
        html! {
            @match (group.key.decision(&self.class.log), self.undecided(group)) {
                (Some(made), _) => span.badge.staff { (made.decision.value()) },
                (None, 0) => span.badge.staff { "decided" },
                (None, open) if group.key.outcome == Outcome::Review => span.badge.review { (open) " open" },
                _ => span {},
            }
        }
    }

    fn group_card(&self, group: &FaultGroup<'_>, title: &str, is_unfolded: bool) -> Markup {
        let (key, sample) = (&group.key, &group.members[0]);
        let names = |members: &[GroupMember<'_>]| html! { @for member in members { (student_link(&member.report.student)) " " } };
        let (shown, folded) = group.members.split_at(group.members.len().min(NAMES_SHOWN));
        html! {
            details.card.(tone(key)) id={ "group-" (key.id()) } open[is_unfolded] {
                summary { b { (plain_line(title)) } (self.standing(group)) span.quiet { (count(group.members.len(), "student")) } }
                dl {
                    dt { "Who" }
                    dd.names { (names(shown)) @if !folded.is_empty() { details.more { summary { (folded.len()) " more" } (names(folded)) } } }
                    dt { "Sample" }
                    dd { "What follows is from " (student_link(&sample.report.student)) "." }
                    dt { "Checks" } dd { @for check in &sample.checks { p { (named(check)) } } }
                    @if let Some(finding) = sample.checks.iter().find_map(|check| check.finding.as_ref()) { (finding_rows(finding, &[])) }
                }
                @if let Some(made) = key.decision(&self.class.log) {
                    div.decide {
                        p.reason { b { (made.decision.value()) } ": " (plain_line(made.decision.reason().unwrap_or_default())) " " span.quiet { (plain_line(&made.signature())) } }
                        (undo("Undo", &made.id))
                    }
                }
                form.decide.doubt[key.outcome == Outcome::Review] data-preview data-requests=(json!({ "command": "decide", "group": key.id() }).to_string()) {
                    (award_fields(key.outcome == Outcome::Review, "50%"))
                }
            }
        }
    }
}

fn tone(key: &GroupKey) -> &'static str {
    if key.outcome == Outcome::Review { "review" } else { "fail" }
}
