//! Beside a student's work: their score, the items to mark, and all else that changes it.

use maud::{Markup, html};
use serde_json::json;

use super::MarkingPages;
use super::faults::overrides;
use crate::batch::ClassMember;
use crate::model::{CheckResult, Kind, Report, Status};
use crate::report::html::labels::parts;
use crate::report::{Student, plain_line};

impl MarkingPages<'_> {
    pub(super) fn panel(&self, member: &ClassMember) -> Markup {
        let (id, entry) = (member.id(), &member.entry);
        let request = |command: &str| json!({ "command": command, "student": id }).to_string();
        let markable = member.reports.iter().filter(|report| report.status != Status::Error);
        let checks = markable.flat_map(|report| report.checks.iter().map(move |check| (report, check)));
        let items: Vec<_> = checks.filter(|(_, check)| check.kind == Kind::Manual).collect();
        let decisions: Vec<_> = self.class.log.about(id).rev().collect();
        html! {
            aside.panel {
                p.score { (Student::of(member).mark()) }
                @if self.is_set() { (parts(&self.course, &member.reports)) }
                h2.kicker { "Mark by hand " kbd { "m" } }
                @for (report, check) in &items { (item(id, report, check)) }
                @if items.is_empty() { p.quiet { "The " a href="rubric" { "rubric" } " has no such item." } }
                h2.kicker { "Adjust the score " kbd { "a" } }
                form.fields #adjust data-requests=(request("adjust")) {
                    input name="by" aria-label="Points to add or take off" placeholder="By, as −2";
                    input name="to" aria-label="The score to give" placeholder="Or set to";
                    input name="reason" required aria-label="Reason" placeholder="Reason, for the student";
                    button { "Save" }
                }
                @if entry.late_days > 0 {
                    h2.kicker { "Lateness" }
                    @if let Some(lateness) = &entry.lateness { p.quiet { (plain_line(lateness)) } }
                    form.joined data-requests=(request("extend")) {
                        input name="extension" required aria-label="Extension" placeholder="Days, or a new due time";
                        button { "Extend" }
                    }
                }
                @if entry.attempts > 1 {
                    h2.kicker { "Attempt" }
                    form.joined data-requests=(request("attempt")) {
                        select name="attempt" required aria-label="Attempt" {
                            option value="" { "Choose which counts…" }
                            @for choice in ["latest", "best", "combined"] { option { (choice) } }
                            @for number in 1..=entry.attempts { option value=(number) { "attempt " (number) } }
                        }
                        button { "Grade" }
                    }
                }
                @if !decisions.is_empty() { h2.kicker { "Decisions" } (self.decision_rows(&decisions, false)) }
            }
        }
    }
}

fn item(student: &str, report: &Report, check: &CheckResult) -> Markup {
    let given = check.overridden.as_ref();
    html! {
        form.item.unmarked[check.is_open()] data-part=(report.assignment) data-requests=(overrides(student, report, [check])) {
            label {
                span { (plain_line(&check.title)) }
                input.points name="decision" required value=[given.map(|_| check.points)] placeholder="–";
                span.quiet { "/ " (check.max_points) }
            }
            span.joined {
                input name="reason" value=[given.map(|made| &made.reason)] aria-label="Remark" placeholder="Remark, if any";
                button { "Save" }
            }
        }
    }
}
