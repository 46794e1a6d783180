//! A TA's commands, which work on a class.

mod decide;
mod grade;
mod grade_args;
mod inputs;
mod keys;
mod merge;
mod messages;
mod policy;
mod publish;
mod review;
mod slurm;
mod tally;
mod upload;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Grade(Box<grade_args::Grade>),
    Review(review::Review),
    Override(decide::Decide),
    Merge(merge::Merge),
    Slurm(slurm::Slurm),
}

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Grade(args) => grade::run(&args),
        Command::Review(command) => command.run(),
        Command::Override(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::Slurm(command) => command.run(),
    }
}
