//! `fairmark review`: steps through the open reviews, one key a decision.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::decide::decision_on;
use super::keys::Keys;
use super::messages::say_waiting;
use super::publish::publish;
use super::tally;
use crate::batch::{Decision, OutFolder, Overrides, Roster, RosterEntry};
use crate::cli::{Exit, out};
use crate::model::{CheckResult, Kind, Outcome, Report, SourceFile, count};
use crate::report::style::{DOUBT, FAINT, STRONG, paint};
use crate::report::{self, no_workflow_commands, outcome_word, plain_line};

const KEYS: &str = "[p]ass  [f]ail  [v]iew source  [r]eason  [s]kip  [b]ack  [q]uit";

/// Settle the open reviews of a graded class, one key a decision
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark review hw1")]
pub struct Review {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
}

/// One doubt that awaits a person.
#[derive(Clone)]
struct Question {
    entry: RosterEntry,
    report: Report,
    /// Every check that it holds up. There is at least one.
    checks: Vec<CheckResult>,
    files: Vec<SourceFile>,
}

enum Answer {
    Decide(Decision, String),
    /// Asks about each check alone.
    Each,
    Skip,
    Back,
    Quit,
}

impl Review {
    pub fn run(self) -> Result<Exit> {
        let mut questions = open_questions(&lock(&self.dir)?)?;
        let mut keys = Keys::default();
        let open: usize = questions.iter().map(|question| question.checks.len()).sum();
        let mut decided = BTreeSet::new();
        let mut position = 0;
        while let Some(question) = questions.get(position) {
            out::print(&question.describe(position + 1, questions.len()))?;
            match question.ask(&mut keys)? {
                Answer::Decide(decision, reason) => {
                    // The folder is locked only for a moment, so that a class can be graded meanwhile.
                    let folder = lock(&self.dir)?;
                    let decide =
                        |check| decision_on(&question.entry, &question.report, check, decision, &reason);
                    let made: Vec<_> = question.checks.iter().map(decide).collect();
                    decided.extend(
                        made.iter()
                            .map(|made| [&made.student, &made.assignment, &made.check].map(String::clone)),
                    );
                    Overrides::load(&folder)?.add(&folder, made)?;
                    out::print(&format!("Recorded: {decision}\n"))?;
                    position += 1;
                }
                Answer::Each => {
                    let alone =
                        |check: &CheckResult| Question { checks: vec![check.clone()], ..question.clone() };
                    let parted: Vec<_> = question.checks.iter().map(alone).collect();
                    questions.splice(position..=position, parted);
                }
                Answer::Skip => position += 1,
                Answer::Back => position = position.saturating_sub(1),
                Answer::Quit => break,
            }
        }
        out::print(&match open {
            0 => "No review is open.\n".to_owned(),
            _ => format!("\nSettled {} of {}.\n", decided.len(), count(open, "open check")),
        })?;
        let folder = lock(&self.dir)?;
        let published = publish(&folder, &Roster::load(&folder)?, &Overrides::load(&folder)?)?;
        tally::print_summary(&self.dir, &published, "").map(|_| Exit::Success)
    }
}

fn lock(dir: &Path) -> Result<OutFolder> {
    OutFolder::open(dir, || say_waiting(dir))
}

fn open_questions(folder: &OutFolder) -> Result<Vec<Question>> {
    let (roster, overrides) = (Roster::load(folder)?, Overrides::load(folder)?);
    let mut questions = Vec::new();
    for entry in &roster.entries {
        for record in entry.load_records(folder)? {
            let report = roster.terms.final_report(entry, record.report, &overrides);
            let is_open = |check: &&CheckResult| {
                (report.may_be_misnamed() && check.kind != Kind::Extra)
                    || check.outcome == Outcome::Review
                    || report::is_stale(check)
            };
            let mut open: Vec<_> = report.checks.iter().filter(is_open).collect();
            // The checks with evidence explain those that only wait on them.
            open.sort_by_key(|check| check.finding.is_none());
            let mut doubts: Vec<Vec<CheckResult>> = Vec::new();
            for check in open {
                match doubts.iter_mut().find(|doubt| is_same_doubt(&doubt[0], check)) {
                    Some(doubt) => doubt.push(check.clone()),
                    None => doubts.push(vec![check.clone()]),
                }
            }
            questions.extend(doubts.into_iter().map(|checks| Question {
                entry: entry.clone(),
                report: report.clone(),
                checks,
                files: record.files.clone(),
            }));
        }
    }
    Ok(questions)
}

fn is_same_doubt(one: &CheckResult, other: &CheckResult) -> bool {
    one.message == other.message && one.overridden.is_none() && other.overridden.is_none()
}

impl Question {
    fn describe(&self, number: usize, total: usize) -> String {
        let Self { entry, report, checks, files } = self;
        let name = entry.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        let who = paint(STRONG, plain_line(&format!("{}{name}", entry.student)));
        let mut text = format!(
            "\n{} {who}, {}\n",
            paint(DOUBT, format!("[{number}/{total}]")),
            plain_line(&report.assignment)
        );
        for check in checks {
            text += &plain_line(&format!("  {}, worth {}: {}", check.id, check.max_points, check.title));
            text.push('\n');
        }
        let check = &checks[0];
        if let Some(made) = &check.overridden {
            let (yours, ours, reason) =
                (outcome_word(check.outcome), outcome_word(made.was), plain_line(&made.reason));
            text += &format!(
                "The files have changed since you decided {yours} ({reason}). The grader now says {ours}.\n"
            );
        }
        if check.finding.is_some() || check.overridden.is_none() {
            text += &report::evidence(check, files);
        }
        no_workflow_commands(&text)
    }

    fn source(&self) -> String {
        let listing = |file: &SourceFile| {
            let lines = file.text.lines().zip(1..);
            let lines = lines.map(|(line, number)| {
                format!("{} {}\n", paint(FAINT, format!("{number:>4}")), report::plain(line))
            });
            format!("{}\n{}", paint(STRONG, plain_line(&file.path)), lines.collect::<String>())
        };
        no_workflow_commands(&self.files.iter().map(listing).collect::<String>())
    }

    fn ask(&self, keys: &mut Keys) -> Result<Answer> {
        let mut reason = None;
        loop {
            let each = if self.checks.len() > 1 { "  [e]ach check alone" } else { "" };
            out::print(&format!("{}\n", paint(STRONG, format!("{KEYS}{each}"))))?;
            let (decision, usual) = match keys.key()? {
                'p' => (Decision::Pass, "accepted in review"),
                'f' => (Decision::Fail, "not accepted in review"),
                'e' => return Ok(Answer::Each),
                's' => return Ok(Answer::Skip),
                'b' => return Ok(Answer::Back),
                'q' => return Ok(Answer::Quit),
                'v' => {
                    out::print(&self.source())?;
                    continue;
                }
                'r' => {
                    out::print("Reason, for the student: ")?;
                    reason = Some(keys.line()?).filter(|line| !line.is_empty());
                    continue;
                }
                _ => continue,
            };
            return Ok(Answer::Decide(decision, reason.unwrap_or_else(|| usual.to_owned())));
        }
    }
}
