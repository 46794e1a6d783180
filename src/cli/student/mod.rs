//! Commands that work on one student's files, or describe an assignment.

mod ci;
mod describe;
mod manual;
mod reference;
mod save;
mod starter;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    List(describe::List),
    Show(describe::Show),
    Reference(reference::Reference),
    Starter(starter::Starter),
    Ci(ci::Ci),
    Completions(manual::Completions),
    Man(manual::Man),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::List(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Reference(command) => command.run(),
        Command::Starter(command) => command.run(),
        Command::Ci(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Man(command) => command.run(),
    }
}
