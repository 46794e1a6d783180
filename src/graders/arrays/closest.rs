//! `closest-pair`: the neighbours with the smallest difference among 100 random values.

use std::collections::HashSet;

use anyhow::Result;

use super::answer::unbacked;
use super::console::report_on_hundred;
use super::data::{Data, Evidence, HUNDRED, Plan};
use super::runs::lacks;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Finding, Rng, Seed};
use crate::read::{self, Label, Mention, Standing, any_of};
use crate::reference::arrays::hundred::{COUNT, TOP, closest, closest_line};

pub const LABEL: Label = Label {
    cues: &["closest", "nearest", "smallest", "minimum", "min", "least"],
    opposites: &["largest", "biggest", "farthest", "furthest", "widest", "greatest", "maximum"],
};
const DIFFERENCE: Label =
    Label { cues: &["difference", "diff", "gap", "distance", "smallest", "minimum", "min"], opposites: &[] };
const PLACES: &[&str] = &["index", "position", "idx", "pos", "slot", "spot", "location"];
/// No answer has more numbers than this; it keeps the search for a pair small.
const MOST_NUMBERS: usize = 40;

pub struct Closest;

impl Grader for Closest {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        report_on_hundred(console, closest_line)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let runs = HUNDRED.run(task, lab, sheet, plans(task.seed))?;
        let mut orders: Vec<fn(&Data) -> Vec<f64>> = vec![|data| data.values.clone()];
        // A program that shuffles, or draws again, may be read by either view; one that sorts may not.
        orders.push(|data| if data.other.is_sorted() { data.values.clone() } else { data.other.clone() });
        orders.push(|data| if data.values.is_sorted() { data.other.clone() } else { data.values.clone() });
        let unsorted = orders.len();
        if task.manifest.flag("sorted-neighbours") {
            orders.push(|data| read::sorted(&data.values));
            orders.push(|data| read::sorted(&data.values).into_iter().rev().collect());
        }
        runs.judge(task, sheet, TOP.into(), |pages, sheet| {
            let evidence = HUNDRED.examine(&runs, pages, sheet);
            let alone = task.manifest.flag("difference-alone");
            let readings = orders.iter().map(|order| Reading::new(&evidence, *order));
            let verdicts = readings.enumerate().map(|(at, reading)| (reading.faults(alone), at, reading));
            match verdicts.min_by_key(|(faults, ..)| faults.as_ref().map_or(0, |(_, runs)| runs.len())) {
                _ if evidence.runs.is_empty() => {}
                Some((Some((cause, failed)), _, reading)) => reading.report(cause, failed[0], sheet),
                Some((None, at, _)) if at >= unsorted => {
                    sheet.note("Neighbours were taken after sorting.");
                    sheet.pass("pair");
                }
                _ => sheet.pass("pair"),
            }
        });
        Ok(())
    }
}

/// The output, held to one order of the array.
struct Reading<'a> {
    evidence: &'a Evidence<'a>,
    arrays: Vec<Vec<f64>>,
    /// For each run, the changing numbers that it reports, less the right difference.
    offers: Vec<Vec<Mention>>,
    shows_difference: bool,
    /// The runs that name a difference which is not the smallest.
    wrong_difference: Vec<usize>,
}

impl<'a> Reading<'a> {
    fn new(evidence: &'a Evidence<'a>, order: fn(&Data) -> Vec<f64>) -> Self {
        let arrays: Vec<Vec<f64>> = evidence.data.iter().map(order).collect();
        let mut offers = read::mentions(&evidence.pages, LABEL);
        let gaps: Vec<f64> = arrays.iter().map(|values| closest(values).0).collect();
        let is_gap = |run: usize, offer: &Mention| offer.number.value.abs() == gaps[run];
        let refuted = refuted(&offers, is_gap);
        let has_gap: Vec<bool> =
            offers.iter().map(|offers| offers.iter().any(|offer| !refuted.contains(&offer.slot))).collect();
        let named = read::mentions(&evidence.pages, DIFFERENCE);
        let names_other = |run: &usize| {
            let is_named = |offer: &&Mention| {
                offer.standing == Standing::Named && any_of(&offer.lead, &DIFFERENCE.cues[..4])
            };
            !has_gap[*run] && named[*run].iter().filter(is_named).any(|offer| !is_gap(*run, offer))
        };
        let wrong_difference = (0..offers.len()).filter(names_other).collect();
        for offers in &mut offers {
            offers.retain(|offer| refuted.contains(&offer.slot) && offer.standing != Standing::Disowned);
            // Progress lines stand for the answer only where no pair follows them.
            let is_result = |offer: &&Mention| offer.standing > Standing::Passing && !offer.given;
            let results_from = offers.iter().filter(is_result).nth_back(1).map(|offer| offer.number.start);
            offers.retain(|offer| {
                offer.standing > Standing::Passing || results_from < Some(offer.number.start)
            });
            offers.drain(..offers.len().saturating_sub(MOST_NUMBERS));
        }
        Self { evidence, arrays, offers, shows_difference: !has_gap.contains(&false), wrong_difference }
    }

    /// The cause of failure, with the runs that show it.
    fn faults(&self, difference_suffices: bool) -> Option<(&'static str, Vec<usize>)> {
        let by_value = self.lacking_pair(|values, at| (values[at], values[at + 1]));
        let by_index =
            [0, 1].map(|base| self.lacking_pair(|_, at| ((at + base) as f64, (at + base + 1) as f64)));
        let by_index = by_index.into_iter().min_by_key(Vec::len).unwrap_or_default();
        let results = |run: usize| {
            self.offers[run].iter().filter(|offer| !offer.given && offer.standing > Standing::Passing)
        };
        let count_always = |wanted: &dyn Fn(usize, &Mention) -> bool| {
            let refuted = refuted(&self.offers, wanted);
            (0..self.offers.len())
                .map(|run| results(run).filter(|offer| !refuted.contains(&offer.slot)).count())
                .min()
                .unwrap_or(0)
        };
        let values_shown = count_always(&|run, offer| {
            offer.number.value > COUNT as f64 || self.arrays[run].contains(&offer.number.value)
        });
        let places_shown =
            count_always(&|_, offer| any_of(&offer.lead, PLACES) && offer.number.value <= COUNT as f64);
        let says_nothing_else = (0..self.offers.len()).all(|run| results(run).next().is_none());
        let (cause, failed) = match (by_value.is_empty(), by_index.is_empty()) {
            (false, true) if values_shown >= 2 && self.has_values() => {
                ("the indices are right, but the values are not theirs", by_value)
            }
            (true, false) if places_shown >= 2 && !self.gives_other_places() => {
                ("the values are right, but the indices are not theirs", by_index)
            }
            (false, false) if self.shows_difference && says_nothing_else && difference_suffices => {
                return None;
            }
            (false, false) if self.shows_difference && says_nothing_else => {
                ("the difference is reported without the pair", by_value)
            }
            (false, false) if places_shown == 1 && values_shown == 0 && self.gives_start() => {
                ("", Vec::new())
            }
            (false, false) => ("", self.plainly_wrong(by_value)),
            _ => ("", Vec::new()),
        };
        let difference =
            ("the pair is right, but the difference shown is not theirs", self.wrong_difference.clone());
        [(cause, failed), difference].into_iter().find(|(_, failed)| !failed.is_empty())
    }

    /// For each run and each two of its numbers, whether they are a closest pair as `pair` gives it.
    fn claims(&self, pair: impl Fn(&[f64], usize) -> (f64, f64)) -> Vec<Vec<((usize, usize), bool)>> {
        let claims = |(offers, values): (&Vec<Mention>, &Vec<f64>)| {
            let pairs: Vec<(f64, f64)> = closest(values).1.into_iter().map(|at| pair(values, at)).collect();
            let couples = offers
                .iter()
                .enumerate()
                .flat_map(|(at, left)| offers[at + 1..].iter().map(move |right| (left, right)));
            let claim = |(left, right): (&Mention, &Mention)| {
                let (one, other) = (left.number.value, right.number.value);
                ((left.slot, right.slot), pairs.contains(&(one, other)) || pairs.contains(&(other, one)))
            };
            couples.map(claim).collect()
        };
        self.offers.iter().zip(&self.arrays).map(claims).collect()
    }

    fn lacking_pair(&self, pair: impl Fn(&[f64], usize) -> (f64, f64)) -> Vec<usize> {
        unbacked(&self.claims(pair))
    }

    /// The runs that show no closest pair at all, which make the best examples; or else `failed`.
    fn plainly_wrong(&self, failed: Vec<usize>) -> Vec<usize> {
        let by_value = self.claims(|values, at| (values[at], values[at + 1]));
        let by_index = [0, 1].map(|base| self.claims(|_, at| ((at + base) as f64, (at + base + 1) as f64)));
        let hits = |claims: &Vec<Vec<((usize, usize), bool)>>| -> Vec<bool> {
            claims.iter().map(|claims| claims.iter().any(|(_, right)| *right)).collect()
        };
        let best = by_index
            .iter()
            .chain([&by_value])
            .map(hits)
            .max_by_key(|hits| hits.iter().filter(|hit| **hit).count());
        let plain: Vec<usize> =
            failed.iter().copied().filter(|run| best.as_ref().is_some_and(|hits| !hits[*run])).collect();
        if plain.is_empty() { failed } else { plain }
    }

    /// Whether two of the numbers beside the indices are offered as the pair, and are not the
    /// array's extremes or some other extra.
    fn has_values(&self) -> bool {
        self.offers.iter().zip(&self.arrays).all(|(offers, values)| {
            let near: Vec<f64> = closest(values)
                .1
                .iter()
                .flat_map(|at| &values[at.saturating_sub(1)..values.len().min(at + 3)])
                .copied()
                .collect();
            offers.iter().any(|offer| !offer.given && near.contains(&offer.number.value))
        })
    }

    /// Whether the indices are where the two values lie in the array as it was filled.
    fn gives_other_places(&self) -> bool {
        self.offers.iter().zip(&self.evidence.data).all(|(offers, data)| {
            let shown = |value: &f64| offers.iter().any(|offer| offer.number.value == *value);
            let holds_shown = |base: f64, offer: &Mention| {
                let at = offer.number.value - base;
                at >= 0.0 && data.values.get(at as usize).is_some_and(shown)
            };
            [0.0, 1.0]
                .into_iter()
                .any(|base| offers.iter().filter(|offer| holds_shown(base, offer)).count() >= 2)
        })
    }

    /// Whether the pair is given by the index at which it starts.
    fn gives_start(&self) -> bool {
        [0, 1].into_iter().any(|base| {
            let starts = |run: usize, offer: &Mention| {
                closest(&self.arrays[run]).1.iter().any(|at| (at + base) as f64 == offer.number.value)
            };
            let refuted = refuted(&self.offers, starts);
            self.offers.iter().all(|offers| offers.iter().any(|offer| !refuted.contains(&offer.slot)))
        })
    }

    fn report(&self, cause: &str, run: usize, sheet: &mut Sheet<'_>) {
        let (values, page, source) = (&self.arrays[run], &self.evidence.pages[run], self.evidence.runs[run]);
        let all = read::mentions(&self.evidence.pages, LABEL).swap_remove(run);
        let results = all.iter().filter(|offer| !offer.given && offer.standing != Standing::Passing);
        let mut lines: Vec<&Mention> = results.collect();
        lines.dedup_by_key(|offer| offer.number.line);
        if lines.is_empty() || (!source.ending.is_clean() && self.offers[run].len() < 2) {
            return lacks(sheet, "pair", source, "the closest pair");
        }
        let (gap, places) = closest(values);
        let at = places.first().copied().unwrap_or(0);
        let cause = match cause {
            "" if source.case.starts_with("closest-last") => "the last pair is never looked at",
            "" if source.case.starts_with("closest-first") => "the first pair is never looked at",
            "" if source.case == "ends-close" => "the first and last values are taken for neighbours",
            "" => "the pair reported is not the closest",
            cause => cause,
        };
        let shown: Vec<String> =
            lines.iter().rev().take(4).rev().map(|offer| page.excerpt(&offer.number)).collect();
        let finding =
            Finding::new(cause).detail(format!("the values at indices {at} and {} differ by {gap}", at + 1));
        sheet.fail(
            "pair",
            finding
                .diff(closest_line(values), shown.join("\n"))
                .input(self.evidence.describe(run))
                .on(source),
        );
    }
}

/// The slots that some run fills with a number for which `holds` is false.
fn refuted(offers: &[Vec<Mention>], holds: impl Fn(usize, &Mention) -> bool) -> HashSet<usize> {
    let all =
        offers.iter().enumerate().flat_map(|(run, offers)| offers.iter().map(move |offer| (run, offer)));
    all.filter(|(run, offer)| !holds(*run, offer)).map(|(_, offer)| offer.slot).collect()
}

/// The closest pair at each place where a loop can miss it, rising and falling, in the array as it
/// is filled and as it would be sorted; an equal pair; close ends; and no close pair at all.
fn plans(seed: Seed) -> Vec<Plan> {
    let mut rng = seed.derive("plans").rng();
    let last = COUNT - 2;
    let planted = [
        ("closest-first", 0, 0, 2.0, false),
        ("closest-last", last, last, 3.0, false),
        ("closest-first-falling", 0, 40, 4.0, true),
        ("closest-last-falling", last, 60, 2.0, true),
        ("closest-second", 1, 1, 3.0, false),
        ("closest-late", last - 1, last - 1, 2.0, true),
        ("equal-early", 20, 31, 0.0, false),
        ("equal-late", 81, 70, 0.0, false),
        ("ends-close", COUNT - 1, 50, 2.0, false),
    ];
    let mut plans: Vec<Plan> = planted
        .into_iter()
        .map(|(name, at, rank, gap, falls)| (name.to_owned(), plant(&mut rng, at, rank, gap, falls)))
        .collect();
    let zigzag = (0..COUNT).map(|at| (rng.between(1, 300) + if at % 2 == 0 { 0 } else { 700 }) as f64);
    plans.push(("all-far-apart".to_owned(), zigzag.collect()));
    plans
}

/// Values ten apart in random order, but for a pair at `at` that differs by `gap`, of which the
/// lower has this rank, and a pair in the middle that differs by one more.
fn plant(rng: &mut Rng, at: usize, rank: usize, gap: f64, falls: bool) -> Vec<f64> {
    const DECOY: (usize, usize) = (49, 20);
    let offset = rng.between(1, 9) as f64;
    let level = |rank: usize| rank as f64 * 10.0 + offset;
    let mut pair = [level(rank), level(rank) + gap];
    pair.rotate_left(usize::from(falls));
    let fixed = [
        (at, pair[0]),
        ((at + 1) % COUNT, pair[1]),
        (DECOY.0, level(DECOY.1)),
        (DECOY.0 + 1, level(DECOY.1) + gap + 1.0),
    ];
    let mut others: Vec<f64> = (0..COUNT)
        .filter(|other| ![rank, rank + 1, DECOY.1, DECOY.1 + 1].contains(other))
        .map(level)
        .collect();
    rng.shuffle(&mut others);
    let value = |index: usize| {
        fixed.iter().find(|(place, _)| *place == index).map(|(_, value)| *value).or_else(|| others.pop())
    };
    (0..COUNT).filter_map(value).collect()
}
