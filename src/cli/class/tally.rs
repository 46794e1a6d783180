//! What a TA sees in the terminal: a line a student, then the tally and what to do next.

use std::path::Path;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::messages::typed;
use super::publish::Published;
use super::returns::Returned;
use crate::batch::ScoreChange;
use crate::cli::{Exit, out};
use crate::intake::first_few;
use crate::model::{Kind, Outcome, Points, Report, Status, count};
use crate::report::style::{BAD, DOUBT, FAINT, GOOD, STRONG, paint};
use crate::report::{self, Student, no_workflow_commands, plain_line};

/// A longer id pushes its own line out, and not everybody's.
const WIDEST_ID: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum TallyGroup {
    Pass,
    /// The program is right, but breaks a rule.
    Rules,
    Fail,
    Review,
    Missing,
    Error,
}

impl TallyGroup {
    fn of(student: Student<'_>) -> Self {
        let is_whole = student.reports.iter().all(|report| report.status == Status::Graded);
        let loses = |kind| student.checks().any(|(_, check)| check.kind == kind && check.outcome.is_lost());
        match student.status() {
            Status::Error => Self::Error,
            _ if student.needs_review() => Self::Review,
            Status::Missing => Self::Missing,
            Status::Graded if !is_whole || loses(Kind::Behavior) => Self::Fail,
            Status::Graded if loses(Kind::Rule) => Self::Rules,
            Status::Graded => Self::Pass,
        }
    }

    fn word(self) -> String {
        let (style, word) = match self {
            Self::Pass => (GOOD, "pass"),
            Self::Rules => (GOOD, "rules"),
            Self::Fail => (BAD, "fail"),
            Self::Review => (DOUBT, "review"),
            Self::Missing => (FAINT, "missing"),
            Self::Error => (BAD, "error"),
        };
        paint(style, format!("{word:>8}"))
    }
}

pub fn id_width<'a>(ids: impl Iterator<Item = &'a str>) -> usize {
    ids.map(|id| plain_line(id).width()).max().unwrap_or_default().min(WIDEST_ID)
}

pub fn student_line(reports: &[Report], id_width: usize) -> String {
    let student = Student { reports };
    let id = plain_line(student.id());
    let padding = " ".repeat(id_width.saturating_sub(id.width()));
    let mark = format!("{:>6}/{}", score(student.score()), student.max_score());
    let remarks = plain_line(&remarks(student).join("; "));
    let line = format!("{}  {id}{padding} {mark}  {remarks}", TallyGroup::of(student).word());
    no_workflow_commands(line.trim_end()) + "\n"
}

fn score(score: Option<Points>) -> String {
    score.map_or_else(|| "-".to_owned(), |score| score.to_string())
}

fn checks_with(student: Student<'_>, outcome: Outcome) -> Vec<String> {
    let checks = student.checks().filter(|(_, check)| check.outcome == outcome && check.is_required());
    checks.map(|(_, check)| check.id.clone()).collect()
}

fn remarks(student: Student<'_>) -> Vec<String> {
    let mut remarks = Vec::new();
    if student.late_days() > 0 {
        remarks.push(format!("{} late", count(student.late_days() as usize, "day")));
    }
    for (label, outcome) in [("review", Outcome::Review), ("failed", Outcome::Fail)] {
        let ids = checks_with(student, outcome);
        remarks.extend((!ids.is_empty()).then(|| format!("{label} {}", first_few(&ids))));
    }
    for report in student.reports {
        let state = if report.score_with_slip().is_some() { "slip accepted" } else { "slip" };
        remarks.extend(report::slip_for_staff(report).map(|words| format!("{state}: {words}")));
    }
    let unmarked = student.unmarked().filter(|_| student.needs_review()).count();
    remarks.extend((unmarked > 0).then(|| format!("{} to mark", count(unmarked, "item"))));
    let decisions: Vec<_> = student
        .checks()
        .filter(|(_, check)| check.kind != Kind::Manual)
        .filter_map(|(_, check)| check.overridden.as_ref())
        .collect();
    if !decisions.is_empty() {
        let stale = if decisions.iter().any(|decision| decision.stale) { ", stale" } else { "" };
        remarks.push(format!("{}{stale}", count(decisions.len(), "override")));
    }
    let markings = || student.reports.iter().map(|report| &report.marking);
    let others = [
        (markings().map(|marking| marking.comments.len()).sum(), "comment"),
        (markings().map(|marking| marking.adjustments.len()).sum(), "adjustment"),
        (markings().map(|marking| marking.edits.len()).sum(), "edited file"),
    ];
    remarks.extend(
        others.into_iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun)),
    );
    let reasons = [Status::Missing, Status::Error].into_iter().flat_map(|status| student.reasons(status));
    remarks.extend(reasons.map(str::to_owned));
    remarks
}

pub fn print_score_changes(score_changes: &[ScoreChange]) -> Result<()> {
    if score_changes.is_empty() {
        return Ok(());
    }
    let lines = score_changes.iter().map(|moved| {
        indented(&format!(
            "{}: {} -> {}, {}",
            moved.student,
            score(moved.before),
            score(moved.after),
            moved.why
        ))
    });
    let heading = paint(STRONG, format!("{} moved since the last run", count(score_changes.len(), "score")));
    out::print(&format!("\n{heading}\n{}", lines.collect::<String>()))
}

/// Prints the tally, with `aside` after it, and gives the exit code that the results call for.
pub fn print_summary(folder: &Path, published: &Published, aside: &str) -> Result<Exit> {
    let students: Vec<_> = report::students(&published.results).collect();
    let with = |group| students.iter().filter(|student| TallyGroup::of(**student) == group).count();
    let groups = [
        (TallyGroup::Pass, "passed"),
        (TallyGroup::Rules, "broke only rules"),
        (TallyGroup::Fail, "failed checks"),
        (TallyGroup::Review, "to review"),
        (TallyGroup::Missing, "missing"),
        (TallyGroup::Error, "not graded"),
    ];
    let groups = groups.into_iter().filter(|(group, _)| with(*group) > 0);
    let groups: Vec<_> = groups.map(|(group, words)| format!("{} {words}", with(group))).collect();
    let tally = if groups.is_empty() { String::new() } else { format!(": {}", groups.join(", ")) };
    let mut text = format!("\n{}{tally}{aside}\n", paint(STRONG, count(students.len(), "student")));
    text.extend(published.notices.iter().map(|notice| indented(notice)));
    if let Some(upload) = &published.upload {
        text +=
            &format!("{} {}\n", paint(STRONG, "Upload"), no_workflow_commands(&plain_line(&upload.headline)));
        text.extend(upload.notices.iter().map(|notice| indented(notice)));
    }
    text += &returned(&published.returned);
    text.extend(published.similar.iter().map(|pairs| format!("{} {pairs}\n", paint(STRONG, "Alike "))));
    text += &format!("{} {}\n", paint(STRONG, "Report"), typed(&folder.join("index.html")));
    if with(TallyGroup::Review) > 0 {
        text += &format!("{}   fairmark open {}\n", paint(STRONG, "Next"), typed(folder));
    }
    out::print(&text)?;
    if with(TallyGroup::Error) == 0 {
        return Ok(Exit::Success);
    }
    let ungraded = count(with(TallyGroup::Error), "student");
    out::remark(
        "error",
        &format!(
            "a fault of ours or of this machine left {ungraded} with no score. Grade again to retry them"
        ),
    );
    Ok(Exit::Fault)
}

pub fn returned(returned: &Returned) -> String {
    let headlines = returned.headlines.iter().map(|line| format!("{} {line}\n", paint(STRONG, "Return")));
    headlines.chain(returned.notices.iter().map(|notice| indented(notice))).collect()
}

fn indented(line: &str) -> String {
    no_workflow_commands(&format!("  {}", plain_line(line))) + "\n"
}
