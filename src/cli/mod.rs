//! The command line: a file a command, grouped by who uses it.

mod author;
mod class;
mod exit;
mod flags;
mod out;
mod student;

use std::process::ExitCode;

use clap::Parser;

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
    Student(student::Command),
    #[command(flatten)]
    Class(class::Command),
    #[command(flatten)]
    Author(author::Command),
}

pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Student(command) => student::run(command),
        Command::Class(command) => class::run(command),
        Command::Author(command) => author::run(command),
    };
    let exit = result.unwrap_or_else(|error| {
        out::remark("error", &format!("{error:#}"));
        Exit::for_error(&error)
    });
    ExitCode::from(exit as u8)
}
