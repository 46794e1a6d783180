//! Answers the reads of one run by a script.

use std::collections::BTreeMap;

use anyhow::Result;

use super::guess::{Unanswered, accepts_no_reply};
use super::prompt::{Prompt, PromptId, question_line};
use super::roles::{Role, candidates};
use super::script::{Script, ScriptedRead};
use crate::assignment::{Lab, Reply, Turn};
use crate::model::{Case, Run, Stream};
use crate::read::letters;

/// They hold no digit, and none is part of another.
pub const NAMES: [&str; 6] = ["Alfa", "Bravo", "Delta", "Foxtrot", "Juliett", "Kilo"];
/// A read that comes round this often with nothing new before it is refusing its reply.
const MOST_STALLS: usize = 3;

pub struct Typist<'a> {
    script: &'a Script,
    /// In an experiment, the roles to try. Every other read gets its likeliest.
    chosen: Option<&'a BTreeMap<PromptId, Role>>,
    pub(super) met: Vec<MetRead>,
    /// The inputs that were typed, in order.
    pub(super) typed: Vec<usize>,
    names: usize,
    /// Whether a key was the value of an input that was never typed, and so may have done its work by chance.
    pub(super) mimics_input: bool,
}

/// A read that has come in this run.
pub(super) struct MetRead {
    pub read: ScriptedRead,
    /// In an experiment, all the roles that it could have.
    pub candidates: Vec<Role>,
    pub visits: usize,
    is_guess: bool,
    stalls: usize,
    /// The screen and the count of draws at the last visit.
    seen: (String, u64),
}

impl Script {
    /// A typist for one run, or for one game within a run.
    pub fn typist(&self) -> Typist<'_> {
        Typist {
            script: self,
            chosen: None,
            met: Vec::new(),
            typed: Vec::new(),
            names: 0,
            mimics_input: false,
        }
    }

    /// Runs a case on these values of the inputs.
    pub fn run(&self, lab: &mut dyn Lab, case: &Case, values: &[String]) -> Result<Run> {
        self.typist().run(lab, case, values)
    }
}

impl<'a> Typist<'a> {
    pub(super) fn trying(script: &'a Script, chosen: &'a BTreeMap<PromptId, Role>) -> Self {
        Self { chosen: Some(chosen), ..script.typist() }
    }

    /// The case with its arguments. An experiment gets a name of its own, so that `replay` shows the real run.
    pub fn case(&self, case: &Case, values: &[String]) -> Case {
        let mut case = case.clone().with_args(self.script.arguments.iter().map(|input| &values[*input]));
        if let Some(chosen) = self.chosen {
            case.is_experiment = true;
            if !chosen.is_empty()
                || self.script.needs.arguments.first().is_some_and(|first| *first != self.script.arguments)
            {
                case.name += "-experiment";
                case.limits.steps = (case.limits.steps / 10).max(case.limits.steps.min(1_000_000));
            }
        }
        case
    }

    pub fn run(&mut self, lab: &mut dyn Lab, case: &Case, values: &[String]) -> Result<Run> {
        let case = self.case(case, values);
        let run = lab.run_interactive(&case, &mut |turn: &Turn<'_>| {
            self.answer(turn, |input| values.get(input).cloned())
        })?;
        if self.chosen.is_some() {
            let replies = run.transcript.only(Stream::In);
            let mut untyped = values.iter().enumerate().filter(|(input, _)| !self.typed.contains(input));
            self.mimics_input = untyped.any(|(_, value)| replies.lines().any(|reply| reply == value));
        }
        Ok(run)
    }

    /// How many times an input that does not repeat was typed again.
    pub(super) fn retyped(&self) -> usize {
        let is_again = |at: &usize| self.typed[..*at].contains(&self.typed[*at]);
        (0..self.typed.len())
            .filter(|at| !self.script.needs.inputs[self.typed[*at]].repeats)
            .filter(is_again)
            .count()
    }

    /// The first input that this read takes, if it takes any.
    pub fn wants(&mut self, turn: &Turn<'_>) -> Option<usize> {
        let at = self.meet(&Prompt::new(turn), turn)?;
        self.met[at].read.role.inputs().first().copied()
    }

    /// Answers a read. `value` gives an input's next value, or `None` to stop the run there.
    pub fn answer(&mut self, turn: &Turn<'_>, value: impl FnMut(usize) -> Option<String>) -> Reply {
        let (prompt, script, is_experiment) = (Prompt::new(turn), self.script, self.chosen.is_some());
        let Some(at) = self.meet(&prompt, turn) else {
            let why = if self.typed.is_empty() { Unanswered::BeforeInputs } else { Unanswered::AfterInput };
            return script.ending_reply(why, is_experiment, false);
        };
        let (needs, met) = (&script.needs, &mut self.met[at]);
        let is_stall =
            met.visits > 0 && met.seen.0 == prompt.screen && met.seen.1 == turn.draws && !prompt.is_pause();
        let is_endless = met.visits > 0 && accepts_no_reply(&prompt, turn);
        let end = |why| script.ending_reply(why, is_experiment, is_endless);
        met.stalls = if is_stall { met.stalls + 1 } else { 0 };
        met.seen = (prompt.screen, turn.draws);
        met.visits += 1;
        let line = match &met.read.role {
            Role::Inputs(which, _) if met.visits > 1 && !needs.inputs[which[0]].repeats => {
                return end(Unanswered::AfterInput);
            }
            Role::Inputs(which, gap) => {
                let Some(values) = which.iter().copied().map(value).collect::<Option<Vec<String>>>() else {
                    return Reply::Stop;
                };
                self.typed.extend(which);
                let line = values.join(gap);
                // A question that follows every move is not refusing its reply.
                self.met.iter_mut().for_each(|met| met.stalls = 0);
                Some(line)
            }
            _ if met.visits > needs.most_repeats => None,
            Role::Keys(keys) => keys.get(met.visits - 1).cloned(),
            _ if met.stalls >= MOST_STALLS => None,
            Role::Always(line) | Role::AnyNumber(line) => Some(line.clone()),
            Role::Name => {
                self.names += 1;
                Some(NAMES[(self.names - 1) % NAMES.len()].to_owned())
            }
        };
        line.map_or(end(Unanswered::Refusing), if self.met[at].is_guess { Reply::Guess } else { Reply::Line })
    }

    /// The read's place among those met, unless the script has nothing for it.
    fn meet(&mut self, prompt: &Prompt<'_>, turn: &Turn<'_>) -> Option<usize> {
        let mut id = prompt.id.clone();
        while let Some(at) = self.met.iter().position(|met| met.read.id == id) {
            if !self.is_next_input(&self.met[at], prompt, turn) {
                return Some(at);
            }
            id.nth += 1;
        }
        let question = question_line(&prompt.screen, char::is_alphanumeric).unwrap_or_default().to_owned();
        let (mut is_guess, mut roles) = (self.script.is_guess, Vec::new());
        let role = if let Some(chosen) = self.chosen {
            roles = candidates(prompt, &self.script.needs.inputs, &self.typed);
            chosen.get(&id).or(roles.first())?.clone()
        } else if let Some(read) = self.scripted(&id) {
            read.role.clone()
        } else if let Some(at) = self.met.iter().rposition(|met| is_alike(&met.read.id, &id)) {
            return Some(at);
        } else {
            is_guess = !prompt.is_pause();
            candidates(prompt, &[], &[])
                .into_iter()
                .next()
                .filter(|role| !matches!(role, Role::AnyNumber(_)))?
        };
        is_guess |= matches!(role, Role::AnyNumber(_));
        let read = ScriptedRead { id, role, question };
        self.met.push(MetRead {
            read,
            candidates: roles,
            visits: 0,
            is_guess,
            stalls: 0,
            seen: Default::default(),
        });
        Some(self.met.len() - 1)
    }

    /// Whether a read that has had its input comes again for the next, as in a loop, and not to refuse it.
    fn is_next_input(&self, met: &MetRead, prompt: &Prompt<'_>, turn: &Turn<'_>) -> bool {
        let inputs = &self.script.needs.inputs;
        let Some(&own) = met.read.role.inputs().first() else { return false };
        let is_any_due = (0..inputs.len()).any(|input| !self.typed.contains(&input));
        met.visits > 0
            && !inputs[own].repeats
            && is_any_due
            && met.seen.1 == turn.draws
            && letters(&met.seen.0).ends_with(&letters(&prompt.screen))
    }

    /// The script's read of this id. Failing that, as when a prompt's words vary, the next from the same code.
    fn scripted(&self, id: &PromptId) -> Option<&'a ScriptedRead> {
        let reads = &self.script.reads;
        let earlier = self.met.iter().filter(|met| is_alike(&met.read.id, id)).count();
        let next = || reads.iter().filter(|read| is_alike(&read.id, id)).nth(earlier);
        reads.iter().find(|read| read.id == *id).or_else(next)
    }
}

fn is_alike(one: &PromptId, other: &PromptId) -> bool {
    (one.line, one.reader, one.wording.is_some()) == (other.line, other.reader, other.wording.is_some())
}
