//! What the readers of results are given, and what they give back.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::screen::RunScreen;
use crate::kinds::output::compare::quoting::excerpt;
use crate::model::{Finding, Verdict};

/// The solution's screen and the student's on one input.
pub struct OutputTrial {
    pub expected: RunScreen,
    pub actual: RunScreen,
    /// False if a crash or a limit may have cut the student's output short.
    pub is_whole: bool,
}

/// A point on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextPosition {
    pub line: usize,
    pub start: usize,
}

/// For each trial, a verdict and where the student shows the result.
pub struct Reading {
    pub verdicts: Vec<Verdict>,
    pub positions: Vec<Option<TextPosition>>,
}

impl Reading {
    pub fn right(positions: Vec<Option<TextPosition>>) -> Self {
        Self { verdicts: positions.iter().map(|_| Verdict::Right).collect(), positions }
    }

    pub fn of(verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let verdicts: Vec<Verdict> = verdicts.into_iter().collect();
        Self { positions: vec![None; verdicts.len()], verdicts }
    }

    /// The same doubt on every trial.
    pub fn doubt(trials: &[OutputTrial], finding: &Finding) -> Self {
        Self::of(trials.iter().map(|trial| Verdict::Doubtful(trial.quoted(finding.clone()))))
    }
}

impl OutputTrial {
    /// The finding with the end of the student's output.
    pub fn quoted(&self, finding: Finding) -> Finding {
        self.quoted_at(finding, self.actual.lines.len())
    }

    /// The finding with the student's output around a line.
    pub fn quoted_at(&self, finding: Finding, line: usize) -> Finding {
        let offset = self.actual.lines.iter().take(line).map(|line| line.text.len() + 1).sum();
        let shown = excerpt(&self.actual.text(), offset);
        if shown.trim().is_empty() { finding } else { finding.output(shown.trim_end()) }
    }
}

/// Something that a student printed, which may be a result that comes once a run.
pub struct Candidate<K> {
    /// What it shares with all that the same code prints.
    pub place: K,
    pub is_right: bool,
}

/// A place, and a count among its uses in a run: from the first if positive, from the last if negative.
pub type Occurrence<K> = (K, isize);

/// Each candidate's two occurrences.
pub fn occurrences<K: Copy + Eq + Hash>(candidates: &[Candidate<K>]) -> Vec<[Occurrence<K>; 2]> {
    let (mut totals, mut seen) = (HashMap::<K, isize>::new(), HashMap::<K, isize>::new());
    candidates.iter().for_each(|candidate| *totals.entry(candidate.place).or_default() += 1);
    let both = |candidate: &Candidate<K>| {
        let count = seen.entry(candidate.place).or_default();
        *count += 1;
        [(candidate.place, *count), (candidate.place, *count - 1 - totals[&candidate.place])]
    };
    candidates.iter().map(both).collect()
}

/// For each run, the candidates at an occurrence that is right in every run that has it. The right
/// value turns up by chance in an echo or a listing, but not there every time.
pub fn trusted<K: Copy + Eq + Hash>(runs: &[Vec<Candidate<K>>]) -> Vec<Vec<usize>> {
    let keyed: Vec<Vec<[Occurrence<K>; 2]>> = runs.iter().map(|run| occurrences(run)).collect();
    let all = runs.iter().zip(&keyed).flat_map(|(run, keys)| run.iter().zip(keys));
    let wrong: HashSet<Occurrence<K>> =
        all.filter(|(candidate, _)| !candidate.is_right).flat_map(|(_, keys)| *keys).collect();
    let of_run = |keys: &Vec<[Occurrence<K>; 2]>| {
        (0..keys.len()).filter(|at| keys[*at].iter().any(|key| !wrong.contains(key))).collect()
    };
    keyed.iter().map(of_run).collect()
}

/// Gives each different key a small number.
pub struct Numbering<K>(HashMap<K, usize>);

impl<K: Eq + Hash> Numbering<K> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn of(&mut self, key: K) -> usize {
        let next = self.0.len();
        *self.0.entry(key).or_insert(next)
    }
}
