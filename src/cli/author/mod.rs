//! A grader author's commands.

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<Exit> {
    match command {}
}
