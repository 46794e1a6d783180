//! A student's commands, and those that set up a machine or a repository to run them.

mod browser;
mod check;
mod ci;
mod describe;
mod doctor;
mod manual;
mod pack;
mod reference;
mod replay;
mod save;
mod starter;
mod subject;
mod vscode;
mod watch;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum StudentCommand {
    Check(check::CheckCommand),
    Replay(replay::ReplayCommand),
    List(describe::ListCommand),
    Show(describe::Show),
    Reference(reference::Reference),
    Starter(starter::Starter),
    Pack(pack::Pack),
    Doctor(doctor::Doctor),
    Ci(ci::Ci),
    Vscode(vscode::Vscode),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// `cli` gives the definition of the whole command line.
pub fn run(command: StudentCommand, cli: fn() -> clap::Command) -> Result<Exit> {
    match command {
        StudentCommand::Check(command) => command.run(),
        StudentCommand::Replay(command) => command.run(),
        StudentCommand::List(command) => command.run(),
        StudentCommand::Show(command) => command.run(),
        StudentCommand::Reference(command) => command.run(),
        StudentCommand::Starter(command) => command.run(),
        StudentCommand::Pack(command) => command.run(),
        StudentCommand::Doctor(command) => command.run(),
        StudentCommand::Ci(command) => command.run(),
        StudentCommand::Vscode(command) => command.run(),
        StudentCommand::Completions(command) => command.run(cli()),
        StudentCommand::Man(command) => command.run(cli()),
    }
}
