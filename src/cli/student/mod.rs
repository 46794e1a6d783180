//! Commands that work on one student's files, or describe an assignment.

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<Exit> {
    match command {}
}
