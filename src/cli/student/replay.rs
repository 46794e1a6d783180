//! `fairmark replay`: runs one case again, and shows all of it.

use anyhow::Result;

use super::check::warm_engine;
use super::subject::{LoadedSubject, Subject};
use crate::assignment::explain;
use crate::cli::{Exit, out};
use crate::model::BadInput;
use crate::report::style::{STRONG, paint};
use crate::{judge, report};

/// Run one case again, and show all that was typed and printed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark replay Minesweeper_KL.java -a minesweeper --case NAME

`fairmark check` prints this command, with the case's name, under each failure.
What the grader typed is shown «like this».")]
pub struct ReplayCommand {
    #[command(flatten)]
    subject: Subject,
    /// The case, as `fairmark check` names it
    #[arg(long, value_name = "NAME")]
    case: String,
}

impl ReplayCommand {
    pub fn run(self) -> Result<Exit> {
        let engine = warm_engine()?;
        let LoadedSubject { received, assignments, .. } = self.subject.load()?;
        let [assignment] = assignments.as_slice() else {
            let ids: Vec<&str> =
                assignments.iter().map(|assignment| assignment.manifest.id.as_str()).collect();
            return Err(BadInput::error(format!("name one assignment with -a: {}", ids.join(", "))));
        };
        let (id, seed) = (&assignment.manifest.id, self.subject.seed.get());
        let runs = judge::replay(assignment, &received.submission, seed, &engine, &self.case)?;
        let title = report::plain_line(&format!("{id}, case {}, seed {}", self.case, seed.0));
        let told: Vec<String> =
            runs.iter().map(|run| report::transcript(run, explain(run).as_ref())).collect();
        out::print(&format!("{}\n{}", paint(STRONG, title), told.join("\n")))?;
        Ok(Exit::Success)
    }
}
