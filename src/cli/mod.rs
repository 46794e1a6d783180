//! The command line: a file a command, grouped by who uses it.

mod archive;
mod author;
mod class;
mod exit;
mod flags;
mod out;
mod student;

use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgAction, CommandFactory, Parser};

use crate::model::BadInput;
#[cfg(any(test, fuzzing))]
pub use class::fuzzing;
use exit::Exit;

/// An autograder and reference checker for introductory Java courses.
#[derive(Parser)]
#[command(
    name = "fairmark",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  fairmark check                                       a student, in the project's folder
  fairmark grade download.zip -a homework-1 --out hw1  a TA, on the whole class
  fairmark new graders/stats --solution Stats.java     a TA, with an assignment of their own
  fairmark help check                                  more about one command"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Student(student::StudentCommand),
    #[command(flatten)]
    Class(class::ClassCommand),
    #[command(flatten)]
    Author(author::AuthorCommand),
}

pub fn main() -> ExitCode {
    let result = refuse_two_assignments().and_then(|()| match Cli::parse().command {
        Command::Student(command) => student::run(command, Cli::command),
        Command::Class(command) => class::run(command),
        Command::Author(command) => author::run(command),
    });
    let exit = result.unwrap_or_else(|error| {
        out::remark("error", &format!("{error:#}"));
        Exit::for_error(&error)
    });
    ExitCode::from(exit as u8)
}

/// A later flag of `grade` replaces an earlier one, which for `-a` would leave an assignment ungraded.
fn refuse_two_assignments() -> Result<()> {
    let is_it = |arg: &clap::Arg| arg.get_long() == Some("assignment");
    let repeatable = |command: clap::Command| {
        command.mut_args(|arg| if is_it(&arg) { arg.action(ArgAction::Append) } else { arg })
    };
    let Ok(matches) = Cli::command().mut_subcommands(repeatable).try_get_matches() else { return Ok(()) };
    let names = matches.subcommand().and_then(|(_, own)| own.try_get_many::<String>("assignment").ok()?);
    let mut names: Vec<&str> = names.into_iter().flatten().map(String::as_str).collect();
    names.dedup();
    if names.len() < 2 {
        return Ok(());
    }
    Err(BadInput::error(format!(
        "-a is given more than once ({}). To grade several of your graders as one set, with one total, put \
         their folders in one folder and give -a that",
        names.join(", ")
    )))
}
