//! Whether an array has the size, range and variety that were asked for.

use super::{Data, Evidence, Shape, UNSTEERED, UNSTEERED_RUNS};
use crate::assignment::Sheet;
use crate::builtin::answer::runs::fail_unless_cut_short;
use crate::builtin::hundred::largest;
use crate::model::{Finding, Run};
use crate::read;

impl Shape {
    pub(super) fn rule_on_size(self, run: &Run, data: Option<&Data>, sheet: &mut Sheet<'_>) {
        let finding = Finding::new(format!("the program makes no array of {} values", self.count));
        match data.map(|data| data.values.len()) {
            Some(count) if count == self.count => sheet.pass("size"),
            Some(count) => {
                fail_unless_cut_short(sheet, "size", run, finding.detail(format!("its array holds {count}")))
            }
            None => fail_unless_cut_short(sheet, "size", run, finding),
        }
    }

    pub(super) fn range(self, evidence: &Evidence<'_>) -> Result<(), Finding> {
        let top = f64::from(self.top);
        for (at, (run, data)) in evidence.runs.iter().zip(&evidence.data).enumerate() {
            if let Some((index, value)) =
                data.values.iter().enumerate().find(|(_, value)| !self.allows(**value))
            {
                let is_always_zero = evidence.data.len() > 1
                    && evidence.data.iter().all(|data| data.values.get(index) == Some(&0.0));
                let cause = match *value {
                    _ if is_always_zero => "a cell of the array is never filled".to_owned(),
                    value if value.fract() != 0.0 => "the values are not whole numbers".to_owned(),
                    value if value > top => format!("a value can be above {top}"),
                    _ => "a value can be below 1".to_owned(),
                };
                let finding = Finding::new(cause).detail(format!("index {index} holds {value}"));
                return Err(finding.input(evidence.describe(at)).on(run));
            }
        }
        // After a hang there are too few runs to say what never comes up.
        let all: Vec<f64> = evidence.data.iter().flat_map(|data| data.values.clone()).collect();
        if evidence.runs.len() <= UNSTEERED_RUNS || variety(evidence).is_err() {
            return Ok(());
        }
        let cause = match [1.0, top].into_iter().find(|end| !all.contains(end)) {
            _ if largest(&all) <= 0.9 * top => format!("the values stop well short of {top}"),
            Some(end) if self.inclusive => format!("{end} can never come up"),
            _ => return Ok(()),
        };
        let seen = format!(
            "with the lowest and highest draws, they ran from {} to {}",
            read::sorted(&all)[0],
            largest(&all)
        );
        Err(Finding::new(cause).detail(seen).on(evidence.runs[UNSTEERED_RUNS]))
    }
}

pub fn variety(evidence: &Evidence<'_>) -> Result<(), Finding> {
    let ordinary: Vec<usize> =
        (0..evidence.runs.len()).filter(|at| evidence.runs[*at].case.starts_with(UNSTEERED)).collect();
    let fault =
        |at: usize, cause: &str| Err(Finding::new(cause).input(evidence.describe(at)).on(evidence.runs[at]));
    for &at in &ordinary {
        let values = read::sorted(&evidence.data[at].values);
        let commonest = values.chunk_by(|left, right| left == right).map(<[f64]>::len).max().unwrap_or(0);
        // By chance, nine of ten values from 1 to 30 agree less than once in 1e10 runs.
        if commonest > (values.len() / 3).max(8) {
            return fault(at, "one value fills much of the array");
        }
    }
    match ordinary[..] {
        [first, second, ..] if evidence.data[first].values == evidence.data[second].values => {
            fault(second, "the array is the same on every run")
        }
        _ => Ok(()),
    }
}
