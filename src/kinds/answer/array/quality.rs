//! Whether an array has the size, range and variety that were asked for.

use super::shape::{ArrayRuns, SeenArray, Shape};
use super::steering::{UNSTEERED, UNSTEERED_RUNS};
use crate::assignment::Sheet;
use crate::model::{Finding, Run, surprise};
use crate::read::{self, Page};

/// A longer array fails `size`, and is not searched for in the output.
const MOST_VALUES: usize = 1000;
/// Luck is this surprising less than once in 1e10 times.
const TOO_SURPRISING: f64 = 23.0;

impl Shape {
    /// Rules on `size`, `range` and `variety`, and gathers what the other checks need.
    pub fn examine<'a>(self, runs: &'a [Run], pages: Vec<Page>, sheet: &mut Sheet<'_>) -> ArrayRuns<'a> {
        self.examine_found(runs, self.find(runs, &pages), pages, sheet)
    }

    /// As [`examine`](Self::examine), for a grader that has its own say in what the arrays are.
    pub fn examine_found<'a>(
        self,
        runs: &'a [Run],
        found: Vec<Option<SeenArray>>,
        pages: Vec<Page>,
        sheet: &mut Sheet<'_>,
    ) -> ArrayRuns<'a> {
        let mut known = ArrayRuns::default();
        for ((run, data), mut page) in runs.iter().zip(found).zip(pages) {
            self.rule_on_size(run, data.as_ref(), sheet);
            // A crash while filling leaves zeros that the program never meant.
            let is_filled =
                |data: &SeenArray| run.ending.is_clean() || run.draw_count >= data.values.len() as u64;
            if let Some(data) =
                data.filter(|data| is_filled(data) && data.values.len() <= MOST_VALUES.max(self.count))
            {
                // A loop that leaves the last cell unfilled may leave it unprinted too. That listing
                // goes first, so that a 0 in the answer is not taken for the end of a longer one.
                if let Some(printed) = data.values.strip_suffix(&[0.0]).filter(|_| !self.allows(0.0)) {
                    page.set_aside(printed);
                }
                page.set_aside(&data.values);
                page.set_aside(&data.other);
                if data.values.contains(&0.0) {
                    let filled = data.values.iter().copied().filter(|value| *value != 0.0);
                    page.set_aside(&filled.collect::<Vec<_>>());
                }
                known.runs.push(run);
                known.data.push(data);
                known.pages.push(page);
            }
        }
        if !known.runs.is_empty() {
            sheet.judge("range", self.range(&known));
            sheet.judge("variety", self.variety(&known));
        }
        known
    }

    fn rule_on_size(self, run: &Run, data: Option<&SeenArray>, sheet: &mut Sheet<'_>) {
        let finding = Finding::new(format!("the program makes no array of {} values", self.count));
        match data.map(|data| data.values.len()) {
            Some(count) if count == self.count => sheet.pass("size"),
            Some(count) => {
                sheet.fail_unless_cut_short("size", run, finding.detail(format!("its array holds {count}")))
            }
            None => sheet.fail_unless_cut_short("size", run, finding),
        }
    }

    fn range(self, known: &ArrayRuns<'_>) -> Result<(), Finding> {
        let (low, top) = (self.low as f64, self.top as f64);
        for (at, (run, data)) in known.runs.iter().zip(&known.data).enumerate() {
            if let Some((index, value)) =
                data.values.iter().enumerate().find(|(_, value)| !self.allows(**value))
            {
                let is_always_zero = known.data.len() > 1
                    && known.data.iter().all(|data| data.values.get(index) == Some(&0.0));
                let cause = match *value {
                    _ if is_always_zero => "a cell of the array is never filled".to_owned(),
                    value if value.fract() != 0.0 => "the values are not whole numbers".to_owned(),
                    value if value > top => format!("a value can be above {top}"),
                    _ => format!("a value can be below {low}"),
                };
                let finding = Finding::new(cause).detail(format!("index {index} holds {value}"));
                return Err(finding.input(known.describe(at)).on(run));
            }
        }
        // After a hang there are too few runs to say what never comes up.
        if known.runs.len() <= UNSTEERED_RUNS || self.variety(known).is_err() {
            return Ok(());
        }
        let all = read::sorted(&known.data.iter().flat_map(|data| data.values.clone()).collect::<Vec<_>>());
        let (least, most) = (all[0], all[all.len() - 1]);
        let cause = match [low, top].into_iter().find(|end| !all.contains(end)) {
            _ if most <= top - 0.1 * self.span() => format!("the values stop well short of {top}"),
            Some(end) if self.inclusive => format!("{end} can never come up"),
            _ => return Ok(()),
        };
        let seen = format!("with the lowest and highest draws, they ran from {least} to {most}");
        Err(Finding::new(cause).detail(seen).on(known.runs[UNSTEERED_RUNS]))
    }

    fn variety(self, known: &ArrayRuns<'_>) -> Result<(), Finding> {
        let ordinary: Vec<usize> =
            (0..known.runs.len()).filter(|at| known.runs[*at].case.starts_with(UNSTEERED)).collect();
        let fault =
            |at: usize, cause: &str| Err(Finding::new(cause).input(known.describe(at)).on(known.runs[at]));
        for &at in &ordinary {
            let values = read::sorted(&known.data[at].values);
            let commonest = values.chunk_by(|left, right| left == right).map(<[f64]>::len).max().unwrap_or(0);
            let is_luck = commonest as f64 * self.span() <= values.len() as f64
                || surprise(commonest as u64, values.len(), 1.0 / self.span())
                    < TOO_SURPRISING + self.span().ln();
            if commonest > values.len() / 3 && !is_luck {
                return fault(at, "one value fills much of the array");
            }
        }
        let is_like_first = |at: &usize| known.data[*at].values == known.data[ordinary[0]].values;
        match ordinary[..] {
            [_, second, ..] if ordinary.iter().all(is_like_first) => {
                fault(second, "the array is the same on every run")
            }
            _ => Ok(()),
        }
    }
}
