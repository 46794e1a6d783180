//! The same values in other orders. The samples may share an order by chance or because the statement
//! promises it, so such an input is kept only where the solution shows that it was written for others.

use std::collections::BTreeSet;

use anyhow::Result;

use super::basis::{Basis, ValidInput};
use super::prober::Prober;
use super::ranges::MOST_RELATED;
use super::samples::{SampleFields, have_one_shape};
use crate::kinds::input::Input;
use crate::kinds::output::compare::Printed;
use crate::model::Rng;
use crate::read::numbers;

/// On how many inputs each rearrangement is tried, and how many inputs of each sort are kept.
const TRIES: usize = 6;
const MOST_KEPT: usize = 12;

/// One rearrangement's inputs.
struct Rearranged {
    positions: Vec<usize>,
    /// Whether it never changed the solution's results.
    is_symmetric: bool,
    runs: Vec<RearrangedRun>,
}

struct RearrangedRun {
    run: (Input, Printed),
    breaks_order: bool,
    /// Whether it is within the samples' ranges, and makes the solution say something new.
    is_new: bool,
}

enum Rearrangement {
    /// Each of these fields takes the value of the next.
    Rotation(Vec<usize>),
    /// The numbers of this role are shuffled.
    Shuffle(usize),
}

impl Rearrangement {
    fn apply(&self, sample: &SampleFields, texts: &[String], rng: &mut Rng) -> Vec<String> {
        let positions = match self {
            Self::Rotation(positions) => positions.clone(),
            Self::Shuffle(role) => sample.numbers_of(*role),
        };
        let mut sources = positions.clone();
        match self {
            Self::Rotation(_) => sources.rotate_left(1),
            Self::Shuffle(_) => rng.shuffle(&mut sources),
        }
        let mut moved = texts.to_vec();
        positions.into_iter().zip(sources).for_each(|(to, from)| moved[to].clone_from(&texts[from]));
        moved
    }
}

impl Basis<'_> {
    /// The inputs that the statement surely allows, and those that it may rule out. One is sure if the
    /// solution treats its values alike, and the samples have two of those in either order.
    pub fn reordered(&self, prober: &mut Prober<'_>, rng: &mut Rng) -> Result<[Vec<(Input, Printed)>; 2]> {
        let all = self.rearrangements().into_iter().map(|own| self.rearranged(&own, prober, rng));
        let all: Vec<Rearranged> = all.collect::<Result<_>>()?;
        let is_unordered = |own: &&Rearranged| {
            own.is_symmetric && matches!(own.positions[..], [one, other] if self.has_both_orders(one, other))
        };
        let free: Vec<usize> =
            all.iter().filter(is_unordered).flat_map(|own| own.positions.clone()).collect();
        let (mut sure, mut doubtful) = (Vec::new(), Vec::new());
        for Rearranged { positions, is_symmetric, runs } in all {
            if is_symmetric && positions.iter().any(|at| free.contains(at)) {
                sure.extend(runs.into_iter().map(|own| own.run).enumerate());
            } else {
                let kept = runs.into_iter().filter(|own| own.breaks_order && (is_symmetric || own.is_new));
                doubtful.extend(kept.map(|own| own.run).enumerate());
            }
        }
        Ok([sure, doubtful].map(varied))
    }

    fn rearranged(
        &self,
        rearrangement: &Rearrangement,
        prober: &mut Prober<'_>,
        rng: &mut Rng,
    ) -> Result<Rearranged> {
        let positions = if let Rearrangement::Rotation(positions) = rearrangement {
            positions.clone()
        } else {
            Vec::new()
        };
        let moved = self.valid.iter().filter_map(|own| {
            let sample = &self.samples[own.sample];
            let texts = rearrangement.apply(sample, &own.texts, rng);
            let breaks_order = self.ranges.breaks_order(sample, &texts);
            (texts != own.texts && (breaks_order || !positions.is_empty())).then_some((
                own,
                sample,
                texts,
                breaks_order,
            ))
        });
        let (mut runs, mut is_symmetric) = (Vec::new(), true);
        for (original, sample, texts, breaks_order) in moved.take(TRIES) {
            let input = sample.with(&texts);
            let Some(printed) = prober.printed(&input, self.probes, original.sample)? else {
                is_symmetric = false;
                continue;
            };
            is_symmetric &= has_same_results(original, &texts, &printed.text);
            let is_new = self.has_new_words(&printed) && self.ranges.admits(sample, &texts);
            runs.push(RearrangedRun { run: (input, printed), breaks_order, is_new });
        }
        Ok(Rearranged { positions, is_symmetric: is_symmetric && !runs.is_empty(), runs })
    }

    fn has_both_orders(&self, one: usize, other: usize) -> bool {
        let is_below = |one: usize, other: usize| {
            self.samples.iter().any(|own| own.fields[one].number() < own.fields[other].number())
        };
        is_below(one, other) && is_below(other, one)
    }

    /// A shuffle of each list, and among a few values each exchange of two and each rotation of three.
    fn rearrangements(&self) -> Vec<Rearrangement> {
        let roles = self.samples.iter().flat_map(|sample| &sample.fields).map(|field| field.role);
        let mut all: Vec<_> =
            roles.collect::<BTreeSet<_>>().into_iter().map(Rearrangement::Shuffle).collect();
        let count = self.samples[0].fields.len();
        if !have_one_shape(self.samples) || count > MOST_RELATED {
            return all;
        }
        // A decimal cannot go where a program may read a whole number.
        let is_decimal = |at: usize| {
            let fields = || self.samples.iter().map(|sample| &sample.fields[at]);
            let is_free = fields().all(|field| !field.is_fixed && field.number().is_some());
            is_free.then(|| fields().any(|field| field.places() > 0))
        };
        let are_alike =
            |one: usize, other: usize| is_decimal(one).is_some() && is_decimal(one) == is_decimal(other);
        for last in 0..count {
            for first in (0..last).filter(|first| are_alike(*first, last)) {
                all.push(Rearrangement::Rotation(vec![first, last]));
                for middle in (first + 1..last).filter(|middle| are_alike(*middle, last)) {
                    all.extend(
                        [vec![first, middle, last], vec![last, middle, first]].map(Rearrangement::Rotation),
                    );
                }
            }
        }
        all
    }
}

/// A few of these runs, each of which has its turn within its rearrangement. The first turns are the samples'.
fn varied(mut runs: Vec<(usize, (Input, Printed))>) -> Vec<(Input, Printed)> {
    runs.sort_by_key(|(turn, _)| *turn);
    let mut seen = BTreeSet::new();
    runs.into_iter()
        .map(|(_, run)| run)
        .filter(|(input, _)| seen.insert(input.shown()))
        .take(MOST_KEPT)
        .collect()
}

/// Whether the output on the moved texts is the original's, but for where it repeats all of them.
fn has_same_results(original: &ValidInput, moved: &[String], output: &str) -> bool {
    let wording = |text: &str| text.replace(|own: char| own.is_ascii_digit() || " .,-\r".contains(own), "");
    let changes = |before: &str, after: &str| {
        let [before, after] = [before, after].map(|text| numbers(text, 0.0));
        let pairs = before.iter().zip(&after).map(|(one, other)| (one.value, other.value));
        (before.len() == after.len()).then(|| pairs.filter(|(one, other)| one != other).collect::<Vec<_>>())
    };
    let typed = changes(&original.texts.join(" "), &moved.join(" ")).unwrap_or_default();
    wording(&original.output) == wording(output)
        && changes(&original.output, output)
            .is_some_and(|shown| shown.chunks(typed.len().max(1)).all(|own| own == typed))
}
