//! One student's results as text: the first thing to fix, the other faults, then every check.

use anstyle::Style;

use super::evidence::{detail, labelled, support};
use super::fault::{Fault, Urgency, faults};
use super::student::{decision, outcome_word, ungraded};
use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG, paint};
use super::{Replay, Student, count, plain_line};
use crate::model::{CheckResult, Finding, Kind, Outcome, Report, SourceFile, Status};

pub fn terminal(reports: &[Report], files: &[SourceFile], replay: &Replay) -> String {
    let student = Student { reports };
    let faults = faults(student);
    let mut parts: Vec<String> = Vec::new();
    parts.extend(faults.iter().enumerate().map(|(place, fault)| section(place, fault, files, replay)));
    parts.extend(reports.iter().map(checklist));
    let first = faults.first().filter(|fault| fault.urgency() < Urgency::Review && faults.len() > 1);
    // A long report scrolls its first lines away.
    let reminder =
        first.map(|fault| format!("Start at the top, where {} fails.\n", plain_line(&fault.first.id)));
    let score = paint(STRONG, format!("Score: {}.", student.mark()));
    parts.push(format!("{score} {}\n{}", verdict(student), reminder.unwrap_or_default()));
    parts.join("\n")
}

/// A few lines without styles, for a gradebook's feedback column.
pub fn summary(reports: &[Report]) -> String {
    let student = Student { reports };
    let mut lines = vec![format!("Score: {}. {}", student.mark(), verdict(student))];
    lines.extend(lateness(student));
    lines.extend(student.gaps());
    for fault in faults(student).iter().filter(|fault| fault.urgency() != Urgency::Extra) {
        let checks: Vec<&str> = fault.checks().map(|check| check.id.as_str()).collect();
        lines.push(format!("{}: {}", checks.join(", "), fault.cause()));
    }
    lines.join("\n")
}

pub(super) fn lateness(student: Student<'_>) -> Option<String> {
    let days = student.late_days() as usize;
    (days > 0).then(|| format!("Handed in {} late. Any penalty is already in the score.", count(days, "day")))
}

/// How the checks that count came out, in a sentence.
pub(super) fn verdict(student: Student<'_>) -> String {
    let counted = || student.checks().filter(|(_, check)| check.kind != Kind::Extra);
    let with = |outcome| counted().filter(|(_, check)| check.outcome == outcome).count();
    let in_state = |status| student.with(status).count();
    let tallies = [
        (with(Outcome::Fail), "check", "failed"),
        (with(Outcome::Blocked), "check", "could not run"),
        (with(Outcome::Review), "check", "awaiting review"),
        (in_state(Status::Missing), "assignment", "not found"),
        (in_state(Status::Error), "assignment", "not graded"),
    ];
    let told = tallies.iter().filter(|(number, ..)| *number > 0);
    let told: Vec<String> =
        told.map(|(number, noun, state)| format!("{} {state}", count(*number, noun))).collect();
    if told.is_empty() { "Every check passed.".to_owned() } else { format!("{}.", told.join(", ")) }
}

fn section(place: usize, fault: &Fault<'_>, files: &[SourceFile], replay: &Replay) -> String {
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
    text += &command(fault.first.finding.as_ref());
    for other in &fault.others {
        text += &labelled("also", named(other));
        let news = fault.news(other);
        text.extend(news.and_then(|finding| finding.detail.as_deref()).map(detail));
        text += &command(news);
    }
    text
}

fn checklist(report: &Report) -> String {
    let mut text = match ungraded(report) {
        Some(why) => format!("{}\n", paint(BAD, why)),
        None => {
            let files = plain_line(&report.files.join(", "));
            let title = paint(STRONG, plain_line(&report.assignment));
            format!("{title}  {}  {}\n", Student::part(report).mark(), paint(FAINT, files))
        }
    };
    let checks = || Student::part(report).checks().map(|(_, check)| check);
    let width = checks().map(|check| points(check).len()).max().unwrap_or(0);
    for check in checks() {
        let (word, style) = match check.outcome {
            Outcome::Pass => ("pass", GOOD),
            _ if check.kind == Kind::Extra && check.outcome.is_lost() => ("not yet", FAINT),
            outcome => (outcome_word(outcome), tone(outcome)),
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

fn tone(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Pass => GOOD,
        Outcome::Review => DOUBT,
        Outcome::Blocked => FAINT,
        Outcome::Fail => BAD,
    }
}

/// "3/5", or "+1/1" for extra credit.
pub(super) fn points(check: &CheckResult) -> String {
    format!("{}{}/{}", if check.kind == Kind::Extra { "+" } else { "" }, check.points, check.max_points)
}
