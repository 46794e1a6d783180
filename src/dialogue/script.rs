//! What was learnt of how one program takes its input.

use super::needs::{Fit, Needs};
use super::prompt::PromptId;
use super::roles::Role;
use crate::model::Case;

#[derive(Clone, Debug)]
pub struct Script {
    pub(super) needs: Needs,
    /// How well the run went from which it was learnt.
    pub fit: Fit,
    /// The inputs that are given as arguments.
    pub arguments: Vec<usize>,
    /// The reads in the order in which they first came.
    pub(super) reads: Vec<ScriptedRead>,
    /// Whether the replies are guesses, since no experiment settled them.
    pub(super) is_guess: bool,
}

#[derive(Clone, Debug)]
pub(super) struct ScriptedRead {
    pub id: PromptId,
    pub role: Role,
    /// The last line of its prompt.
    pub question: String,
}

impl Script {
    /// The case, with these values of the inputs as its arguments.
    pub fn case(&self, case: &Case, values: &[String]) -> Case {
        case.clone().with_args(self.arguments.iter().map(|input| &values[*input]))
    }

    /// The inputs that the program reads, in order, each with the last line of its prompt.
    pub fn questions(&self) -> Vec<(usize, &str)> {
        let of_read = |read: &'_ ScriptedRead| match &read.role {
            Role::Inputs(which, _) => which.clone(),
            _ => Vec::new(),
        };
        self.reads
            .iter()
            .flat_map(|read| of_read(read).into_iter().map(|input| (input, read.question.as_str())))
            .collect()
    }
}
