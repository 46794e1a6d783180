//! Finds a program's script by experiment: it changes one read's role at a time, from the best run so far.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use anyhow::{Context, Result};

use super::needs::{Fit, Needs};
use super::prompt::PromptId;
use super::roles::Role;
use super::script::Script;
use super::typist::{MetRead, Typist};
use crate::assignment::{HangLimit, Lab};
use crate::model::{Case, Ending, Limit, Run};
use crate::read::letters;

const MOST_EXPERIMENTS: usize = 160;
/// While the inputs are not understood, the search goes on from this many of the best runs.
const MOST_STARTS: usize = 5;
const MOST_HANGS: usize = 4;

/// What one experiment sets: the arguments, and the reads that do not get their likeliest role.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ExperimentSetup {
    arguments: Vec<usize>,
    roles: BTreeMap<PromptId, Role>,
}

struct Experiment<T> {
    script: Script,
    seen: T,
    merit: Merit,
    /// Whether no other reply could make the run any better.
    is_ideal: bool,
    /// The changes to it that are still to be tried.
    changes: VecDeque<ExperimentSetup>,
}

/// What makes one run better than another, from the most telling down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    fit: Fit,
    /// While the inputs are not understood: whether it got as far as drawing, and how many it took.
    reach: (bool, usize),
    is_answered: bool,
    ends_cleanly: bool,
    /// An input that is typed twice is right only if the fit shows it.
    retyped: Reverse<usize>,
    guesses: Reverse<usize>,
    mimics_input: Reverse<bool>,
    /// While a result is missing, how many different lines it prints.
    wording: usize,
    ends_by_itself: bool,
    replies: Reverse<usize>,
}

/// Learns the script on one case with these values of the inputs, and gives that case's run under it.
/// The values should all differ, so that `fit` can tell which went where.
pub fn learn(
    lab: &mut dyn Lab,
    case: &Case,
    needs: &Needs,
    values: &[String],
    fit: impl Fn(&Run) -> Fit,
) -> Result<(Script, Run)> {
    learn_with(needs, |typist| {
        let run = typist.run(lab, case, values)?;
        let fit = fit(&run);
        Ok((run, fit))
    })
}

/// As [`learn`], for a caller who makes each run, on [`Typist::case`] and with [`Typist::answer`].
/// A `T` is a run, with whatever else the caller saw in it.
pub fn learn_with<T: AsRef<Run>>(
    needs: &Needs,
    mut attempt: impl FnMut(&mut Typist<'_>) -> Result<(T, Fit)>,
) -> Result<(Script, T)> {
    let first = ExperimentSetup {
        arguments: needs.arguments.first().cloned().unwrap_or_default(),
        ..ExperimentSetup::default()
    };
    let (mut tried, mut ranked, mut hangs) =
        (BTreeSet::new(), Vec::<Experiment<T>>::new(), HangLimit::new(MOST_HANGS));
    let mut next = Some(first);
    while let Some(choices) = next.take() {
        let experiment = Experiment::new(needs, &choices, &mut attempt)?;
        if tried.is_empty() && experiment.is_ideal {
            return Ok((experiment.script, experiment.seen));
        }
        tried.insert(choices);
        hangs.note_unless(&experiment.seen.as_ref().ending, Limit::Output);
        ranked.insert(ranked.partition_point(|held| held.merit >= experiment.merit), experiment);
        ranked.truncate(if ranked[0].merit.fit < Fit::Understood(0) { MOST_STARTS } else { 1 });
        if !ranked[0].is_ideal && tried.len() < MOST_EXPERIMENTS && !hangs.is_reached() {
            let mut changes =
                ranked.iter_mut().flat_map(|start| std::iter::from_fn(|| start.changes.pop_front()));
            next = changes.find(|choices| !tried.contains(choices));
        }
    }
    let best = ranked.into_iter().next().context("no experiment was made")?;
    let is_guess = best.script.is_unsettled(best.seen.as_ref(), !best.changes.is_empty());
    let script = Script { is_guess, ..best.script };
    if tried.len() == 1 && script.reads.is_empty() {
        return Ok((script, best.seen));
    }
    let (seen, _) = attempt(&mut script.typist())?;
    Ok((script, seen))
}

impl AsRef<Self> for Run {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl<T: AsRef<Run>> Experiment<T> {
    fn new(
        needs: &Needs,
        choices: &ExperimentSetup,
        attempt: &mut impl FnMut(&mut Typist<'_>) -> Result<(T, Fit)>,
    ) -> Result<Self> {
        let blank = Script {
            needs: needs.clone(),
            fit: Fit::Unclear(0),
            arguments: choices.arguments.clone(),
            reads: Vec::new(),
            is_guess: false,
        };
        let mut typist = Typist::trying(&blank, &choices.roles);
        let (seen, fit) = attempt(&mut typist)?;
        let run = seen.as_ref();
        let (merit, met) = (Merit::new(run, fit, &typist), typist.met);
        let is_settled =
            |met: &MetRead| met.candidates.len() == 1 || met.visits == 1 || met.read.role.is_input();
        let is_finished = merit.ends_by_itself
            || met.iter().all(|met| met.read.role.is_input())
            || needs.inputs.iter().any(|input| input.repeats);
        let is_ideal = fit == Fit::Complete
            && run.guess.is_none()
            && merit.ends_cleanly
            && !merit.mimics_input.0
            && is_finished
            && met.iter().all(is_settled);
        let changes = changes(needs, choices, &met, &merit);
        let script = Script { fit, reads: met.into_iter().map(|met| met.read).collect(), ..blank };
        Ok(Self { script, seen, merit, is_ideal, changes })
    }
}

impl Merit {
    fn new(run: &Run, fit: Fit, typist: &Typist<'_>) -> Self {
        let guesses = typist.met.iter().filter(|met| matches!(met.read.role, Role::AnyNumber(_))).count();
        let taken = typist.typed.iter().collect::<HashSet<_>>().len();
        let lines = || run.transcript.merged().lines().map(letters).collect::<HashSet<_>>().len();
        Self {
            fit,
            reach: if fit < Fit::Understood(0) { (run.draw_count > 0, taken) } else { Default::default() },
            is_answered: run.guess.is_none() || (guesses > 0 && run.ending != Ending::Stopped),
            ends_cleanly: run.ending.is_clean(),
            retyped: Reverse(typist.retyped()),
            guesses: Reverse(guesses),
            mimics_input: Reverse(typist.mimics_input),
            wording: if fit < Fit::Complete && !typist.met.is_empty() { lines() } else { 0 },
            ends_by_itself: run.ending != Ending::Stopped,
            replies: Reverse(typist.met.iter().map(|met| met.visits).sum()),
        }
    }
}

/// Each way to change one choice, the likeliest first. Inputs that are understood stay where they are.
fn changes(
    needs: &Needs,
    choices: &ExperimentSetup,
    met: &[MetRead],
    merit: &Merit,
) -> VecDeque<ExperimentSetup> {
    let is_understood = merit.fit >= Fit::Understood(0);
    let mut changes = Vec::new();
    for (at, read) in
        met.iter().enumerate().filter(|(_, met)| !(merit.fit == Fit::Complete && met.read.role.is_input()))
    {
        // The read at which a run went astray is most often its last.
        let is_suspect =
            at + 1 == met.len() && !(merit.ends_cleanly && merit.ends_by_itself && merit.reach.0);
        let others = read.candidates.iter().filter(|role| **role != read.read.role);
        // A read that came round again may be a pause that took an input for any other reply.
        let is_bound = is_understood && read.read.role.is_input() && read.visits == 1;
        for (rank, role) in others.filter(|role| !is_bound || role.is_input()).enumerate() {
            let mut changed = choices.clone();
            let is_later = |id: &PromptId| met[..at].iter().all(|earlier| earlier.read.id != *id);
            changed.roles.retain(|id, role| {
                !(is_later(id) && (role.is_input() || matches!(role, Role::AnyNumber(_))))
            });
            changed.roles.insert(read.read.id.clone(), role.clone());
            changes.push((if is_suspect { rank / 3 } else { rank }, changed));
        }
    }
    if merit.fit < Fit::Complete {
        let layouts = needs
            .arguments
            .iter()
            .map(|arguments| ExperimentSetup { arguments: arguments.clone(), ..choices.clone() });
        changes.extend(layouts.enumerate());
    }
    changes.sort_by_key(|(rank, _)| *rank);
    changes.into_iter().map(|(_, choices)| choices).filter(|changed| changed != choices).collect()
}
