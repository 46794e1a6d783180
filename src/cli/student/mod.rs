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
pub(super) mod save;
mod starter;
mod subject;
mod vscode;
mod watch;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Replay(replay::Replay),
    List(describe::List),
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
pub fn run(command: Command, cli: fn() -> clap::Command) -> Result<Exit> {
    match command {
        Command::Check(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Reference(command) => command.run(),
        Command::Starter(command) => command.run(),
        Command::Pack(command) => command.run(),
        Command::Doctor(command) => command.run(),
        Command::Ci(command) => command.run(),
        Command::Vscode(command) => command.run(),
        Command::Completions(command) => command.run(cli()),
        Command::Man(command) => command.run(cli()),
    }
}
