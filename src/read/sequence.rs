//! Listings of a program's data.

use std::collections::HashMap;

use super::{Number, Page, letters};

/// Shorter sequences turn up by chance.
const SHORTEST_LISTING: usize = 5;
/// How many other numbers may stand between two values of a listing: an index, a running total.
const MOST_BETWEEN: usize = 4;
/// How many values are matched in the search for one order; a page of near misses could take billions.
const MOST_STEPS: usize = 1_000_000;

impl Page {
    /// Marks each listing of the data, as it is, reversed or sorted, so that none of its values is
    /// taken for an answer.
    pub fn set_aside(&mut self, data: &[f64]) {
        if data.len() < SHORTEST_LISTING {
            return;
        }
        let varying: Vec<usize> = (0..self.numbers.len())
            .filter(|at| !self.fixed[*at] && !self.is_literal(&self.numbers[*at]))
            .collect();
        for mut order in [data.to_vec(), sorted(data)] {
            for _ in 0..2 {
                let (mut rest, mut steps) = (&varying[..], MOST_STEPS);
                while let Some(listing) = self.find(&order, rest, &mut steps) {
                    listing.iter().for_each(|at| self.listed[rest[*at]] = true);
                    rest = &rest[listing[0]..];
                }
                order.reverse();
            }
        }
    }

    /// The next listing of these values that is not yet set aside, as places in `among`, last first.
    fn find(&self, values: &[f64], among: &[usize], steps: &mut usize) -> Option<Vec<usize>> {
        let holds = |at: usize, value: f64| !self.listed[among[at]] && self.numbers[among[at]].value == value;
        let follow = |start: usize| {
            values[1..].iter().try_fold(start, |at, value| {
                *steps = steps.checked_sub(1)?;
                (at + 1..among.len()).take(MOST_BETWEEN + 1).find(|next| holds(*next, *value))
            })
        };
        let end = (0..among.len()).filter(|start| holds(*start, values[0])).find_map(follow)?;
        // Walking back from the end leaves out an answer that stands just before the listing.
        let mut earlier = (0..=end).rev();
        values.iter().rev().map(|value| earlier.find(|at| holds(*at, *value))).collect()
    }

    /// The longest stretch of changing numbers with no words between them but those of a pattern,
    /// such as `Row 3:` or `a[7] =`.
    pub fn longest_listing(&self) -> Vec<Number> {
        let varying = self.varying();
        let gaps: Vec<_> =
            varying.windows(2).map(|pair| letters(&self.text[pair[0].end..pair[1].start])).collect();
        let mut uses: HashMap<&str, usize> = HashMap::new();
        gaps.iter().for_each(|gap| *uses.entry(gap).or_default() += 1);
        let mut joins = gaps.iter().map(|gap| gap.is_empty() || uses[gap.as_str()] >= 3);
        let stretches = varying.chunk_by(|_, _| joins.next() == Some(true));
        stretches.max_by_key(|stretch| stretch.len()).unwrap_or_default().to_vec()
    }
}

pub fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
}

pub fn values(numbers: &[Number]) -> Vec<f64> {
    numbers.iter().map(|number| number.value).collect()
}

/// Those of `wanted` for which `held` has no copy left.
pub fn lacking(wanted: &[f64], held: &[f64]) -> Vec<f64> {
    let mut copies: HashMap<u64, usize> = HashMap::new();
    held.iter().for_each(|value| *copies.entry(value.to_bits()).or_default() += 1);
    let mut take =
        |value: &f64| copies.get_mut(&value.to_bits()).filter(|left| **left > 0).map(|left| *left -= 1);
    wanted.iter().copied().filter(|value| take(value).is_none()).collect()
}
