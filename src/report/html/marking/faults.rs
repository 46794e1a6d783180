//! A student's faults with their evidence, and all their checks, each with the means to decide it.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::MarkingPages;
use super::forms::{address, award_fields};
use crate::batch::{ClassMember, GroupKey, digest};
use crate::model::{CheckResult, Kind, Outcome, Report, SourceFile, Status, count};
use crate::report::fault::SharedCause;
use crate::report::html::finding::{finding_rows, found};
use crate::report::html::labels::{badge, fault_cost, named, tone};
use crate::report::wording::{decision, outcome_word, points};
use crate::report::{Student, plain_line};

/// The same from one showing of the page to the next, so that an unfolded card stays so.
pub(super) fn card_id(fault: &SharedCause<'_>) -> String {
    format!("fault-{}", &digest(&(&fault.report.assignment, fault.first.outcome, fault.cause()))[..8])
}

impl MarkingPages<'_> {
    /// A card for each fault, and for each open check that is part of none.
    pub(super) fn fault_cards(
        &self,
        member: &ClassMember,
        faults: &[SharedCause<'_>],
        files: &[SourceFile],
    ) -> Markup {
        let is_loose = |(report, check): &(&Report, &CheckResult)| {
            let holds_it =
                |fault: &SharedCause<'_>| decided_together(fault).any(|held| std::ptr::eq(held, *check));
            report.needs_review
                && check.is_open()
                && (check.is_stale() || check.kind != Kind::Manual && !faults.iter().any(holds_it))
        };
        html! {
            @for (report, check) in Student::of(member).checks().filter(is_loose) {
                div.callout.review data-part=(report.assignment) {
                    p { (named(check)) }
                    @match &check.overridden {
                        Some(made) => p {
                            "The files have changed since this was given " (points(check)) ". The grader now says "
                            (outcome_word(made.was)) "."
                        },
                        None => p { (plain_line(&check.message)) },
                    }
                    form.decide.doubt data-requests=(overrides(member.id(), report, [check])) { (award_fields(true, "2 or 50%")) }
                }
            }
            @for fault in faults { (self.card(member, fault, files)) }
        }
    }

    fn card(&self, member: &ClassMember, fault: &SharedCause<'_>, files: &[SourceFile]) -> Markup {
        let (id, part) = (member.id(), &fault.report.assignment);
        let is_doubt = fault.first.outcome == Outcome::Review;
        let graded = member.graded.iter().find(|report| report.assignment == *part);
        let group = graded.and_then(|report| {
            GroupKey::of(report, report.checks.iter().find(|check| check.id == fault.first.id)?)
        });
        let case = fault.first.finding.as_ref().and_then(|finding| finding.case.as_deref());
        let checks: Vec<_> = decided_together(fault).collect();
        html! {
            details.card.(tone(fault)) id=(card_id(fault)) data-part=(part) open[is_doubt] {
                summary {
                    (fault_cost(fault))
                    b { (fault.cause()) }
                    @if fault.first.overridden.is_some() { span.badge.staff { "decided" } }
                    @if self.is_set() { span.quiet { (plain_line(self.course.part(part))) } }
                }
                dl {
                    dt { "Check" } dd { (named(fault.first)) " " (points(fault.first)) }
                    @if let Some(finding) = &fault.first.finding { (finding_rows(finding, files)) }
                    @for other in checks.iter().skip(1) {
                        dt { "Also" } dd { (named(other)) " " (points(other)) }
                        @if let Some(words) = detail(other).filter(|own| Some(*own) != detail(fault.first)) { (found(words)) }
                    }
                    @let blocked = fault.blocked().count();
                    @if blocked > 0 { dt { "Also" } dd { "It kept " (count(blocked, "more check")) " from running. To have them run, edit a copy." } }
                    dt { "More" }
                    dd.facts {
                        @if let Some(case) = case {
                            a href=(address("transcripts", &[("student", id), ("assignment", part), ("case", case)])) { "The whole transcript" }
                        }
                        @if let Some(group) = group { a href=(address("group", &[("id", &group.any_wording().id())])) { "All who have this" } }
                    }
                }
                form.decide.doubt[is_doubt] data-requests=(overrides(id, fault.report, checks.iter().copied())) {
                    (award_fields(is_doubt, if checks.len() > 1 { "50% each" } else { "2 or 50%" }))
                }
            }
        }
    }

    pub(super) fn checks(&self, student: &str, report: &Report) -> Markup {
        let part = &report.assignment;
        let checks = || report.checks.iter().filter(|check| check.kind != Kind::Manual);
        let passed = checks().filter(|check| check.outcome == Outcome::Pass).count();
        html! {
            details.fold id={ "checks-" (part) } data-part=(part) {
                summary { b { (plain_line(self.course.part(part))) } span.quiet { (passed) " of " (count(checks().count(), "check")) " passed" } }
                @for check in checks() {
                    details.check id={ "check-" (part) "-" (check.id) } {
                        summary {
                            (badge(check))
                            span { (named(check)) @if let Some(decision) = decision(check) { br; span.quiet { (decision) } } }
                            span.number { (points(check)) }
                        }
                        @if report.status != Status::Error {
                            form.decide data-requests=(overrides(student, report, [check])) { (award_fields(false, "2 or 50%")) }
                        }
                    }
                }
                ul.quiet {
                    @for note in &report.notes { li { (plain_line(note)) } }
                    @if report.runs > 0 {
                        li { a href=(address("transcripts", &[("student", student), ("assignment", part)])) { "The transcript of every case" } }
                    }
                }
            }
        }
    }
}

fn detail(check: &CheckResult) -> Option<&str> {
    check.finding.as_ref()?.detail.as_deref()
}

/// A fault's checks, and those in review that only wait on them.
fn decided_together<'a>(fault: &SharedCause<'a>) -> impl Iterator<Item = &'a CheckResult> {
    fault.checks().chain(fault.held_up(Outcome::Review).filter(|check| check.finding.is_none()))
}

pub(super) fn overrides<'a>(
    student: &str,
    report: &Report,
    checks: impl IntoIterator<Item = &'a CheckResult>,
) -> String {
    let request = |check: &CheckResult| json!({ "command": "override", "student": student, "check": format!("{}/{}", report.assignment, check.id) });
    checks.into_iter().map(request).collect::<Value>().to_string()
}
