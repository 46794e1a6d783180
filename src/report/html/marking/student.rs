//! One student: what they wrote, what is in question, and their source with its remarks. Also its editor.

use maud::{Markup, html};
use serde_json::json;

use super::MarkingPages;
use super::faults::card_id;
use super::forms::{action, address, student_address, undo};
use super::slips::slip_remarks;
use crate::batch::{ClassMember, Decision, LACKS_FILES, MISNAMED, REGRADE_DUE, SLIP};
use crate::model::{Report, SourceFile, StaffQuery, count};
use crate::report::fault::{SharedCause, Urgency, faults};
use crate::report::html::labels::{cost, tone};
use crate::report::html::source::{edit_diff, line_now, listing};
use crate::report::{Student, plain, plain_line};

impl MarkingPages<'_> {
    /// `files` are all that they handed in.
    pub fn student(&self, member: &ClassMember, files: &[SourceFile]) -> String {
        let (id, student) = (member.id(), Student::of(member));
        let mut faults = faults(student);
        faults.retain(|fault| fault.urgency() != Urgency::Manual);
        faults.sort_by_key(|fault| fault.urgency() != Urgency::Review);
        let written = self.class.student_comments().into_iter().filter(|(writer, _)| *writer == id);
        let body = html! {
            div.columns data-student=(id) {
                div.work {
                    (heading(member, &html! { a href=(address("feedback", &[("student", id)])) target="_blank" { "What they will see" } }))
                    @for (_, text) in written { div.callout.staff { p.kicker { "They wrote" } p.written { (plain(text)) } } }
                    @for report in &member.reports {
                        // The slip's own card asks that one.
                        @let on_slip = format!("{SLIP}{}", report.assignment);
                        @for query in report.marking.queries.iter().filter(|query| query.id != on_slip) { (question(id, report, query)) }
                    }
                    @for gap in student.gaps() { p.callout.fail { (gap) } }
                    @for card in member.reports.iter().filter_map(|report| self.slip_card(report, files)) { (card) }
                    (self.fault_cards(member, &faults, files))
                    (self.pairs_with(id))
                    @for report in &member.reports { (self.checks(id, report)) }
                    @for (number, file) in files.iter().enumerate() { (self.file(member, &faults, number, file)) }
                    (comment_form(id))
                }
                (self.panel(member))
            }
        };
        self.frame("", id, &body)
    }

    pub fn editor(&self, member: &ClassMember, file: &SourceFile) -> String {
        let (id, back) = (member.id(), student_address(member.id()));
        let request = json!({ "command": "edit", "student": id, "file": file.path });
        let body = html! {
            form.sheet.editor data-student=(id) data-requests=(request.to_string()) data-then=(back) {
                (heading(member, &html! { a href=(back) { "Back" } }))
                p { "A copy of " b { (plain_line(&file.path)) } ". The original is not changed, and the student sees your edit." }
                // A browser drops the first line break of a text area.
                textarea name="text" required autofocus spellcheck="false" wrap="off" aria-label="Source" { "\n" (file.text) }
                div.decide {
                    input.reason name="reason" required aria-label="Reason" placeholder="Reason, for the student";
                    button.primary { "Grade this copy" }
                }
            }
        };
        self.frame("", id, &body)
    }

    fn file(
        &self,
        member: &ClassMember,
        faults: &[SharedCause<'_>],
        number: usize,
        file: &SourceFile,
    ) -> Markup {
        let mut notes = Vec::new();
        for fault in faults {
            let remark = html! { a.remark.(tone(fault)) href={ "#" (card_id(fault)) } { (fault.cause()) } };
            notes.extend(fault.lines_in(&file.path).into_iter().map(|line| (line, remark.clone())));
        }
        notes.extend(member.reports.iter().flat_map(|report| slip_remarks(report, &file.path)));
        for made in self.class.log.about(member.id()) {
            if let Decision::Comment { file: path, line, text, deduct, code, .. } = &made.decision
                && *path == file.path
            {
                let remark = html! {
                    div.remark.staff title=(plain_line(&made.signature())) {
                        span.written { (plain(text)) } span.cost { (cost(-self.class.log.cost_of(text, *deduct))) } (undo("Remove", &made.id))
                    }
                };
                notes.push((line_now(file, *line, code.as_deref()), remark));
            }
        }
        let graded_as = |report: &&Report| !report.may_be_misnamed() && report.files.contains(&file.path);
        let part = member.reports.iter().find(graded_as).map(|report| &report.assignment);
        let edits = member.entry.edits.iter().filter(|edit| edit.file == file.path);
        let request = json!({ "command": "grade-as", "student": member.id(), "file": file.path });
        let is_alone =
            member.reports.iter().all(|report| report.files.is_empty() || report.may_be_misnamed());
        html! {
            details.fold.file id={ "file-" (number) } data-file=(file.path) data-part=[part] open[part.is_some() || is_alone || !notes.is_empty()] {
                summary {
                    b { (plain_line(&file.path)) }
                    span.quiet { @if part.is_none() { "not graded, " } (count(file.text.lines().count(), "line")) }
                }
                div.tools {
                    span.quiet { "Click a line to comment on it." }
                    form.joined data-requests=(request.to_string()) {
                        select name="assignment" required aria-label="Assignment" {
                            option value="" { "Grade this file as…" }
                            @for report in &member.reports { option value=(report.assignment) { (plain_line(self.course.part(&report.assignment))) } }
                        }
                        button { "Grade" }
                    }
                    a.button href=(address("edit", &[("student", member.id()), ("file", &file.path)])) { "Edit a copy" }
                }
                @for edit in edits { div.edit { (edit_diff(edit)) } }
                (listing(number, file, &notes))
            }
        }
    }
}

pub(super) fn heading(member: &ClassMember, aside: &Markup) -> Markup {
    let entry = &member.entry;
    html! {
        header {
            div {
                h1 { (plain_line(entry.name.as_ref().unwrap_or(&entry.student))) }
                p.facts.quiet {
                    @if entry.name.is_some() { span { (plain_line(&entry.student)) } }
                    @if let Some(section) = &entry.section { span { (plain_line(section)) } }
                    @if entry.attempts > 1 { span { (count(entry.attempts, "attempt")) } }
                    @if entry.late_days > 0 { span.badge.review { (count(entry.late_days as usize, "day")) " late" } }
                }
            }
            p { (aside) }
        }
    }
}

fn question(student: &str, report: &Report, query: &StaffQuery) -> Markup {
    let confirm =
        |label| action(label, &json!({ "command": "confirm", "student": student, "query": query.id }));
    let grade_as = |file: &String| {
        let request = json!({ "command": "grade-as", "student": student, "file": file, "assignment": report.assignment });
        action(&format!("Grade {file} as {}", report.assignment), &request)
    };
    html! {
        div.callout.review {
            p { (plain_line(&query.message)) }
            div.decide {
                @if query.id.starts_with(MISNAMED) {
                    @for file in &report.files { (grade_as(file)) }
                    (confirm("It was not handed in"))
                } @else if query.id != REGRADE_DUE {
                    @if query.id == LACKS_FILES {
                        (action("Combine the attempts", &json!({ "command": "attempt", "student": student, "attempt": "combined" })))
                    }
                    (confirm("Keep the score as it is"))
                }
            }
        }
    }
}

/// The script moves it under the line that was chosen.
fn comment_form(student: &str) -> Markup {
    html! {
        form #comment hidden data-requests=(json!({ "command": "comment", "student": student }).to_string()) {
            input type="hidden" name="at";
            textarea name="text" rows="2" required aria-label="Comment" placeholder="Write a comment, or search earlier ones" {}
            div.decide {
                input.points name="deduct" inputmode="decimal" aria-label="Points off" placeholder="Points off";
                button.primary { "Comment" }
                button type="reset" { "Cancel" }
            }
            div #bank {}
        }
    }
}
