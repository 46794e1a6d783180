//! `fairmark override`: records a TA's decision on one check, and rewrites the reports.

use std::path::PathBuf;

use anyhow::Result;

use super::messages::{say_waiting, unknown};
use super::publish::publish;
use super::tally;
use crate::batch::{Decision, OutFolder, Override, Overrides, Record, Roster, RosterEntry};
use crate::cli::{Exit, out};
use crate::model::{BadInput, CheckResult, Report, Status};
use crate::report;

/// Set a check's outcome or points for one student, and rewrite the reports
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark override hw1 student03 maze.move-order pass --reason 'order agreed in office hours'
  fairmark override hw1 student03 maze/rule.signatures 0 --reason 'renamed the method'
  fairmark override hw1 student03 maze.move-order undo --reason 'wrong student'")]
pub struct Decide {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    /// As in the first column of grades.csv
    student: String,
    /// A check's id. In a set, write ASSIGNMENT/CHECK for a rule that several assignments have
    check: String,
    /// pass, fail, a number of points, or undo to go back to the grader's outcome
    decision: Decision,
    /// Why. The student sees it in their feedback
    #[arg(long, value_name = "TEXT")]
    reason: String,
}

impl Decide {
    pub fn run(self) -> Result<Exit> {
        if self.reason.trim().is_empty() {
            return Err(BadInput::error("--reason is empty. Say why, in words for the student"));
        }
        let folder = OutFolder::open(&self.dir, || say_waiting(&self.dir))?;
        let (roster, mut overrides) = (Roster::load(&folder)?, Overrides::load(&folder)?);
        let entry = roster.entries.iter().find(|entry| entry.student == self.student);
        let ids = roster.entries.iter().map(|entry| entry.student.as_str());
        let entry = entry.ok_or_else(|| unknown("student", &self.student, ids))?;
        let records = entry.load_records(&folder)?;
        let (report, check) = find_check(&records, &self.check)?;
        let standing = overrides.standing(&entry.student, &report.assignment, &check.id);
        refuse_if_unusable(self.decision, report, check, standing.is_some())?;
        overrides.add(&folder, vec![decision_on(entry, report, check, self.decision, &self.reason)])?;

        let published = publish(&folder, &roster, &overrides)?;
        if let Some(student) =
            report::students(&published.results).find(|student| student.id() == entry.student)
        {
            out::print(&tally::student_line(student.reports, 0))?;
        }
        // Another student's error is no failure of this command.
        tally::print_summary(&self.dir, &published, "").map(|_| Exit::Success)
    }
}

pub fn decision_on(
    entry: &RosterEntry,
    report: &Report,
    check: &CheckResult,
    decision: Decision,
    reason: &str,
) -> Override {
    Override {
        student: entry.student.clone(),
        assignment: report.assignment.clone(),
        check: check.id.clone(),
        decision,
        reason: reason.trim().to_owned(),
        files: Some(entry.files.clone()),
    }
}

fn find_check<'a>(records: &'a [Record], typed: &str) -> Result<(&'a Report, &'a CheckResult)> {
    let reports = records.iter().map(|record| &record.report);
    let all: Vec<_> =
        reports.flat_map(|report| report.checks.iter().map(move |check| (report, check))).collect();
    let full_name = |(report, check): &(&Report, &CheckResult)| format!("{}/{}", report.assignment, check.id);
    let found: Vec<_> = all.iter().filter(|pair| pair.1.id == typed || full_name(pair) == typed).collect();
    match found.as_slice() {
        [only] => Ok(**only),
        [] => {
            let id = typed.rsplit('/').next().unwrap_or(typed);
            let names: Vec<_> = all
                .iter()
                .map(|pair| if id == typed { pair.1.id.clone() } else { full_name(pair) })
                .collect();
            Err(unknown("check", typed, names.iter().map(String::as_str)))
        }
        several => {
            let names: Vec<_> = several.iter().map(|pair| full_name(pair)).collect();
            Err(BadInput::error(format!(
                "several assignments have `{typed}`. Write one of {}",
                names.join(", ")
            )))
        }
    }
}

fn refuse_if_unusable(
    decision: Decision,
    report: &Report,
    check: &CheckResult,
    is_overridden: bool,
) -> Result<()> {
    let (student, id) = (&report.student, &check.id);
    Err(BadInput::error(match decision {
        Decision::Undo if !is_overridden => format!("{student} has no override of {id} to undo"),
        Decision::Undo => return Ok(()),
        _ if report.status == Status::Error => {
            format!(
                "{student} was not graded on {}, through a fault of ours. Run `fairmark grade` again first",
                report.assignment
            )
        }
        Decision::Points(points) if points > check.max_points => {
            format!("{id} is worth at most {} points", check.max_points)
        }
        _ => return Ok(()),
    }))
}
