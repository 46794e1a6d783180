//! `fairmark snapshot`.

use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use anyhow::Result;
use similar::TextDiff;

use super::files;
use crate::assignment::Assignment;
use crate::author;
use crate::author::Change;
use crate::cli::{Exit, out};
use crate::engine::Engine;
use crate::manifest::folder::{SNAPSHOTS, SOLUTION};
use crate::model::{Kind, Outcome, Seed, count};
use crate::report::plain_line;
use crate::report::style::{FAINT, STRONG, paint};
use crate::{intake, judge, kinds};

const MOST_CHANGED_LINES: usize = 200;
const MOST_NEW_LINES: usize = 12;

/// Run a grader's solution, and show or accept the changes to its expected outputs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark snapshot graders/stats            show the changes; exits 1 if there are any
  fairmark snapshot graders/stats --accept   grade by them from now on")]
pub struct Snapshot {
    /// The grader's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Write the new snapshots
    #[arg(long)]
    accept: bool,
}

impl Snapshot {
    pub fn run(self) -> Result<Exit> {
        let engine = Engine::new(1)?;
        let update = author::update_snapshots(&self.folder, &self.folder, &engine)?;
        out::print(&update.changes.iter().map(shown).collect::<String>())?;
        update.warnings.iter().for_each(|warning| out::remark("warning", warning));
        let changed = match update.changes.len() {
            0 => "No expected output has changed, but an input has".to_owned(),
            changes if update.changes.iter().all(|change| change.before.is_none()) => {
                count(changes, "new snapshot")
            }
            changes => format!("{} changed", count(changes, "snapshot")),
        };
        if !update.differs {
            out::print(&format!("No change in {}.\n", count(update.count, "snapshot")))?;
        } else if self.accept {
            files::write(&self.folder, SNAPSHOTS, update.text.as_bytes())?;
            out::print(&format!("{changed}. Accepted.\n"))?;
        } else {
            let folder = files::typed(&self.folder);
            out::print(&format!("{changed}. To accept, run: fairmark snapshot {folder} --accept\n"))?;
            return Ok(Exit::Failed);
        }
        let lost = shortfalls(&kinds::from_folder(&self.folder)?, &self.folder, &engine)?;
        lost.iter().for_each(|why| out::remark("warning", &format!("the solution does not pass {why}")));
        Ok(if lost.is_empty() { Exit::Success } else { Exit::Failed })
    }
}

fn shown(Change { name, before, after }: &Change) -> String {
    let verb = match (before, after) {
        (None, _) => "is new",
        (_, None) => "is gone",
        _ => "has changed",
    };
    let diff =
        TextDiff::from_lines(before.as_deref().unwrap_or_default(), after.as_deref().unwrap_or_default());
    let diff = diff.unified_diff().context_radius(2).missing_newline_hint(before.is_some()).to_string();
    let lines: Vec<&str> = diff.lines().skip(1).collect();
    let most = if before.is_some() && after.is_some() { MOST_CHANGED_LINES } else { MOST_NEW_LINES };
    let mut text = format!("{}\n", paint(STRONG, plain_line(&format!("{name} {verb}"))));
    for line in lines.iter().take(most) {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            _ => FAINT,
        };
        // A trailing space may be the whole change.
        let kept = line.trim_end_matches(' ').len().max(1).min(line.len());
        text += &format!("  {}\n", paint(style, plain_line(&line[..kept]) + &"·".repeat(line.len() - kept)));
    }
    if lines.len() > most {
        text += &format!("  … and {}\n", count(lines.len() - most, "more line"));
    }
    text + "\n"
}

/// A line for each behavior check of the grader in `folder` that its solution, if it has one, does not pass.
pub fn shortfalls(assignment: &Assignment, folder: &Path, engine: &Engine) -> Result<Vec<String>> {
    if !folder.join(SOLUTION).is_dir() {
        return Ok(Vec::new());
    }
    let solution = intake::submission(&[folder.join(SOLUTION)])?;
    let report = judge::judge(assignment, &solution, Seed::DEFAULT, engine).report;
    if let Some(problem) = report.problem {
        anyhow::bail!("the solution could not be graded: {problem}");
    }
    let missed =
        report.checks.iter().filter(|check| matches!(check.outcome, Outcome::Fail | Outcome::Review));
    Ok(missed
        .filter(|check| check.kind != Kind::Rule)
        .map(|check| format!("{}: {}", check.id, check.message))
        .collect())
}
