//! Commands that test graders.

mod subjects;
mod verify;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Verify(verify::Args),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Verify(args) => verify::run(&args),
    }
}
