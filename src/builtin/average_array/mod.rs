//! `average-array`: the mean of 100 random values.

use anyhow::Result;

use super::answer::console::report_on_hundred;
use super::answer::data::{Evidence, HUNDRED, Plan};
use super::answer::question::{miss, under_any};
use super::arrays::random_array;
use super::hundred::{COUNT, TOP, mean, mean_line};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Finding, Seed};
use crate::read::{self, Label, Number, Rounding};

pub const LABEL: Label<'static> = Label {
    cues: &["average", "mean", "avg"],
    opposites: &["median", "largest", "smallest", "max", "maximum", "min", "minimum"],
    asides: &["sum #", "total #"],
};

pub struct Average;

impl Grader for Average {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        report_on_hundred(console, mean_line)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = HUNDRED.run(task, lab, sheet, plans(task.seed))?;
        let may_truncate = task.manifest.flag("integer-division");
        runs.judge(task, sheet, TOP.into(), |pages, sheet| {
            rule(&HUNDRED.examine(&runs, pages, sheet), may_truncate, sheet)
        });
        Ok(())
    }
}

fn rule(evidence: &Evidence<'_>, may_truncate: bool, sheet: &mut Sheet<'_>) {
    let values = |run: usize| &evidence.data[run].values;
    let offers = read::offered(&evidence.pages, LABEL);
    let styles = [(Rounding::Nearest, false), (Rounding::Down, false), (Rounding::Nearest, true)];
    let missed = under_any(styles.map(|(rounding, has_comma)| {
        miss(&offers, |run, number| {
            let number = if has_comma { evidence.pages[run].with_decimal_comma(number) } else { *number };
            let exact = mean(values(run));
            // Cut to one place, 500.07 reads as 500; beyond that, the fraction was lost.
            let lost_fraction = rounding == Rounding::Down && number.places == 0 && exact.fract() >= 0.1;
            number.shows(exact, rounding) && (may_truncate || !lost_fraction)
        })
    }));
    evidence.question("average", "the average").rule(sheet, missed, |run, shown| {
        (explain(values(run), shown).input(evidence.describe(run)), mean_line(values(run)))
    });
}

/// Means just either side of where rounding turns, whole, and with a zero after the point. Values
/// up to 500 come out the same whether the program draws from 999 or from 1000.
fn plans(seed: Seed) -> Vec<Plan> {
    let mut rng = seed.derive("plans").rng();
    let plan = |hundredths: u8| {
        let mut values = random_array(&mut rng, COUNT, 400);
        values[COUNT / 2] += (f64::from(hundredths) - values.iter().sum::<f64>()).rem_euclid(100.0);
        (format!("mean-ends-{hundredths:02}"), values)
    };
    [0, 7, 24, 49, 51, 76, 99].map(plan).into()
}

fn explain(values: &[f64], shown: &Number) -> Finding {
    let (sum, count) = (values.iter().sum::<f64>(), values.len() as f64);
    let slips = [
        ((sum / count).floor(), "integer division drops the fraction"),
        ((sum - values[0]) / count, "the first value is left out of the sum"),
        ((sum - values[values.len() - 1]) / count, "the last value is left out of the sum"),
        (sum / (count - 1.0), "the sum is divided by one less than the count"),
        (sum / (count + 1.0), "the sum is divided by one more than the count"),
    ];
    let slip = slips.into_iter().find(|(result, _)| shown.shows(*result, Rounding::Nearest));
    let detail = format!("it shows {}, but {sum} / {count} is {:.2}", shown.value, sum / count);
    Finding::new(slip.map_or("the number reported is not the average", |(_, cause)| cause)).detail(detail)
}
