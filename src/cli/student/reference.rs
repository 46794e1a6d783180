//! `fairmark reference`: runs an assignment's reference on this terminal.

use std::io::{self, ErrorKind};

use anyhow::Result;

use crate::assignment::Console;
use crate::catalogue;
use crate::cli::Exit;
use crate::cli::flags::SeedFlag;
use crate::model::BadInput;

/// Run an assignment's reference, as a right program would run
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark reference minesweeper --seed 7 -- 5 10 0.3
  fairmark reference connect-four            play it in this terminal")]
pub struct Reference {
    /// An assignment's id, or a grader's folder
    assignment: String,
    #[command(flatten)]
    seed: SeedFlag,
    /// The program's own arguments
    #[arg(value_name = "ARGS")]
    args: Vec<String>,
}

impl Reference {
    pub fn run(self) -> Result<Exit> {
        let assignments = catalogue::select(&self.assignment, None)?;
        let [assignment] = assignments.as_slice() else {
            let ids: Vec<&str> =
                assignments.iter().map(|assignment| assignment.manifest.id.as_str()).collect();
            return Err(BadInput::error(format!(
                "{} is a set; name one of {}",
                self.assignment,
                ids.join(", ")
            )));
        };
        let (input, output) = (&mut io::stdin().lock(), &mut io::stdout().lock());
        let mut console = Console { args: &self.args, seed: self.seed.get(), input, output };
        let ran = assignment.grader.reference(&mut console).and_then(|()| Ok(console.output.flush()?));
        match ran {
            Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
                Err(error)
            }
            _ => Ok(Exit::Success),
        }
    }
}
