//! One student's results as text: the first thing to fix, the other faults, then every check.

use super::evidence::{PROSE_WIDTH, detail, excerpt, labelled, slip_rows, support};
use super::fault::{SharedCause, Urgency, faults};
use super::slip::slip_behind;
use super::student::ungraded;
use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG, paint};
use super::wording::{decision, is_unearned_extra, outcome_word, points, verdict};
use super::{Replay, Student, plain_line, wrap};
use crate::model::{CheckResult, Finding, Outcome, Report, SourceFile, clip, count};

const SCREEN_COLUMNS: usize = 80;
/// Of 24, less the two lines that `--watch` adds.
const SCREEN_ROWS: usize = 22;

pub fn terminal(reports: &[Report], files: &[SourceFile], replay: &Replay) -> String {
    let student = Student { reports };
    let faults = faults(student);
    let mut parts: Vec<String> = Vec::new();
    for (place, fault) in faults.iter().enumerate() {
        let mut earlier =
            faults[..place].iter().filter(|other| other.report.assignment == fault.report.assignment);
        let is_slip_told = earlier.any(|other| slip_behind(other.report, other.first).is_some());
        parts.push(section(place, fault, files, replay, is_slip_told));
    }
    let first = faults.first().filter(|fault| fault.urgency() < Urgency::Review);
    parts.extend(reports.iter().map(|report| checklist(report, first.is_some())));
    let score = format!("{} {}\n", paint(STRONG, format!("Score: {}.", student.mark())), verdict(student));
    let has_scrolled = parts.iter().chain([&score]).map(|part| rows(part) + 1).sum::<usize>() > SCREEN_ROWS;
    parts.extend(
        first.filter(|_| has_scrolled).map(|fault| reminder(fault, files, SCREEN_ROWS - rows(&score) - 2)),
    );
    parts.push(score);
    parts.join("\n")
}

/// How many rows of a small screen the text takes.
fn rows(text: &str) -> usize {
    text.lines().map(|line| console::measure_text_width(line).div_ceil(SCREEN_COLUMNS).max(1)).sum()
}

/// The first fault again, in at most `room` rows, for a report whose top has scrolled away.
fn reminder(fault: &SharedCause<'_>, files: &[SourceFile], room: usize) -> String {
    let (check, finding) = (fault.first, fault.first.finding.as_ref());
    let prose = |label, text: Option<&String>, lines: usize| {
        labelled(
            label,
            text.iter().flat_map(|text| wrap(&clip(text, lines * (PROSE_WIDTH - 8)), PROSE_WIDTH)),
        )
    };
    let detail = finding.and_then(|finding| finding.detail.as_ref()).filter(|detail| !detail.contains('\n'));
    let source =
        finding.and_then(|finding| Some(excerpt(finding.location.as_ref()?, finding.column, files, 0)));
    let mut text =
        format!("{} {}\n", paint(BAD, "Again, fix this first:"), paint(STRONG, clip(&fault.cause(), 200)));
    let slip = slip_rows(fault.report, check, files);
    let room = room.saturating_sub(rows(&slip));
    for part in [
        prose("found", detail, 2),
        labelled("source", source.unwrap_or_default()),
        prose("hint", check.hint.as_ref(), 5),
    ] {
        text.extend((rows(&text) + rows(&part) <= room).then_some(part));
    }
    text + &slip
}

fn section(
    place: usize,
    fault: &SharedCause<'_>,
    files: &[SourceFile],
    replay: &Replay,
    is_slip_told: bool,
) -> String {
    let style = if fault.urgency() < Urgency::Review { BAD } else { DOUBT };
    let heading = paint(style, format!("{}:", fault.heading(place)));
    let named = |check: &CheckResult| {
        let id = match check.id.starts_with(&fault.report.assignment) {
            true => check.id.clone(),
            false => format!("{}/{}", fault.report.assignment, check.id),
        };
        [format!("{} {}", plain_line(&check.title), paint(FAINT, format!("({})", plain_line(&id))))]
    };
    let command = |finding: Option<&Finding>| {
        labelled("replay", finding.and_then(|finding| replay.command(&fault.report.assignment, finding)))
    };
    let mut text = format!("{heading} {}\n", paint(STRONG, fault.cause()));
    text += &labelled("check", named(fault.first));
    text += &support(fault.first, files);
    text.extend((!is_slip_told).then(|| slip_rows(fault.report, fault.first, files)));
    text += &command(fault.first.finding.as_ref());
    for other in &fault.others {
        text += &labelled("also", named(other));
        let finding = fault.distinct_finding(other);
        text.extend(finding.and_then(|finding| finding.detail.as_deref()).map(detail));
        text += &command(finding);
    }
    text
}

/// If `is_folded`, the checks that passed share one line, and so do those that were blocked.
fn checklist(report: &Report, is_folded: bool) -> String {
    let mut text = match ungraded(report) {
        Some(why) => format!("{}\n", paint(BAD, why)),
        None => {
            let files = plain_line(&report.files.join(", "));
            let title = paint(STRONG, plain_line(&report.assignment));
            format!("{title}  {}  {}\n", Student::part(report).mark(), paint(FAINT, files))
        }
    };
    let mut checks: Vec<CheckResult> =
        Student::part(report).checks().map(|(_, check)| check.clone()).collect();
    if is_folded {
        fold(&mut checks, Outcome::Pass, "passed");
        fold(&mut checks, Outcome::Blocked, "could not run until the faults above are fixed");
    }
    let width = checks.iter().map(|check| points(check).len()).max().unwrap_or(0);
    for check in &checks {
        let word = outcome_word(check.outcome);
        let (word, style) = match check.outcome {
            _ if is_unearned_extra(check) => ("not yet", FAINT),
            Outcome::Pass => (word, GOOD),
            Outcome::Review => (word, DOUBT),
            Outcome::Blocked => (word, FAINT),
            Outcome::Fail => (word, BAD),
        };
        let word = paint(style, format!("{word:7}"));
        text += &format!("  {word}  {:>width$}  {}\n", points(check), plain_line(&check.title));
        text.extend(decision(check).map(|decision| format!("  {:7}  {:width$}  {decision}\n", "", "")));
    }
    text.extend(
        report.notes.iter().map(|note| format!("  {}     {}\n", paint(FAINT, "note"), plain_line(note))),
    );
    text
}

/// Puts one line, at the end, in place of several checks with this outcome.
fn fold(checks: &mut Vec<CheckResult>, outcome: Outcome, state: &str) {
    let is_plain =
        |check: &CheckResult| check.outcome == outcome && check.overridden.is_none() && check.is_required();
    let alike: Vec<&CheckResult> = checks.iter().filter(|check| is_plain(check)).collect();
    if let [first, _, ..] = alike[..] {
        let line = CheckResult {
            title: format!("{} {state}", count(alike.len(), "check")),
            points: alike.iter().map(|check| check.points).sum(),
            max_points: alike.iter().map(|check| check.max_points).sum(),
            ..first.clone()
        };
        checks.retain(|check| !is_plain(check));
        checks.push(line);
    }
}
