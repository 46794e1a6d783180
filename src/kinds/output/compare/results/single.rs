//! A number that comes at most once a run.

use std::collections::HashMap;

use super::screen::words;
use super::trial::{Candidate, Occurrence, Position, Reading, Trial, occurrences, trusted};
use super::value::{Due, Precision, Shown, Value};
use crate::kinds::output::compare::verdict::Verdict;
use crate::model::Finding;

/// A place that is right this often is the student's answer, and wrong where it differs.
const MOSTLY: f64 = 0.7;

pub struct Single<'a> {
    pub trials: &'a [Trial],
    pub shown: &'a [Vec<Shown>],
    pub due: &'a Due,
    pub others: &'a [Due],
    /// The solution's words for it.
    pub label: &'a [String],
    pub name: &'a str,
}

/// One occurrence's number in each trial that has it and has a result due.
type Uses<'a> = Vec<(usize, &'a Value)>;

impl<'a> Single<'a> {
    fn expected(&self, trial: usize) -> Option<&'a Value> {
        self.due.values[trial].first()
    }

    fn candidates(&self, precision: Precision) -> Vec<Vec<Candidate<usize>>> {
        let of_trial = |(at, trial): (usize, &Trial)| {
            let precision = precision.on(&trial.actual);
            let is_right = |own: &Shown| self.expected(at).map(|due| precision.admits(due, &own.number));
            let candidate = |own| Some(Candidate { is_right: is_right(own)?, place: own.column });
            self.shown[at].iter().filter_map(candidate).collect()
        };
        self.trials.iter().enumerate().map(of_trial).collect()
    }

    /// Where each trial shows the result, if places that are never wrong show it in every whole one.
    pub fn find(&self, precision: Precision) -> Option<Vec<Option<Position>>> {
        let of_trial = |(at, found): (usize, Vec<usize>)| {
            let positions = found.into_iter().map(|own| self.shown[at][own].number.position);
            let position = positions.max_by_key(|position| self.is_labelled(at, *position));
            (position.is_some() || self.expected(at).is_none() || !self.trials[at].is_whole)
                .then_some(position)
        };
        trusted(&self.candidates(precision)).into_iter().enumerate().map(of_trial).collect()
    }

    fn is_labelled(&self, trial: usize, position: Position) -> bool {
        let line: Vec<String> = words(&self.trials[trial].actual.lines[position.line].text).collect();
        !self.label.is_empty() && self.label.iter().all(|word| line.contains(word))
    }

    /// The occurrences that are neither a constant nor an echo of one input, in a fixed order.
    fn computed(&self) -> Vec<Uses<'a>> {
        let mut all: HashMap<Occurrence<usize>, Uses<'a>> = HashMap::new();
        for (at, candidates) in self.candidates(self.due.precision).iter().enumerate() {
            for (keys, own) in occurrences(candidates).into_iter().zip(&self.shown[at]) {
                keys.into_iter().for_each(|key| all.entry(key).or_default().push((at, &own.number)));
            }
        }
        let inputs: Vec<Vec<f64>> = self.trials.iter().map(|trial| trial.actual.input_numbers()).collect();
        let is_given = |uses: &Uses<'_>| {
            let repeats = |position: &dyn Fn(&[f64]) -> Option<usize>| {
                uses.iter().all(|(at, own)| {
                    position(&inputs[*at]).and_then(|i| inputs[*at].get(i)) == Some(&own.value)
                })
            };
            (uses.len() > 2 && uses.iter().all(|(_, own)| own.value == uses[0].1.value))
                || (0..inputs[uses[0].0].len().min(200))
                    .any(|i| repeats(&|_| Some(i)) || repeats(&|input| input.len().checked_sub(i + 1)))
        };
        let mut all: Vec<_> = all.into_iter().filter(|(_, uses)| !is_given(uses)).collect();
        all.sort_by_key(|(key, _)| *key);
        all.into_iter().map(|(_, uses)| uses).collect()
    }

    fn is_right(&self, (trial, own): &(usize, &Value)) -> bool {
        let precision = self.due.precision.on(&self.trials[*trial].actual);
        self.expected(*trial).is_some_and(|due| precision.admits(due, own))
    }

    fn is_another_result(&self, (trial, own): &(usize, &Value)) -> bool {
        self.others
            .iter()
            .any(|other| other.values[*trial].iter().any(|due| other.precision.admits(due, own)))
    }

    /// The result was found at these positions. It is doubtful if they lack its label and a wrong number has it.
    pub fn confirm(&self, positions: Vec<Option<Position>>) -> Reading {
        let is_labelled = |(at, position): (usize, &Option<Position>)| {
            position.is_some_and(|own| self.is_labelled(at, own))
        };
        if !self.label.is_empty() && !positions.iter().enumerate().any(is_labelled) {
            let is_rival = |uses: &Uses<'_>| {
                uses.iter().all(|(at, own)| self.is_labelled(*at, own.position))
                    && !uses.iter().all(|own| self.is_another_result(own) || self.is_right(own))
            };
            if self.computed().iter().any(is_rival) {
                let cause = format!("{} is printed, but another number has its label", self.name);
                return Reading::doubt(self.trials, &Finding::new(cause));
            }
        }
        let mut reading = Reading::right(positions);
        for at in (0..self.trials.len()).filter(|at| reading.positions[*at].is_none()) {
            if let Some(due) = self.expected(at) {
                reading.verdicts[at] = self.missing(at, due);
            }
        }
        reading
    }

    /// The verdicts when no trusted place shows the result in every trial.
    pub fn explain(&self) -> Reading {
        let computed = self.computed();
        let rights = |uses: &Uses<'_>| uses.iter().filter(|own| self.is_right(own)).count();
        let merit = |uses: &&Uses<'_>| {
            let (at, first) = uses[0];
            let closeness =
                self.expected(at).map_or(0.0, |due| 1e6 / (1.0 + (due.value - first.value).abs()));
            let is_free = !uses.iter().all(|own| self.is_another_result(own));
            let is_often_right = 4 * rights(uses) >= uses.len().max(4);
            let rights = if is_often_right { rights(uses) } else { 0 };
            (is_free, rights, self.is_labelled(at, first.position), uses.len(), closeness as u64)
        };
        let best =
            computed.iter().max_by_key(merit).filter(|uses| merit(uses).0).cloned().unwrap_or_default();
        let is_somewhere = |at: usize| computed.iter().flatten().any(|own| own.0 == at && self.is_right(own));
        let due: Vec<usize> = (0..self.trials.len()).filter(|at| self.expected(*at).is_some()).collect();
        let is_answer = rights(&best) as f64 >= MOSTLY * best.len() as f64
            && best.iter().any(|own| !self.is_right(own) && !self.is_another_result(own));
        if !is_answer && due.iter().all(|at| is_somewhere(*at) || !self.trials[*at].is_whole) {
            let cause = format!("{} is printed, but not always in the same place", self.name);
            return Reading::doubt(self.trials, &Finding::new(cause));
        }
        let verdict = |at: usize| match (self.expected(at), best.iter().find(|own| own.0 == at)) {
            (None, _) => Verdict::Right,
            (_, Some(own)) if self.is_right(own) => Verdict::Right,
            (Some(due), Some((_, own))) => {
                let detail = format!("it shows {} where {} is expected", own.text, due.text);
                let finding = Finding::new(format!("{} is wrong", self.name)).detail(detail);
                Verdict::Wrong(self.trials[at].quoted_at(finding, own.position.line))
            }
            (Some(_), None) if is_somewhere(at) => Verdict::Right,
            (Some(due), None) => self.missing(at, due),
        };
        Reading::of((0..self.trials.len()).map(verdict))
    }

    fn missing(&self, trial: usize, due: &Value) -> Verdict {
        let finding = Finding::new(format!("the output does not show {}", self.name));
        Verdict::Wrong(self.trials[trial].quoted(finding.detail(format!("{} is expected", due.text))))
    }
}
