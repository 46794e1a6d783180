//! One student's results as text: the first thing to fix, the other faults, then every check.

use super::evidence::{detail, labelled, support};
use super::fault::{Fault, Urgency, faults};
use super::student::ungraded;
use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG, paint};
use super::wording::{decision, is_unearned_extra, outcome_word, points, verdict};
use super::{Replay, Student, plain_line};
use crate::model::{CheckResult, Finding, Outcome, Report, SourceFile};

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
