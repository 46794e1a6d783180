//! A TA's commands, which work on a class.

mod author;
mod decide;
mod feedback;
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
mod similar;
mod similar_pairs;
mod slurm;
mod tally;
mod upload;

use anyhow::Result;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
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

pub fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Grade(args) => match grade::run(&args)? {
            graded if args.open => open::after_grading(&args.out, &args.author.get()).map(|()| graded),
            graded => Ok(graded),
        },
        Command::Open(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Regrade(command) => command.run(),
        Command::Mark(request) => decide::run(request),
        Command::Groups(command) => command.run(),
        Command::Decisions(command) => command.run(),
        Command::Overview(command) => command.run(),
        Command::Similar(command) => command.run(),
        Command::Feedback(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::Slurm(command) => command.run(),
    }
}
