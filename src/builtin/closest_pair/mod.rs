//! `closest-pair`: the neighbours with the smallest difference among 100 random values.

mod claims;
mod reference;
mod steering;

use anyhow::Result;

use super::hundred::{HundredReference, SHAPE};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::answer::array::{ArrayRuns, SeenArray};
use crate::model::Finding;
use crate::read::opposites::{Meaning, Opposites};
use crate::read::{self, Mention};
use claims::{Claims, PairFault};

const EXTREMES: Opposites = Opposites(
    "close- near- small- min minim- least 最小 最近 接近 menor mínim- cerca- kleinst- nächst-",
    "farthest furthest largest biggest greatest maximum 最大 máxim- größt-",
);

/// An order in which values may be neighbours.
type NeighbourOrder = fn(&SeenArray) -> Vec<f64>;

/// As the array was filled, or as it was left by anything but sorting, such as a shuffle.
const UNSORTED: [NeighbourOrder; 2] = [
    |data| if is_monotonic(&data.values) { data.other.clone() } else { data.values.clone() },
    |data| if is_monotonic(&data.other) { data.values.clone() } else { data.other.clone() },
];
const SORTED: [NeighbourOrder; 2] =
    [|data| read::sorted(&data.values), |data| read::sorted(&data.values).into_iter().rev().collect()];

pub struct Closest;

impl Grader for Closest {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        HundredReference(reference::line).reference(console)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = SHAPE.run(task, lab, sheet, steering::arrays(task.seed), |_, page| {
            Ok(vec![read::mentions(std::slice::from_ref(page))[0].iter().any(Mention::is_result)])
        })?;
        runs.judge(task, sheet, SHAPE.top as f64, |pages, sheet| {
            let known = SHAPE.examine(&runs.all, pages, sheet);
            if !known.runs.is_empty() {
                rule(task, &known, sheet);
            }
            Ok(())
        })
    }
}

fn is_monotonic(values: &[f64]) -> bool {
    values.is_sorted() || values.iter().rev().is_sorted()
}

fn rule(task: &Task<'_>, known: &ArrayRuns<'_>, sheet: &mut Sheet<'_>) {
    let mentions = read::mentions(&known.pages);
    let sorted = if task.manifest.flag("sorted-neighbours") { &SORTED[..] } else { &[] };
    let mut misses = Vec::new();
    for (at, order) in UNSORTED.iter().chain(sorted).enumerate() {
        let claims = Claims::new(&known.data, known.data.iter().map(order).collect(), &mentions);
        match claims.fault() {
            Some((PairFault::NoPair, _)) if task.manifest.flag("difference-alone") => {
                return sheet.pass("pair");
            }
            Some((fault, runs)) => misses.push((fault, runs, order)),
            None => {
                if at >= UNSORTED.len() {
                    sheet.note("The pair is of neighbours in sorted order.");
                }
                return sheet.judge("pair", naming(known, &mentions[0]));
            }
        }
    }
    // Any fault but a wrong pair shows that the order is the program's own.
    if let Some((fault, runs, order)) =
        misses.iter().min_by_key(|(fault, runs, _)| (*fault == PairFault::WrongPair, runs.len()))
    {
        report(known, *fault, runs, &order(&known.data[runs[0]]), &mentions[runs[0]], sheet);
    }
}

/// The right pair is misnamed if the output speaks only of the opposite extreme, and does so before the pair.
fn naming(known: &ArrayRuns<'_>, mentions: &[Mention]) -> Result<(), Finding> {
    let page = &known.pages[0];
    let Some(first) = mentions.iter().find(|mention| mention.is_result()) else { return Ok(()) };
    let is_opposite = |text: &str| EXTREMES.meaning(text) == Some(Meaning::Opposite);
    if is_opposite(&page.text) && is_opposite(page.label(mentions, &first.number).0) {
        let finding = Finding::new("the closest pair is called the farthest");
        return Err(finding
            .diff(reference::line(&known.data[0].values), page.excerpt(&first.number))
            .on(known.runs[0]));
    }
    Ok(())
}

fn report(
    known: &ArrayRuns<'_>,
    fault: PairFault,
    failed: &[usize],
    values: &[f64],
    mentions: &[Mention],
    sheet: &mut Sheet<'_>,
) {
    let (run, page) = (known.runs[failed[0]], &known.pages[failed[0]]);
    let mut results: Vec<&Mention> = mentions.iter().filter(|mention| mention.is_result()).collect();
    if results.is_empty() || (!run.ending.is_clean() && results.len() < 2) {
        return sheet.absent("pair", run, "the closest pair");
    }
    let only_in = |cases: &str| failed.iter().all(|run| known.runs[*run].case.starts_with(cases));
    let mostly_in = |cases: &str| {
        let planted: Vec<usize> =
            (0..known.runs.len()).filter(|run| known.runs[*run].case.starts_with(cases)).collect();
        !planted.is_empty()
            && planted.iter().all(|run| failed.contains(run))
            && failed.len() <= planted.len() + 1
    };
    let cause = match fault {
        PairFault::WrongPair if mostly_in("closest-last") => "the last pair is missed",
        PairFault::WrongPair if mostly_in("closest-first") => "the first pair is missed",
        PairFault::WrongPair if only_in("ends-close") => "the first and last values are taken for neighbours",
        PairFault::WrongPair => "the pair reported is not the closest",
        PairFault::NoPair => "the difference is reported without the pair",
        PairFault::WrongValues => "the indices are right, but the values are not theirs",
        PairFault::WrongIndices => "the values are right, but the indices are not theirs",
        PairFault::WrongDifference => "the pair is right, but the difference shown is not theirs",
    };
    results.dedup_by_key(|mention| mention.number.line);
    let shown: Vec<String> =
        results.iter().rev().take(4).rev().map(|mention| page.excerpt(&mention.number)).collect();
    let (gap, places) = reference::closest(values);
    let at = places.first().copied().unwrap_or(0);
    let finding =
        Finding::new(cause).detail(format!("the values at indices {at} and {} differ by {gap}", at + 1));
    sheet.fail(
        "pair",
        finding.diff(reference::line(values), shown.join("\n")).input(known.describe(failed[0])).on(run),
    );
}
