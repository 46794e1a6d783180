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
pub enum AuthorCommand {
    New(new::New),
    Snapshot(snapshot::Snapshot),
    Export(export::ExportCommand),
    /// Print the JSON schema of grader.toml
    #[command(after_help = "Examples:\n  fairmark schema > grader.schema.json")]
    Schema,
    Verify(verify::Verify),
}

pub fn run(command: AuthorCommand) -> Result<Exit> {
    match command {
        AuthorCommand::New(command) => command.run(),
        AuthorCommand::Snapshot(command) => command.run(),
        AuthorCommand::Export(command) => command.run(),
        AuthorCommand::Schema => out::print(&schema::schema()).map(|()| Exit::Success),
        AuthorCommand::Verify(command) => command.run(),
    }
}
