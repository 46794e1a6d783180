//! What the output says of the closest pair, held to one order of the array.

use std::collections::HashSet;

use super::reference::closest;
use crate::builtin::hundred::COUNT;
use crate::kinds::answer::array::SeenArray;
use crate::read::Mention;

/// No answer has more numbers than this; it keeps the search for a pair small.
const MOST_NUMBERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairFault {
    WrongPair,
    NoPair,
    WrongValues,
    WrongIndices,
    WrongDifference,
}

/// How a pair is given: by its values, or by its indices counted from this base.
#[derive(Clone, Copy)]
enum GivenBy {
    Values,
    Indices(usize),
}

/// For each run, each two slots and whether they hold a closest pair.
type Couples = Vec<Vec<((usize, usize), bool)>>;

pub struct Claims<'a> {
    data: &'a [SeenArray],
    arrays: Vec<Vec<f64>>,
    /// For each run, the smallest difference and the left index of each pair that has it.
    closest: Vec<(f64, Vec<usize>)>,
    /// For each run, the numbers that it reports, less that difference.
    reported: Vec<Vec<&'a Mention>>,
    shows_difference: Vec<bool>,
}

impl<'a> Claims<'a> {
    pub fn new(data: &'a [SeenArray], arrays: Vec<Vec<f64>>, mentions: &'a [Vec<Mention>]) -> Self {
        let closest = arrays.iter().map(|values| closest(values)).collect();
        let reported = mentions.iter().map(|mentions| mentions.iter().collect()).collect();
        let mut claims = Self { data, arrays, closest, reported, shows_difference: Vec::new() };
        let others = claims.refuted(|run, mention| mention.number.value.abs() == claims.closest[run].0);
        for reported in &mut claims.reported {
            claims.shows_difference.push(reported.iter().any(|mention| !others.contains(&mention.slot)));
            reported.retain(|mention| others.contains(&mention.slot));
        }
        // Progress lines stand for the answer only where nothing like a pair follows them.
        let unlike = claims.refuted(|run, mention| {
            claims.arrays[run].contains(&mention.number.value)
                || (0.0..=COUNT as f64).contains(&mention.number.value)
        });
        for reported in &mut claims.reported {
            let alike =
                reported.iter().filter(|mention| mention.is_result() && !unlike.contains(&mention.slot));
            let pair_from = alike.rev().nth(1).map(|mention| mention.number.start);
            reported.retain(|mention| !mention.is_in_series || pair_from < Some(mention.number.start));
            reported.drain(..reported.len().saturating_sub(MOST_NUMBERS));
        }
        claims
    }

    /// What is wrong, and the runs that show it.
    pub fn fault(&self) -> Option<(PairFault, Vec<usize>)> {
        let couples =
            [GivenBy::Indices(1), GivenBy::Indices(0), GivenBy::Values].map(|given| self.couples(given));
        let [from_one, from_zero, by_value] = couples.each_ref().map(without_pair);
        let by_index = if from_one.len() < from_zero.len() { from_one } else { from_zero };
        let says_nothing_else = !self.reported.iter().flatten().any(|mention| mention.is_result());
        let (fault, runs) = match (by_value.is_empty(), by_index.is_empty()) {
            (false, true) if self.shows_values() => (PairFault::WrongValues, by_value),
            (true, false) if self.shows_wrong_places() => (PairFault::WrongIndices, by_index),
            (false, false) if says_nothing_else && !self.shows_difference.contains(&false) => {
                (PairFault::NoPair, by_value)
            }
            (false, false) if !(self.always(|_, _| true) == 1 && self.gives_start()) => {
                (PairFault::WrongPair, plainest(&couples, by_value))
            }
            _ => (PairFault::WrongDifference, self.wrong_differences()),
        };
        (!runs.is_empty()).then_some((fault, runs))
    }

    fn couples(&self, given: GivenBy) -> Couples {
        let of_run = |(run, reported): (usize, &Vec<&Mention>)| {
            let pair = |at: &usize| match given {
                GivenBy::Values => (self.arrays[run][*at], self.arrays[run][at + 1]),
                GivenBy::Indices(base) => ((at + base) as f64, (at + base + 1) as f64),
            };
            let pairs: Vec<(f64, f64)> = self.closest[run].1.iter().map(pair).collect();
            let mut couples = Vec::new();
            for (at, left) in reported.iter().enumerate() {
                for right in &reported[at + 1..] {
                    let (one, other) = (left.number.value, right.number.value.abs());
                    let is_pair = pairs.contains(&(one, other)) || pairs.contains(&(other, one));
                    couples.push(((left.slot, right.slot), is_pair));
                }
            }
            couples
        };
        self.reported.iter().enumerate().map(of_run).collect()
    }

    /// The slots that some run fills with a number for which `holds` is false.
    fn refuted(&self, holds: impl Fn(usize, &Mention) -> bool) -> HashSet<usize> {
        let all = self
            .reported
            .iter()
            .enumerate()
            .flat_map(|(run, reported)| reported.iter().map(move |mention| (run, mention)));
        all.filter(|(run, mention)| !holds(*run, mention)).map(|(_, mention)| mention.slot).collect()
    }

    /// How many results every run has in slots for which `holds` is always true.
    fn always(&self, holds: impl Fn(usize, &Mention) -> bool) -> usize {
        let refuted = self.refuted(holds);
        let count = |reported: &Vec<&Mention>| {
            reported.iter().filter(|mention| mention.is_result() && !refuted.contains(&mention.slot)).count()
        };
        self.reported.iter().map(count).min().unwrap_or(0)
    }

    /// Whether two values stand beside the indices, one of them from near the pair. Extras, such as
    /// the array's extremes, are not from there.
    fn shows_values(&self) -> bool {
        let is_near = |run: usize, mention: &Mention| {
            let values = &self.arrays[run];
            let mut near = self.closest[run]
                .1
                .iter()
                .flat_map(|at| &values[at.saturating_sub(1)..values.len().min(at + 3)]);
            near.any(|value| *value == mention.number.value)
        };
        let is_value = |run: usize, mention: &Mention| self.arrays[run].contains(&mention.number.value);
        self.always(is_near) >= 1 && self.always(is_value) >= 2
    }

    /// Whether two indices stand beside the values that are not where those lie, even as the array
    /// was first filled.
    fn shows_wrong_places(&self) -> bool {
        let locates = |base: f64, run: usize, mention: &Mention| {
            let held = self.data[run]
                .values
                .get((mention.number.value - base) as usize)
                .filter(|_| mention.number.value >= base);
            held.is_some_and(|value| self.reported[run].iter().any(|other| other.number.value == *value))
        };
        let is_close = |run: usize, mention: &Mention| {
            self.closest[run].1.iter().any(|at| (mention.number.value - *at as f64).abs() <= 3.0)
        };
        self.always(is_close) >= 2
            && [0.0, 1.0].into_iter().all(|base| self.always(|run, mention| locates(base, run, mention)) < 2)
    }

    /// Whether the pair is given by the index at which it starts.
    fn gives_start(&self) -> bool {
        let starts = |base: usize, run: usize, mention: &Mention| {
            self.closest[run].1.iter().any(|at| (at + base) as f64 == mention.number.value)
        };
        [0, 1].into_iter().any(|base| self.always(|run, mention| starts(base, run, mention)) > 0)
    }

    /// The runs in which a slot that nearly always holds the smallest difference does not, while no other does.
    fn wrong_differences(&self) -> Vec<usize> {
        let is_gap = |run: usize, mention: &Mention| mention.number.value.abs() == self.closest[run].0;
        let runs = 0..self.reported.len();
        let is_meant = |slot: usize| {
            let hits = runs.clone().filter(|run| {
                self.reported[*run].iter().any(|mention| mention.slot == slot && is_gap(*run, mention))
            });
            3 * hits.count() > 2 * runs.len()
        };
        let is_wrong = |run: &usize| {
            let mut wrong =
                self.reported[*run].iter().filter(|mention| mention.is_result() && !is_gap(*run, mention));
            !self.shows_difference[*run] && wrong.any(|mention| is_meant(mention.slot))
        };
        runs.clone().filter(is_wrong).collect()
    }
}

/// The runs with no two slots that hold a closest pair in every run that has them. So a pair that is
/// right by chance counts for nothing.
fn without_pair(couples: &Couples) -> Vec<usize> {
    let wrong = couples.iter().flatten().filter(|(_, is_pair)| !is_pair);
    let refuted: HashSet<(usize, usize)> = wrong.map(|(slots, _)| *slots).collect();
    (0..couples.len()).filter(|run| couples[*run].iter().all(|(slots, _)| refuted.contains(slots))).collect()
}

/// Of the failed runs, those that show no closest pair even by chance, which are the best examples.
fn plainest(couples: &[Couples], failed: Vec<usize>) -> Vec<usize> {
    let hits = |couples: &Couples| {
        couples.iter().map(|run| run.iter().any(|(_, right)| *right)).collect::<Vec<bool>>()
    };
    let best = couples
        .iter()
        .map(hits)
        .max_by_key(|hits| hits.iter().filter(|hit| **hit).count())
        .unwrap_or_default();
    let plain: Vec<usize> = failed.iter().copied().filter(|run| !best[*run]).collect();
    if plain.is_empty() { failed } else { plain }
}
