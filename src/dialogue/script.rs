//! What was learnt of how one program takes its input.

use std::collections::BTreeSet;

use super::needs::{Fit, Needs};
use super::prompt::PromptId;
use super::roles::Role;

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
    /// The script with each other choice at one of its menus, or another number where one was a guess.
    pub fn variants(&self) -> Vec<Self> {
        let others = |read: &ScriptedRead| -> Vec<Role> {
            match &read.role {
                Role::Keys(keys) => keys.iter().cloned().map(Role::Always).collect(),
                Role::AnyNumber(own) => {
                    let shown = read.question.split(|letter: char| !letter.is_ascii_digit());
                    let numbers: BTreeSet<&str> =
                        shown.chain(["2", "3"]).filter(|number| !number.is_empty()).collect();
                    let others = numbers.into_iter().filter(|number| number != own);
                    others.map(|number| Role::AnyNumber(number.to_owned())).collect()
                }
                _ => Vec::new(),
            }
        };
        let variant = |at: usize, role: Role| {
            let mut script = self.clone();
            script.reads[at].role = role;
            script
        };
        let reads = self.reads.iter().enumerate();
        reads.flat_map(|(at, read)| others(read).into_iter().map(move |role| variant(at, role))).collect()
    }

    /// The inputs that the program reads, in order, each with the last line of its prompt.
    pub fn questions(&self) -> Vec<(usize, &str)> {
        self.reads
            .iter()
            .flat_map(|read| read.role.inputs().iter().map(|input| (*input, read.question.as_str())))
            .collect()
    }
}
