//! A TA's commands, which work on a class.

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> Result<Exit> {
    match command {}
}
