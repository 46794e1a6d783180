//! `closest-pair`: the neighbours with the smallest difference among 100 random values.

mod claims;
mod plans;

use anyhow::Result;

use super::answer::console::report_on_hundred;
use super::answer::data::{Data, Evidence, HUNDRED};
use super::hundred::{TOP, closest, closest_line};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::Finding;
use crate::read::{self, Label, Mention, Standing};
use claims::{Claims, Fault};

const PAIR: Label<'static> = Label {
    cues: &["closest", "nearest", "smallest", "minimum", "min", "least"],
    opposites: &["largest", "biggest", "farthest", "furthest", "widest", "greatest", "maximum"],
    asides: &["index #", "position #"],
};
#[rustfmt::skip]
const DIFFERENCE: Label<'static> = Label {
    cues: &[
        "difference", "diff", "gap", "distance", "absolute", "smallest", "minimum", "min", "closest", "pair",
    ],
    opposites: &[],
    asides: &[],
};

/// An order in which values may be neighbours.
type Order = fn(&Data) -> Vec<f64>;

/// As the array was filled, or as it was left by anything but sorting, such as a shuffle.
const UNSORTED: [Order; 2] = [
    |data| if is_monotonic(&data.values) { data.other.clone() } else { data.values.clone() },
    |data| if is_monotonic(&data.other) { data.values.clone() } else { data.other.clone() },
];
const SORTED: [Order; 2] =
    [|data| read::sorted(&data.values), |data| read::sorted(&data.values).into_iter().rev().collect()];

pub struct Closest;

impl Grader for Closest {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        report_on_hundred(console, closest_line)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = HUNDRED.run(task, lab, sheet, plans::plans(task.seed))?;
        runs.judge(task, sheet, TOP.into(), |pages, sheet| {
            let evidence = HUNDRED.examine(&runs, pages, sheet);
            if !evidence.runs.is_empty() {
                rule(task, &evidence, sheet);
            }
        });
        Ok(())
    }
}

fn is_monotonic(values: &[f64]) -> bool {
    values.is_sorted() || values.iter().rev().is_sorted()
}

fn rule(task: &Task<'_>, evidence: &Evidence<'_>, sheet: &mut Sheet<'_>) {
    let (mentions, differences) =
        (read::mentions(&evidence.pages, PAIR), read::mentions(&evidence.pages, DIFFERENCE));
    let sorted = if task.manifest.flag("sorted-neighbours") { &SORTED[..] } else { &[] };
    let mut misses = Vec::new();
    for (at, order) in UNSORTED.iter().chain(sorted).enumerate() {
        let claims = Claims::new(&evidence.data, evidence.data.iter().map(order).collect(), &mentions);
        match claims.fault(&differences) {
            Some((Fault::NoPair, _)) if task.manifest.flag("difference-alone") => return sheet.pass("pair"),
            Some((fault, runs)) => misses.push((fault, runs, order)),
            None if at < UNSORTED.len() => return sheet.pass("pair"),
            None => {
                sheet.note("The pair is of neighbours in sorted order.");
                return sheet.pass("pair");
            }
        }
    }
    // Any fault but a wrong pair shows that the order is the program's own.
    if let Some((fault, runs, order)) =
        misses.iter().min_by_key(|(fault, runs, _)| (*fault == Fault::WrongPair, runs.len()))
    {
        report(evidence, *fault, runs, &order(&evidence.data[runs[0]]), &mentions[runs[0]], sheet);
    }
}

fn report(
    evidence: &Evidence<'_>,
    fault: Fault,
    failed: &[usize],
    values: &[f64],
    mentions: &[Mention],
    sheet: &mut Sheet<'_>,
) {
    let (run, page) = (evidence.runs[failed[0]], &evidence.pages[failed[0]]);
    let mut results: Vec<&Mention> =
        mentions.iter().filter(|mention| !mention.given && mention.standing != Standing::Passing).collect();
    if results.is_empty() || (!run.ending.is_clean() && results.len() < 2) {
        return sheet.absent("pair", run, "the closest pair");
    }
    let only_in = |cases: &str| failed.iter().all(|run| evidence.runs[*run].case.starts_with(cases));
    let mostly_in = |cases: &str| {
        let planted: Vec<usize> =
            (0..evidence.runs.len()).filter(|run| evidence.runs[*run].case.starts_with(cases)).collect();
        !planted.is_empty()
            && planted.iter().all(|run| failed.contains(run))
            && failed.len() <= planted.len() + 1
    };
    let cause = match fault {
        Fault::WrongPair if mostly_in("closest-last") => "the last pair is missed",
        Fault::WrongPair if mostly_in("closest-first") => "the first pair is missed",
        Fault::WrongPair if only_in("ends-close") => "the first and last values are taken for neighbours",
        Fault::WrongPair => "the pair reported is not the closest",
        Fault::NoPair => "the difference is reported without the pair",
        Fault::WrongValues => "the indices are right, but the values are not theirs",
        Fault::WrongIndices => "the values are right, but the indices are not theirs",
        Fault::WrongDifference => "the pair is right, but the difference shown is not theirs",
    };
    results.dedup_by_key(|mention| mention.number.line);
    let shown: Vec<String> =
        results.iter().rev().take(4).rev().map(|mention| page.excerpt(&mention.number)).collect();
    let (gap, places) = closest(values);
    let at = places.first().copied().unwrap_or(0);
    let finding =
        Finding::new(cause).detail(format!("the values at indices {at} and {} differ by {gap}", at + 1));
    sheet.fail(
        "pair",
        finding.diff(closest_line(values), shown.join("\n")).input(evidence.describe(failed[0])).on(run),
    );
}
