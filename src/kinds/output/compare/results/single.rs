//! A number that comes at most once a run.

use std::collections::{HashMap, HashSet};

use super::labels::is_like;
use super::screen::{has_word, words};
use super::trial::{Candidate, Occurrence, OutputTrial, Reading, TextPosition, occurrences, trusted};
use super::value::{DueNumbers, Precision, PrintedNumber, ShownNumber};
use crate::model::{Finding, Verdict};

/// A place that is right this often is the student's answer, and wrong where it differs.
const MOSTLY: f64 = 0.7;

pub struct NumberReader<'a> {
    pub trials: &'a [OutputTrial],
    pub shown: &'a [Vec<ShownNumber>],
    pub due: &'a DueNumbers,
    pub others: &'a [DueNumbers],
    /// The solution's words for it.
    pub label: &'a [String],
    pub name: &'a str,
    /// Whether it may be left out where it is 0.
    pub skips_zero: bool,
}

/// One occurrence's number in each trial that has it and has a result due.
type PlaceUses<'a> = Vec<(usize, &'a PrintedNumber)>;

impl<'a> NumberReader<'a> {
    fn expected(&self, trial: usize) -> Option<&'a PrintedNumber> {
        self.due.values[trial].first()
    }

    fn candidates(&self, precision: Precision) -> Vec<Vec<Candidate<usize>>> {
        let of_trial = |(at, trial): (usize, &OutputTrial)| {
            let precision = precision.on(&trial.actual);
            let is_right =
                |own: &ShownNumber| self.expected(at).map(|due| precision.admits(due, &own.number));
            let candidate = |own| Some(Candidate { is_right: is_right(own)?, place: own.column });
            self.shown[at].iter().filter_map(candidate).collect()
        };
        self.trials.iter().enumerate().map(of_trial).collect()
    }

    /// Where each trial shows the result, if places that are never wrong show it in every whole one.
    pub fn find(&self, precision: Precision) -> Option<Vec<Option<TextPosition>>> {
        let of_trial = |(at, found): (usize, Vec<usize>)| {
            let positions = found.into_iter().map(|own| self.shown[at][own].number.position);
            let position = positions.max_by_key(|position| self.label_words(at, *position));
            let is_due = self.expected(at).is_some_and(|due| !self.skips_zero || due.value != 0.0);
            (position.is_some() || !is_due || !self.trials[at].is_whole).then_some(position)
        };
        trusted(&self.candidates(precision)).into_iter().enumerate().map(of_trial).collect()
    }

    /// How many of the label's words are on a number's line, whole or shortened.
    fn label_words(&self, trial: usize, position: TextPosition) -> usize {
        let line: Vec<String> = words(&self.trials[trial].actual.lines[position.line].text).collect();
        self.label.iter().filter(|word| line.iter().any(|own| is_like(word, own))).count()
    }

    fn is_labelled(&self, trial: usize, position: TextPosition) -> bool {
        let line: Vec<String> = words(&self.trials[trial].actual.lines[position.line].text).collect();
        !self.label.is_empty() && self.label.iter().all(|word| line.contains(word))
    }

    /// The occurrences that are neither a constant nor an echo of one input, in a fixed order.
    fn computed(&self) -> Vec<PlaceUses<'a>> {
        let mut all: HashMap<Occurrence<usize>, PlaceUses<'a>> = HashMap::new();
        for (at, candidates) in self.candidates(self.due.precision).iter().enumerate() {
            for (keys, own) in occurrences(candidates).into_iter().zip(&self.shown[at]) {
                keys.into_iter().for_each(|key| all.entry(key).or_default().push((at, &own.number)));
            }
        }
        let inputs: Vec<&[f64]> = self.trials.iter().map(|trial| &trial.actual.input_numbers[..]).collect();
        let is_given = |uses: &PlaceUses<'_>| {
            let repeats = |position: &dyn Fn(&[f64]) -> Option<usize>| {
                uses.iter().all(|(at, own)| {
                    position(inputs[*at]).and_then(|i| inputs[*at].get(i)) == Some(&own.value)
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

    fn is_right(&self, (trial, own): &(usize, &PrintedNumber)) -> bool {
        let precision = self.due.precision.on(&self.trials[*trial].actual);
        self.expected(*trial).is_some_and(|due| precision.admits(due, own))
    }

    fn is_another_result(&self, (trial, own): &(usize, &PrintedNumber)) -> bool {
        self.others
            .iter()
            .any(|other| other.values[*trial].iter().any(|due| other.precision.admits(due, own)))
    }

    /// The result was found at these positions. It is doubtful if they lack its label and a wrong number has it.
    pub fn confirm(&self, positions: Vec<Option<TextPosition>>) -> Reading {
        let is_labelled = |(at, position): (usize, &Option<TextPosition>)| {
            position.is_some_and(|own| self.is_labelled(at, own))
        };
        if !self.label.is_empty() && !positions.iter().enumerate().any(is_labelled) {
            let is_rival = |uses: &PlaceUses<'_>| {
                uses.iter().all(|(at, own)| self.is_labelled(*at, own.position))
                    && !uses.iter().all(|own| self.is_another_result(own) || self.is_right(own))
            };
            if self.computed().iter().any(is_rival) {
                let cause = format!("{} is printed, but another number has its label", self.name);
                return Reading::doubt(self.trials, &Finding::new(cause));
            }
        }
        let places = self.usual_places(&positions);
        let mut reading = Reading::right(positions);
        for at in 0..self.trials.len() {
            if let (None, Some(due)) = (reading.positions[at], self.expected(at)) {
                reading.verdicts[at] = self.missing(at, due);
            } else if let Some(own) = self.stray(at, &places) {
                let finding = match self.expected(at) {
                    Some(due) => Finding::new(format!("{} has a second value", self.name))
                        .detail(format!("it shows {} as well as {}", own.text, due.text)),
                    None => Finding::new(format!("{} is printed where the solution gives none", self.name))
                        .detail(format!("it shows {}", own.text)),
                };
                reading.verdicts[at] =
                    Verdict::Doubtful(self.trials[at].quoted_at(finding, own.position.line));
            }
        }
        reading
    }

    /// The places that show the result under words, and that most runs use only once.
    fn usual_places(&self, positions: &[Option<TextPosition>]) -> HashSet<usize> {
        let mut uses: HashMap<usize, Vec<usize>> = HashMap::new();
        for (at, (shown, position)) in self.shown.iter().zip(positions).enumerate() {
            let found = shown.iter().find(|own| Some(own.number.position) == *position);
            let lines = &self.trials[at].actual.lines;
            if let Some(found) = found.filter(|own| has_word(&lines[own.number.position.line].form)) {
                uses.entry(found.column)
                    .or_default()
                    .push(shown.iter().filter(|own| own.column == found.column).count());
            }
        }
        uses.retain(|_, counts| {
            counts.len() > 1 && 2 * counts.iter().filter(|count| **count == 1).count() > counts.len()
        });
        uses.into_keys().collect()
    }

    /// A number in one of the result's places that is neither a result, an echo nor 0.
    fn stray(&self, trial: usize, places: &HashSet<usize>) -> Option<&'a PrintedNumber> {
        let screen = &self.trials[trial].actual;
        let input = &screen.input_numbers;
        let mut numbers =
            self.shown[trial].iter().filter(|own| places.contains(&own.column)).map(|own| &own.number);
        numbers.find(|own| {
            own.value != 0.0
                && !input.contains(&own.value)
                && !screen.lines[own.position.line].precedes_read
                && !self.is_right(&(trial, own))
                && !self.is_another_result(&(trial, own))
        })
    }

    /// The verdicts when no trusted place shows the result in every trial.
    pub fn explain(&self) -> Reading {
        let computed = self.computed();
        let rights = |uses: &PlaceUses<'_>| uses.iter().filter(|own| self.is_right(own)).count();
        let merit = |uses: &&PlaceUses<'_>| {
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

    fn missing(&self, trial: usize, due: &PrintedNumber) -> Verdict {
        let finding = Finding::new(format!("the output does not show {}", self.name));
        Verdict::Wrong(self.trials[trial].quoted(finding.detail(format!("{} is expected", due.text))))
    }
}
