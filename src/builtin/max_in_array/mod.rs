//! `max-in-array`: the largest of 100 random values.

use anyhow::Result;

use super::answer::console::report_on_hundred;
use super::answer::data::{Evidence, HUNDRED, Plan};
use super::answer::question::miss;
use super::arrays::random_array;
use super::hundred::{COUNT, TOP, largest, largest_line};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Finding, Seed};
use crate::read::{self, Label};

pub const LABEL: Label<'static> = Label {
    cues: &["largest", "max", "maximum", "biggest", "greatest", "highest", "top"],
    opposites: &["smallest", "min", "minimum", "lowest"],
    asides: &["index #", "position #", "average #", "mean #", "sum #"],
};

pub struct Largest;

impl Grader for Largest {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        report_on_hundred(console, largest_line)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = HUNDRED.run(task, lab, sheet, plans(task.seed))?;
        runs.judge(task, sheet, TOP.into(), |pages, sheet| {
            rule(&HUNDRED.examine(&runs, pages, sheet), sheet)
        });
        Ok(())
    }
}

fn rule(evidence: &Evidence<'_>, sheet: &mut Sheet<'_>) {
    let values = |run: usize| &evidence.data[run].values;
    let offers = read::offered(&evidence.pages, LABEL);
    let missed = miss(&offers, |run, number| number.value == largest(values(run)));
    evidence.question("largest", "the largest value").rule(sheet, missed, |run, shown| {
        (explain(values(run), shown.value).input(evidence.describe(run)), largest_line(values(run)))
    });
}

/// The largest value at each place where a loop can miss it, only just ahead of the next; small
/// values, which a wrong starting guess beats; and values nearly in order.
fn plans(seed: Seed) -> Vec<Plan> {
    let mut rng = seed.derive("plans").rng();
    let places = [
        ("first", 0),
        ("last", COUNT - 1),
        ("second", 1),
        ("last-but-one", COUNT - 2),
        ("mid-left", 49),
        ("mid-right", 50),
    ];
    let mut plans = Vec::new();
    for (name, place) in places {
        let peak = rng.between(700, 990) as u32;
        let mut values = random_array(&mut rng, COUNT, peak - 2);
        (values[place], values[if place < 50 { 70 } else { 30 }]) = (peak.into(), (peak - 1).into());
        plans.push((format!("largest-{name}"), values));
    }
    let mut rising = read::sorted(&random_array(&mut rng, COUNT, 600));
    // In perfect order, the largest so far would read as a listing of the array.
    rising.swap(10, 30);
    plans.push(("falling".to_owned(), rising.iter().rev().map(|value| value + 50.0).collect()));
    plans.push(("rising".to_owned(), rising));
    plans.push(("small".to_owned(), random_array(&mut rng, COUNT, 90)));
    plans
}

fn explain(values: &[f64], shown: f64) -> Finding {
    let most = largest(values);
    let place = values.iter().position(|value| *value == most).unwrap_or(0);
    let slips = [
        (read::sorted(values)[0], "the smallest value is reported"),
        (place as f64, "the index is reported, and not the value"),
        (largest(&values[1..]), "the first value is never looked at"),
        (largest(&values[..values.len() - 1]), "the last value is never looked at"),
    ];
    let slip = slips.into_iter().find(|(result, _)| *result == shown);
    let cause = slip.map_or("the value reported is not the largest", |(_, cause)| cause);
    Finding::new(cause).detail(format!("it shows {shown}, but index {place} holds {most}"))
}
