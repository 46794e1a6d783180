//! `fairmark review`: steps through the open reviews, one key a decision.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use console::{Key, Term};

use super::decide::decision_on;
use super::publish::publish;
use super::{say_waiting, tally};
use crate::batch::{Decision, Entry, OutFolder, Overrides, Roll};
use crate::cli::{Exit, out};
use crate::model::{CheckResult, Outcome, Report, SourceFile};
use crate::report::style::{DOUBT, FAINT, STRONG, paint};
use crate::report::{self, count, no_workflow_commands, plain_line};

const KEYS: &str = "[p]ass  [f]ail  [v]iew source  [r]eason  [s]kip  [b]ack  [q]uit";

/// Settle the open reviews of a graded class, one key a decision
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark review hw1")]
pub struct Args {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
}

/// A check that awaits a person.
struct Question {
    entry: Entry,
    report: Report,
    check: CheckResult,
    files: Vec<SourceFile>,
}

enum Answer {
    Decide(Decision, String),
    Skip,
    Back,
    Quit,
}

pub fn run(args: &Args) -> Result<Exit> {
    let questions = open_questions(&lock(&args.dir)?)?;
    let mut keys = Keys::default();
    let mut decided = vec![false; questions.len()];
    let mut position = 0;
    while let Some(question) = questions.get(position) {
        out::print(&question.describe(position + 1, questions.len()))?;
        match question.ask(&mut keys)? {
            Answer::Decide(decision, reason) => {
                // The folder is locked only for a moment, so that a class can be graded meanwhile.
                let folder = lock(&args.dir)?;
                let made = decision_on(&question.entry, &question.report, &question.check, decision, &reason);
                Overrides::load(&folder)?.add(&folder, vec![made])?;
                out::print(&format!("Recorded: {decision}\n"))?;
                decided[position] = true;
                position += 1;
            }
            Answer::Skip => position += 1,
            Answer::Back => position = position.saturating_sub(1),
            Answer::Quit => break,
        }
    }
    let settled = decided.iter().filter(|decided| **decided).count();
    out::print(&match questions.len() {
        0 => "No review is open.\n".to_owned(),
        open => format!("\nSettled {settled} of {}.\n", count(open, "open review")),
    })?;
    let folder = lock(&args.dir)?;
    let published = publish(&folder, &Roll::load(&folder)?, &Overrides::load(&folder)?)?;
    tally::print_summary(&args.dir, &published, "").map(|_| Exit::Success)
}

fn lock(dir: &Path) -> Result<OutFolder> {
    OutFolder::open(dir, || say_waiting(dir))
}

fn open_questions(folder: &OutFolder) -> Result<Vec<Question>> {
    let (roll, overrides) = (Roll::load(folder)?, Overrides::load(folder)?);
    let mut questions = Vec::new();
    for entry in &roll.entries {
        for record in entry.load_records(folder)? {
            let report = roll.terms.settle(entry, record.report, &overrides);
            let is_open = |check: &&CheckResult| {
                check.outcome == Outcome::Review || check.overridden.as_ref().is_some_and(|made| made.stale)
            };
            let mut open: Vec<_> = report.checks.iter().filter(is_open).collect();
            // The checks with evidence explain those that only wait on them.
            open.sort_by_key(|check| check.finding.is_none());
            questions.extend(open.into_iter().map(|check| Question {
                entry: entry.clone(),
                report: report.clone(),
                check: check.clone(),
                files: record.files.clone(),
            }));
        }
    }
    Ok(questions)
}

impl Question {
    fn describe(&self, number: usize, total: usize) -> String {
        let Self { entry, report, check, files } = self;
        let name = entry.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        let who = paint(STRONG, plain_line(&format!("{}{name}", entry.student)));
        let what = format!("{}/{}, worth {}: {}", report.assignment, check.id, check.max_points, check.title);
        let mut text =
            format!("\n{} {who}\n{}\n", paint(DOUBT, format!("[{number}/{total}]")), plain_line(&what));
        if let Some(made) = &check.overridden {
            let word = |outcome: Outcome| format!("{outcome:?}").to_lowercase();
            let (yours, ours, reason) = (word(check.outcome), word(made.was), plain_line(&made.reason));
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
            out::print(&format!("{}\n", paint(STRONG, KEYS)))?;
            let (decision, usual) = match keys.key()? {
                'p' => (Decision::Pass, "accepted in review"),
                'f' => (Decision::Fail, "not accepted in review"),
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

/// Single keys from a terminal, or the same letters from a pipe.
#[derive(Default)]
struct Keys {
    piped: VecDeque<char>,
}

impl Keys {
    /// The end of input and Ctrl-C both quit, so that the reports are still rewritten.
    fn key(&mut self) -> Result<char> {
        let terminal = [Term::stdout(), Term::stderr()].into_iter().find(Term::is_term);
        if let Some(terminal) = terminal.filter(|_| io::stdin().is_terminal()) {
            return Ok(match terminal.read_key_raw()? {
                Key::CtrlC | Key::Escape | Key::Char('\u{4}') => 'q',
                Key::Char(key) => key.to_ascii_lowercase(),
                _ => ' ',
            });
        }
        while self.piped.is_empty() {
            let Some(line) = io::stdin().lines().next().transpose()? else { return Ok('q') };
            self.piped.extend(match line.trim().to_lowercase() {
                // The letters of a whole word are not so many decisions.
                word if ["pass", "fail", "view", "reason", "skip", "back", "quit"]
                    .contains(&word.as_str()) =>
                {
                    vec![word.as_bytes()[0].into()]
                }
                keys => keys.chars().filter(|key| !key.is_whitespace()).collect(),
            });
        }
        Ok(self.piped.pop_front().unwrap_or('q'))
    }

    fn line(&mut self) -> Result<String> {
        self.piped.clear();
        Ok(io::stdin().lines().next().transpose()?.unwrap_or_default().trim().to_owned())
    }
}
