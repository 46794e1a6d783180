//! Which of the arrays that a program made is the one that it works on.

use super::shape::{SeenArray, Shape};
use crate::model::{Observed, Run};
use crate::read::{self, Page};

impl SeenArray {
    fn swapped(self) -> Self {
        Self { values: self.other, other: self.values }
    }
}

impl Shape {
    /// The array of each run: the one that it printed, and otherwise the one that it filled.
    pub fn find(self, runs: &[Run], pages: &[Page]) -> Vec<Option<SeenArray>> {
        let filled: Vec<Option<SeenArray>> = runs.iter().map(|run| self.filled(run)).collect();
        // A program may fill a cell in two steps, or draw again for it; then the last view counts.
        let all_fit =
            |view: fn(&SeenArray) -> &[f64]| filled.iter().flatten().all(|data| self.fits(view(data)));
        let (first_fits, last_fits) = (all_fit(|data| &data.values), all_fit(|data| &data.other));
        let settle = |((data, run), page): ((Option<SeenArray>, &Run), &Page)| {
            let data = data.map(|data| {
                let redrawn = run.draw_count > data.values.len() as u64;
                let was_blank = !self.looks_random(&data.values) && self.looks_random(&data.other);
                if was_blank || (last_fits && (redrawn || !first_fits)) { data.swapped() } else { data }
            });
            self.printed(data.as_ref(), run, page).or(data)
        };
        filled.iter().cloned().zip(runs).zip(pages).map(settle).collect()
    }

    /// The first array of the right size with random values, or else the nearest thing to one.
    fn filled(self, run: &Run) -> Option<SeenArray> {
        let numeric =
            run.arrays.iter().filter(|array| !array.kind.starts_with("boolean") && array.last.len() > 1);
        let merit = |data: &SeenArray| {
            let is_random = self.looks_random(&data.values) || self.looks_random(&data.other);
            let excess = data.values.len().abs_diff(self.count);
            (excess > 0, !is_random, excess)
        };
        numeric.map(|array| self.trimmed(array)).min_by_key(merit)
    }

    /// An array less the spare cells at its ends, as when it is indexed from 1.
    fn trimmed(self, array: &Observed) -> SeenArray {
        let trim = |cells: &Vec<f64>| {
            let is_spare = |cells: &[f64]| cells.iter().all(|cell| *cell == 0.0);
            let used = (0..2).map(|start| start..start + self.count).find(|used| {
                used.end <= cells.len() && is_spare(&cells[..used.start]) && is_spare(&cells[used.end..])
            });
            cells[used.unwrap_or(0..cells.len())].to_vec()
        };
        let (first, last) = (trim(&array.first), trim(&array.last));
        SeenArray { values: if first.len() == last.len() { first } else { last.clone() }, other: last }
    }

    /// What the page lists, where that is not `filled`.
    fn printed(self, filled: Option<&SeenArray>, run: &Run, page: &Page) -> Option<SeenArray> {
        let shown = read::values(&page.numbers);
        let is_shown = |values: &[f64]| read::lacking(values, &shown).is_empty();
        match filled {
            Some(data) if is_shown(&data.values) && self.looks_random(&data.values) => return None,
            Some(data) if is_shown(&data.other) && self.fits(&data.other) => {
                return Some(data.clone().swapped());
            }
            // Without a second set of draws, any other listing is worked out from the first.
            Some(data) if self.looks_random(&data.values) && run.draw_count < 2 * self.count as u64 => {
                return None;
            }
            _ => {}
        }
        let mut values = read::values(&page.longest_listing());
        if !(self.count..=self.count + 3).contains(&values.len())
            || run.draw_count < values.len().min(self.count) as u64
        {
            return None;
        }
        if filled.is_some_and(|data| 2 * read::lacking(&data.values, &values).len() < self.count) {
            return None;
        }
        // Up to three numbers may follow a listing without a word, but not if each was drawn.
        values.truncate(if run.draw_count == values.len() as u64 { values.len() } else { self.count });
        let is_near_range =
            values.iter().all(|value| ((self.low - 1) as f64..=(self.top + 1) as f64).contains(value));
        (filled.is_none() || (is_near_range && self.count > 10 && self.looks_random(&values)))
            .then(|| SeenArray { other: values.clone(), values })
    }

    fn fits(self, values: &[f64]) -> bool {
        self.looks_random(values) && values.iter().all(|value| self.allows(*value))
    }

    /// Whether the values could have been drawn: they are neither much the same nor a count.
    fn looks_random(self, values: &[f64]) -> bool {
        let mut distinct = read::sorted(values);
        distinct.dedup();
        let counts_up = values.len() > 5 && values.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
        distinct.len() >= (values.len() / 8).min(self.span() as usize / 2).max(2) && !counts_up
    }
}
