//! One student's page: the score by part and what each fault cost. The checks and the source are folded.

use maud::{Markup, html};

use super::finding::{finding_rows, found, quoted_line, with_code};
use super::frame::{Course, page};
use super::labels::{badge, cost, fault_cost, named, parts, tone};
use super::source::{edit_diff, line_now, listing};
use crate::model::{Finding, LineComment, Location, Report, SourceFile, Status, count};
use crate::report::fault::{SharedCause, Urgency, faults};
use crate::report::slip::{slip_behind, slip_for_student};
use crate::report::wording::{decision, lateness, points, verdict};
use crate::report::{Replay, Student, plain, plain_line};

/// `reports` are one student's, and `files` all that they handed in.
pub fn feedback(course: &Course<'_>, reports: &[Report], files: &[SourceFile], replay: &Replay) -> String {
    let student = Student { reports };
    let is_shown = |file: &&SourceFile| {
        reports.iter().any(|report| report.files.contains(&file.path))
            || student.comments().any(|comment| comment.location.file == file.path)
    };
    let files: Vec<SourceFile> = files.iter().filter(is_shown).cloned().collect();
    let view = FeedbackPage { course, student, faults: faults(student), files, replay };
    let body = html! {
        header {
            div {
                p.kicker { "Feedback" }
                h1 { (plain_line(course.title)) }
                p { @if let Some(name) = student.name() { (plain_line(name)) " " } span.quiet { (plain_line(student.id())) } }
            }
            p.score { (student.mark()) }
        }
        @if reports.len() > 1 { (parts(course, reports)) }
        p { (verdict(student)) " " (lateness(student).unwrap_or_default()) }
        @if student.needs_review() {
            p.callout.review { "The course staff have yet to finish, so this score may change." }
        }
        @for why in student.gaps() { p.callout.fail { (why) } }
        (view.costs())
        (view.staff_notes())
        section {
            h2 { "In full" }
            @for report in reports { (checklist(course, report)) }
            @for (number, file) in view.files.iter().enumerate() { (view.file(number, file)) }
        }
    };
    page(
        &format!("{}: feedback for {}", course.title, student.id()),
        include_str!("feedback.css"),
        None,
        &body,
    )
}

struct FeedbackPage<'a> {
    course: &'a Course<'a>,
    student: Student<'a>,
    faults: Vec<SharedCause<'a>>,
    files: Vec<SourceFile>,
    replay: &'a Replay,
}

impl FeedbackPage<'_> {
    fn costs(&self) -> Markup {
        let has_command = self
            .faults
            .iter()
            .flat_map(SharedCause::checks)
            .any(|check| check.finding.as_ref().is_some_and(|finding| finding.case.is_some()));
        html! {
            @if !self.faults.is_empty() {
                section {
                    h2 { "What to work on" }
                    @for (place, fault) in self.faults.iter().enumerate() { (self.card(place, fault)) }
                    @if has_command { p.quiet.directions { (self.replay.directions()) } }
                }
            }
        }
    }

    fn card(&self, place: usize, fault: &SharedCause<'_>) -> Markup {
        html! {
            details.card.(tone(fault)) id={ "fault-" (place) } open[place == 0 && fault.urgency() < Urgency::Manual] {
                summary {
                    (fault_cost(fault))
                    b { (fault.cause()) }
                    @if self.student.reports.len() > 1 { span.quiet { (plain_line(self.course.part(&fault.report.assignment))) } }
                }
                dl {
                    dt { "Check" } dd { (named(fault.first)) }
                    @if let Some(finding) = &fault.first.finding { (finding_rows(finding, &self.files)) }
                    @if let Some(hint) = &fault.first.hint { dt { "Hint" } dd.hint { (with_code(hint)) } }
                    @if let Some((words, location)) = slip_behind(fault.report, fault.first) {
                        dt { "Slip" } dd { p { (with_code(&words)) } (quoted_line(&location, &self.files)) }
                    }
                    (self.command(fault, fault.first.finding.as_ref()))
                    @for other in &fault.others {
                        @let finding = fault.distinct_finding(other);
                        dt { "Also" } dd { (named(other)) }
                        @if let Some(detail) = finding.and_then(|finding| finding.detail.as_deref()) { (found(detail)) }
                        (self.command(fault, finding))
                    }
                    @let blocked = fault.blocked().count();
                    @if blocked > 0 { dt { "Also" } dd { "It kept " (count(blocked, "more check")) " from running." } }
                }
            }
        }
    }

    fn command(&self, fault: &SharedCause<'_>, finding: Option<&Finding>) -> Markup {
        let command = finding.and_then(|finding| self.replay.command(&fault.report.assignment, finding));
        html! { @if let Some(command) = command { dt { "Replay" } dd { code { (command) } } } }
    }

    /// All that a person wrote or changed, with what it did to the score.
    fn staff_notes(&self) -> Markup {
        let mut notes = Vec::new();
        for comment in self.student.comments() {
            let location = Location { line: self.line_of(comment), ..comment.location.clone() };
            notes.push((
                cost(-comment.deduction),
                html! { p.written { (plain(&comment.text)) } (quoted_line(&location, &self.files)) },
            ));
        }
        for (reason, checks) in self.student.reasons_given() {
            let titles: Vec<_> = checks
                .iter()
                .map(|check| format!("{} ({})", plain_line(&check.title), points(check)))
                .collect();
            notes.push((
                String::new(),
                html! { p.written { (plain(reason)) } p.quiet { (titles.join("; ")) } },
            ));
        }
        for report in self.student.reports {
            let earned = report.earned();
            if let Some((counted, words)) = report.score_with_slip().zip(slip_for_student(report)) {
                notes.push((cost(counted.max(earned) - earned), html! { p { (with_code(&words)) } }));
            }
        }
        for marking in self.student.reports.iter().map(|report| &report.marking) {
            notes.extend(marking.edits.iter().map(|edit| (String::new(), edit_diff(edit))));
            notes.extend(marking.adjustments.iter().map(|made| {
                let set = made.to.map(|to| html! { p.quiet { "The score was set to " (to) "." } });
                (cost(made.change), html! { p.written { (plain(&made.reason)) } (set.unwrap_or_default()) })
            }));
        }
        html! {
            @if !notes.is_empty() {
                section { h2 { "From the course staff" } @for (cost, note) in notes { div.note { span.cost { (cost) } div { (note) } } } }
            }
        }
    }

    fn line_of(&self, comment: &LineComment) -> u32 {
        let file = self.files.iter().find(|file| file.path == comment.location.file);
        file.map_or(comment.location.line, |file| {
            line_now(file, comment.location.line, comment.code.as_deref())
        })
    }

    /// A file with each fault and comment under the line that it points at.
    fn file(&self, number: usize, file: &SourceFile) -> Markup {
        let mut notes = Vec::new();
        for (place, fault) in self.faults.iter().enumerate() {
            let remark = html! { a.remark.(tone(fault)) href={ "#fault-" (place) } { (fault.cause()) } };
            notes.extend(fault.lines_in(&file.path).into_iter().map(|line| (line, remark.clone())));
        }
        for comment in self.student.comments().filter(|comment| comment.location.file == file.path) {
            notes.push((self.line_of(comment), html! { p.remark.staff.written { (plain(&comment.text)) } }));
        }
        html! {
            details.fold {
                summary { b { (plain_line(&file.path)) } @if !notes.is_empty() { span.quiet { (count(notes.len(), "note")) } } }
                (listing(number, file, &notes))
            }
        }
    }
}

fn checklist(course: &Course<'_>, report: &Report) -> Markup {
    let part = Student::part(report);
    html! {
        details.fold {
            summary {
                b { (plain_line(course.part(&report.assignment))) }
                span.quiet { @if report.status == Status::Graded { (count(report.checks.len(), "check")) ", " } (part.mark()) }
            }
            table.checks {
                @for (_, check) in part.checks() {
                    tr {
                        td { (badge(check)) }
                        td { (named(check)) @if let Some(decision) = decision(check) { p.quiet { (decision) } } }
                        td.number { (points(check)) }
                    }
                }
            }
            @if !report.notes.is_empty() { ul.quiet { @for note in &report.notes { li { (plain_line(note)) } } } }
        }
    }
}
