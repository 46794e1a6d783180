//! Whom a decision would change, shown before it is recorded.

use maud::html;

use crate::batch::{ClassMember, Decision};
use crate::model::{Report, count};
use crate::report::{Student, plain_line};

/// `changed` has each student with the reports that they would have. This is a piece of a page.
pub fn preview(decisions: &[Decision], changed: &[(&ClassMember, Vec<Report>)]) -> String {
    let standing = |reports| {
        let student = Student { reports };
        html! { td.number { @if student.needs_review() { span.badge.review { "open" } " " } (student.mark()) } }
    };
    let preview = html! {
        h2 { "This changes " (count(changed.len(), "student")) }
        @for decision in decisions { p.what { (plain_line(&decision.to_string())) } }
        div.changes {
            table.checks {
                tr { th { "Student" } th.number { "Now" } th.number { "Then" } }
                @for (member, reports) in changed { tr { td { (plain_line(member.id())) } (standing(&member.reports)) (standing(reports)) } }
            }
        }
    };
    preview.into_string()
}
