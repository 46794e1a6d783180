//! A TA's commands, which work on a class.

mod decide;
mod grade;
mod inputs;
mod keys;
mod merge;
mod policy;
mod publish;
mod review;
mod slurm;
mod tally;
mod upload;

use std::path::Path;

use anyhow::Result;

use super::{Exit, out};
use crate::manifest::toml_file::nearest;
use crate::model::BadInput;
use crate::report::shell_word;

#[derive(clap::Subcommand)]
pub enum Command {
    Grade(Box<grade::Grade>),
    Review(review::Review),
    Override(decide::Decide),
    Merge(merge::Merge),
    Slurm(slurm::Slurm),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Grade(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Override(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::Slurm(command) => command.run(),
    }
}

fn say_waiting(folder: &Path) {
    out::remark("note", &format!("waiting for another fairmark to finish with {}", folder.display()));
}

/// The error for a name that is not among `known`, with the nearest that is.
fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> anyhow::Error {
    let hint = nearest(typed, known).map(|near| format!(". Did you mean `{near}`?")).unwrap_or_default();
    BadInput::error(format!("there is no {what} `{typed}`{hint}"))
}

/// A path as it would be typed in a shell.
fn typed(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
