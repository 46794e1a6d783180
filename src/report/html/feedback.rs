//! One student's page: the score, the faults in order, every check, and the source.

use maud::{Markup, html};

use super::figure::figure;
use super::page;
use crate::model::{CheckResult, Diff, Finding, Outcome, Report, SourceFile, clip};
use crate::report::diff::{self, Side};
use crate::report::fault::{Fault, Urgency, faults};
use crate::report::text::as_seen;
use crate::report::wording::{decision, is_unearned_extra, lateness, outcome_word, points, verdict};
use crate::report::{Replay, Student, plain, plain_line};

const MOST_SOURCE_LINES: usize = 3000;
const MOST_COLUMNS: usize = 500;
const LONGEST_QUOTE: usize = 20_000;

/// `reports` are one student's, and `files` all that they handed in.
pub fn feedback(reports: &[Report], files: &[SourceFile], replay: &Replay) -> String {
    let student = Student { reports };
    let was_graded = |file: &&SourceFile| reports.iter().any(|report| report.files.contains(&file.path));
    let sheet = Feedback {
        faults: faults(student),
        files: files.iter().filter(was_graded).collect(),
        replay,
        is_set: reports.len() > 1,
    };
    let assignments: Vec<&str> = reports.iter().map(|report| report.assignment.as_str()).collect();
    let body = html! {
        header {
            div {
                p.kicker { "Feedback on " (assignments.join(", ")) }
                @match student.name() {
                    Some(name) => h1 { (plain_line(name)) " " span.aside { (plain_line(student.id())) } },
                    None => h1 { (plain_line(student.id())) },
                }
                p { (verdict(student)) " " (lateness(student).unwrap_or_default()) }
                @if student.checks().any(|(_, check)| check.outcome == Outcome::Review) {
                    p { "A check that awaits review keeps its points until a person decides." }
                }
            }
            p.score { (student.mark()) }
        }
        @for why in student.gaps() { p.callout.fail { (why) } }
        @for (place, fault) in sheet.faults.iter().enumerate() { (sheet.card(place, fault)) }
        @if sheet.has_command() { p.quiet.directions { (replay.directions()) } }
        @for report in reports { (checklist(report)) }
        @for (number, file) in sheet.files.iter().enumerate() { (sheet.listing(number, file)) }
    };
    page(&format!("Feedback for {}", student.id()), include_str!("feedback.css"), None, &body)
}

struct Feedback<'a> {
    faults: Vec<Fault<'a>>,
    files: Vec<&'a SourceFile>,
    replay: &'a Replay,
    is_set: bool,
}

impl Feedback<'_> {
    fn card(&self, place: usize, fault: &Fault<'_>) -> Markup {
        html! {
            article.card.(tone(fault)) id={ "fault-" (place) } {
                p.kicker { (fault.heading(place)) @if self.is_set { " · " (fault.report.assignment) } }
                h2 { (fault.cause()) }
                dl {
                    dt { "Check" } dd { (named(fault.first)) }
                    @if let Some(finding) = &fault.first.finding { (self.evidence(finding)) }
                    @if let Some(hint) = &fault.first.hint { dt { "Hint" } dd.hint { (plain(hint)) } }
                    (self.command(fault, fault.first.finding.as_ref()))
                    @for other in &fault.others {
                        @let news = fault.news(other);
                        dt { "Also" } dd { (named(other)) }
                        @if let Some(detail) = news.and_then(|finding| finding.detail.as_deref()) { (found(detail)) }
                        (self.command(fault, news))
                    }
                }
            }
        }
    }

    fn evidence(&self, finding: &Finding) -> Markup {
        let quote = |label: &str, text: Option<String>| {
            html! { @if let Some(text) = text { dt { (label) } dd { pre { (clip(text.trim_end(), LONGEST_QUOTE)) } } } }
        };
        html! {
            @if let Some(detail) = &finding.detail { (found(detail)) }
            (quote("Input", finding.input.as_deref().map(plain)))
            @if !finding.figures.is_empty() {
                dt { "Picture" } dd.figures { @for drawing in &finding.figures { (figure(drawing)) } }
            }
            @if let Some(diff) = &finding.diff { dt { "Diff" } dd { (diff_block(diff)) } }
            (quote("Output", finding.output.as_deref().map(as_seen)))
            @if let Some(location) = &finding.location {
                @let shown = plain_line(&location.to_string());
                dt { "Source" }
                @match self.files.iter().position(|file| file.path == location.file) {
                    Some(number) => dd { a href={ "#line-" (number) "-" (location.line) } { (shown) } },
                    None => dd { (shown) },
                }
            }
            (quote("Try", finding.snippet.as_deref().map(plain)))
        }
    }

    fn command(&self, fault: &Fault<'_>, finding: Option<&Finding>) -> Markup {
        let command = finding.and_then(|finding| self.replay.command(&fault.report.assignment, finding));
        html! { @if let Some(command) = command { dt { "Replay" } dd { code { (command) } } } }
    }

    fn has_command(&self) -> bool {
        let checks = self.faults.iter().flat_map(Fault::checks);
        checks.filter_map(|check| check.finding.as_ref()).any(|finding| finding.case.is_some())
    }

    /// A file with each fault under the line that it points at.
    fn listing(&self, number: usize, file: &SourceFile) -> Markup {
        let points_at = |check: &CheckResult, line: u32| {
            let location = check.finding.as_ref().and_then(|finding| finding.location.as_ref());
            location.is_some_and(|location| location.file == file.path && location.line == line)
        };
        let at = |line: u32| {
            let faults = self.faults.iter().enumerate();
            faults.filter(|(_, fault)| fault.checks().any(|check| points_at(check, line))).collect::<Vec<_>>()
        };
        html! {
            section {
                h2 { (plain_line(&file.path)) }
                div.source {
                    @for (line, text) in (1..).zip(file.text.lines().take(MOST_SOURCE_LINES)) {
                        @let (faults, text) = (at(line), clip(&plain(text), MOST_COLUMNS));
                        @if faults.is_empty() { code { (text) } }
                        @else { code.flagged id={ "line-" (number) "-" (line) } { (text) } }
                        @for (place, fault) in faults {
                            a.remark.(tone(fault)) href={ "#fault-" (place) } { (fault.cause()) }
                        }
                    }
                }
                @if file.text.lines().count() > MOST_SOURCE_LINES {
                    p.quiet { "Only the first " (MOST_SOURCE_LINES) " lines are shown." }
                }
            }
        }
    }
}

fn tone(fault: &Fault<'_>) -> &'static str {
    match fault.urgency() {
        Urgency::Review => "review",
        Urgency::Extra => "extra",
        _ => "fail",
    }
}

fn named(check: &CheckResult) -> Markup {
    html! { (plain_line(&check.title)) " " span.id { (plain_line(&check.id)) } }
}

fn found(detail: &str) -> Markup {
    let detail = clip(&plain(detail.trim_end()), LONGEST_QUOTE);
    html! { dt { "Found" } dd { @if detail.contains('\n') { pre { (detail) } } @else { (detail) } } }
}

fn diff_block(diff: &Diff) -> Markup {
    html! {
        p.legend { span.expected { "- expected" } " " span.actual { "+ yours" } }
        pre.diff {
            @for row in diff::rows(diff) {
                @let class = match row.side {
                    Side::Both => "same",
                    Side::Expected => "expected",
                    Side::Actual => "actual",
                    Side::Gap => "quiet",
                };
                span.(class) {
                    (row.side.sign()) " "
                    @for (text, marked) in &row.pieces { @if *marked { mark { (text) } } @else { (text) } }
                }
            }
        }
    }
}

fn checklist(report: &Report) -> Markup {
    let part = Student::part(report);
    html! {
        section {
            h2 { (report.assignment) " " span.aside { (part.mark()) } }
            table.checks {
                @for (_, check) in part.checks() {
                    @let word = outcome_word(check.outcome);
                    tr {
                        @if is_unearned_extra(check) { td { span.badge.blocked { "not yet" } } }
                        @else { td { span.badge.(word) { (word) } } }
                        td { (named(check)) @if let Some(decision) = decision(check) { p.quiet { (decision) } } }
                        td.number { (points(check)) }
                    }
                }
            }
            @if !report.notes.is_empty() { ul.quiet { @for note in &report.notes { li { (plain_line(note)) } } } }
        }
    }
}
