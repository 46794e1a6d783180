//! A grader author's commands.

mod course_flags;
mod export;
mod files;
mod new;
mod new_from;
mod samples;
mod snapshot;
mod subjects;
mod summary;
mod unfinished;
mod verify;

use anyhow::Result;

use super::{Exit, out};
use crate::manifest::schema;

#[derive(clap::Subcommand)]
pub enum Command {
    New(new::New),
    Snapshot(snapshot::Snapshot),
    Export(export::Export),
    /// Print the JSON schema of grader.toml
    #[command(after_help = "Examples:\n  fairmark schema > grader.schema.json")]
    Schema,
    Verify(verify::Verify),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::New(command) => command.run(),
        Command::Snapshot(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Schema => out::print(&schema::schema()).map(|()| Exit::Success),
        Command::Verify(command) => command.run(),
    }
}
