//! A student's slip, with the means to accept it or turn it down.

use maud::{Markup, html};
use serde_json::json;

use super::MarkingPages;
use super::forms::{address, slip_fields};
use crate::batch::GroupKey;
use crate::model::{Report, SlipEdit, SourceFile};
use crate::report::html::finding::{quoted_line, with_code};
use crate::report::slip::slip_decision;
use crate::report::{plain_line, slip_for_staff};

impl MarkingPages<'_> {
    /// Nothing, unless the report has a slip.
    pub(super) fn slip_card(&self, report: &Report, files: &[SourceFile]) -> Option<Markup> {
        let (slip, key, part) = (report.slip.as_ref()?, GroupKey::of_slip(report)?, &report.assignment);
        let (words, is_undecided) = (slip_for_staff(report)?, slip.accepted.is_none());
        let request = json!({ "command": "accept-slip", "student": report.student, "assignment": part });
        Some(html! {
            details.card.staff id={ "slip-" (part) } data-part=(part) open[is_undecided] {
                summary {
                    span.cost { "slip" }
                    b { (with_code(&words)) }
                    @if let Some(decision) = slip_decision(slip) { span.badge.staff { (decision) } }
                    @if self.is_set() { span.quiet { (plain_line(self.course.part(part))) } }
                }
                dl {
                    @for edit in &slip.edits { dt { "Source" } dd { (quoted_line(&edit.location(), files)) } }
                    dt { "More" } dd { a href=(address("group", &[("id", &key.any_wording().id())])) { "All who have such a slip" } }
                }
                form.decide.doubt[is_undecided && report.has_open_slip()] data-requests=(request.to_string()) { (slip_fields()) }
            }
        })
    }
}

/// The remarks for the lines of a file that the report's slip would change.
pub(super) fn slip_remarks(report: &Report, file: &str) -> Vec<(u32, Markup)> {
    let edits = report.slip.iter().flat_map(|slip| &slip.edits).filter(|edit| edit.file == file);
    let remark = |edit: &SlipEdit| html! { a.remark.staff href={ "#slip-" (report.assignment) } { "A slip, mended with " (with_code(&edit.change())) } };
    edits.map(|edit| (edit.line, remark(edit))).collect()
}
