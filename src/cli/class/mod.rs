//! A TA's commands, which work on a class.

mod author;
mod decide;
mod feedback;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod given_gradebook;
mod grade;
mod grade_args;
mod inputs;
mod keys;
mod listings;
mod lookup;
mod merge;
mod messages;
mod notices;
mod open;
mod overview;
mod policy;
mod publish;
mod regrade;
mod request;
mod resolve;
mod returns;
mod review;
mod review_question;
mod secret;
mod similar;
mod similar_pairs;
mod slurm;
mod tally;
mod upload;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum ClassCommand {
    Grade(Box<grade_args::Grade>),
    Regrade(Box<regrade::Regrade>),
    Open(open::OpenFolder),
    Review(review::Review),
    #[command(flatten)]
    Mark(request::MarkRequest),
    Groups(listings::Groups),
    Decisions(listings::Decisions),
    Overview(overview::TermOverview),
    Similar(similar::Similar),
    Feedback(feedback::Feedback),
    Merge(merge::Merge),
    Slurm(slurm::Slurm),
}

pub fn run(command: ClassCommand) -> Result<Exit> {
    match command {
        ClassCommand::Grade(args) => match grade::run(&args)? {
            graded if args.open => open::after_grading(&args.out, &args.author.get()).map(|()| graded),
            graded => Ok(graded),
        },
        ClassCommand::Open(command) => command.run(),
        ClassCommand::Review(command) => command.run(),
        ClassCommand::Regrade(command) => command.run(),
        ClassCommand::Mark(request) => decide::run(request),
        ClassCommand::Groups(command) => command.run(),
        ClassCommand::Decisions(command) => command.run(),
        ClassCommand::Overview(command) => command.run(),
        ClassCommand::Similar(command) => command.run(),
        ClassCommand::Feedback(command) => command.run(),
        ClassCommand::Merge(command) => command.run(),
        ClassCommand::Slurm(command) => command.run(),
    }
}
